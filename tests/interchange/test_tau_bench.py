import json
import runpy
import sys
from itertools import product
from pathlib import Path

import pytest

from toolproof.errors import InputError

ROOT = Path(__file__).parents[2]
REFUND = {"order": "${O1}", "amount": 5}


def run_of(trial, calls, reward=0, outputs=None, **info):
    traj = [{"role": "system", "content": "Policy"}, {"role": "user", "content": "Refund me."}]
    for name, args, reply in calls:
        made = {
            "id": "same",
            "function": {"name": name, "arguments": args if isinstance(args, str) else json.dumps(args)},
        }
        traj += [
            {"role": "assistant", "tool_calls": [made]},
            {"role": "tool", "tool_call_id": "same", "content": reply},
        ]
    task = {"instruction": "Ask.", "actions": [{"name": "refund", "kwargs": REFUND}], "outputs": list(outputs or ())}
    parts = {"outputs": outputs} if outputs else {"r_actions": reward}
    info = {"task": task, "reward_info": {"info": parts}} | info
    return {
        "task_id": 3,
        "trial": trial,
        "reward": reward,
        "info": info,
        "traj": [*traj, {"role": "assistant", "content": "Bye"}],
    }


LOOK = ("get_order", {}, "{}")
RUNS = [
    run_of(0, [LOOK, ("refund", REFUND, "ok")], reward=1),
    run_of(1, [LOOK, ("refund", REFUND | {"amount": 6}, "ok")]),
    run_of(2, [("refund", REFUND | {"amount": 6}, "Error: too much")]),
    run_of(3, [("refund", "{order", "Error: bad")]),
    run_of(4, [("give_refund", REFUND, "Unknown action give_refund")]),
    run_of(5, [("refund", REFUND, "ok")], outputs={"5": False}),
    run_of(6, [LOOK], reward_info=None),
    {"task_id": 3, "trial": 7, "reward": 0, "info": {"error": "rate limit"}, "traj": []},
]


def test_runs_become_tagged_trials(imported):
    run = imported("tau-bench", RUNS)
    assert [(each.scenario, each.trial) for each in run.results] == [("3", trial) for trial in range(8)]
    found = [each.diagnosis.reason if each.diagnosis else each.outcome for each in run.results]
    assert found == ["passed", "wrong_value", "invalid", "invalid", "invented", "answer", "incomplete", "error"]
    assert (run.results[1].diagnosis.field, run.results[6].stop) == ("amount", "turns")
    assert [call.real.text for call in run.folder.calls(run.results[0].id)] == ["{}", "ok"]
    assert len((run.folder.path / "failures.jsonl").read_text().splitlines()) == 6


def test_globs_replace_the_guess_from_verbs(imported):
    runs = [run_of(0, [("ponder", {"on": "it"}, ""), ("refund", REFUND | {"amount": 6}, "ok")])]
    assert imported("tau-bench", runs).results[0].review.also[0].reason == "extra"
    assert imported("tau-bench", runs, "--read-only", "pon*", out="b").results[0].review.also == []


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('[\n{"task_id": }', "results:2: not valid JSON"),
        ("[" * 200 + "]" * 200, "nested deeper"),
        ("[" * 100_000, "nested deeper"),
        ({"runs": []}, "expected tau-bench's list"),
        ([RUNS[0], {"task_id": 1, "traj": []}], "run 2: reward: Field required"),
        ([RUNS[0], RUNS[0]], "run 2: trial 0 .* is also at .*run 1"),
        ([run_of(0, [], reward=2)], "run 1: the reward is 2"),
    ],
    ids=range(7),
)
def test_bad_files(imported, source, message):
    with pytest.raises(InputError, match=message):
        imported("tau-bench", source)


def test_every_failure_gets_a_tag_whatever_its_calls(imported):
    calls = [
        LOOK,
        ("refund", REFUND, "ok"),
        ("refund", REFUND | {"order": "O2"}, "Error: no such order"),
        ("cancel_order", {"order": "O1", "items": [{"id": 1}]}, '{"status": "cancelled"}'),
        ("transfer_to_human_agents", {"summary": "Wants a refund."}, "Transfer successful"),
    ]
    routes = [route for length in range(3) for route in product(calls, repeat=length)]
    runs = [run_of(trial, route, reward=int(route == (LOOK, calls[1]))) for trial, route in enumerate(routes)]
    results = imported("tau-bench", runs).results
    assert (len(results), sum(each.outcome == "failed" for each in results)) == (31, 30)
    assert all((each.diagnosis is not None) == (each.outcome == "failed") for each in results)


def test_the_agreement_benchmark(imported, tmp_path, monkeypatch, capsys):
    run = imported("tau-bench", RUNS)
    labels = {1: "PARAM,PARAM", 2: "PARAM,PARAM", 4: "SEQUENCE,SEQUENCE", 5: "PARAM,SEQUENCE"}
    rows = "".join(f"3,as-written,{trial},held-out,{both}\n" for trial, both in labels.items())
    (tmp_path / "labels.csv").write_text(f"scenario,condition,trial,split,label_a,label_b\n{rows}")
    monkeypatch.setattr(sys, "argv", ["agreement", str(run.folder.path), str(tmp_path / "labels.csv")])
    runpy.run_path(str(ROOT / "benchmarks/agreement.py"), run_name="__main__")
    printed = " ".join(capsys.readouterr().out.split())
    for figure in (
        "agree 3/4",
        "kappa 0.50",
        "toolproof 2/3 = 67% (95%: 21%-94%)",
        "PARAM 2/3",
        "error 1/3",
        "SEQUENCE 1 0 0",
    ):
        assert figure in printed


def test_an_empty_output_asks_for_nothing(imported):
    run = imported("tau-bench", [run_of(0, [("refund", REFUND, "ok")], outputs={"": True, "5": False})])
    assert [verdict.check for verdict in run.results[0].checks] == ["answer holds 5"]
    assert run.results[0].diagnosis.reason == "answer"
