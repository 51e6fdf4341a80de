import json
from pathlib import Path

import pytest

from support.planted import RENT, call, find, judged, lost_payment, numbered, pay, state
from toolproof.errors import InputError
from toolproof.interchange.importing import Imported, write_run
from toolproof.records.folder import read_run
from toolproof.records.ids import trial_key
from toolproof.records.manifest import AgentInfo
from toolproof.records.trace import Message, Turn, Usage
from toolproof.suite.scenario import Scenario

USAGE = Usage(input_tokens=9, output_tokens=2, cost=0.5)
TRACES = [
    [Turn(index=1, usage=USAGE), *numbered([find(turn=1), find("Lin", turn=1)]), Message(speaker="user", text="Go on")],
    numbered([find(), lost_payment(), pay()]),
    numbered([call("bank.transfer", status="malformed", arguments="{", delivered=None)]),
    [],
]


@pytest.fixture
def exported(cli, tmp_path):
    seen = state(False)[1]
    scenario = Scenario(task="Pay", checks=[seen.check], solution=RENT)
    results = [
        judged([], answer="Paid \x1b", usage=USAGE).model_copy(update=trial_key("rent", "a", "clean", n).model_dump())
        for n in range(len(TRACES))
    ]
    agent = AgentInfo(kind="simulated", prompt="Be brief")
    trials = [Imported("", *pair, [], scenario, [seen], agent) for pair in zip(results, TRACES, strict=True)]
    write_run(trials, "atif", Path("source"), tmp_path / "ours")
    cli("export", "atif", tmp_path / "ours", "--out", tmp_path / "atif")
    return sorted((tmp_path / "atif").iterdir())


def test_harbor_accepts_the_export(exported):
    models = pytest.importorskip("harbor.models.trajectories", reason="the harbor package is not installed")
    read = [models.Trajectory.model_validate_json(path.read_text()) for path in exported]
    assert [[len(step.tool_calls) for step in each.steps if step.tool_calls] for each in read] == [
        [2],
        [1, 1, 1],
        [1],
        [],
    ]
    assert read[1].steps[3].observation.results[0].content == "Request timed out"
    assert read[0].final_metrics.total_cost_usd == 0.5


def test_an_export_comes_back_whole(exported, imported, tmp_path):
    ours, back = read_run(tmp_path / "ours"), imported("atif", tmp_path / "atif")
    assert back.results == ours.results
    assert back.results[1].diagnosis.reason == "duplicate"
    assert [back.folder.trace(each.id) for each in back.results] == TRACES
    assert (back.manifest.agents, back.manifest.scenarios) == (ours.manifest.agents, ours.manifest.scenarios)


def test_the_standard_fields_alone_hold_the_calls(exported, imported):
    data = json.loads(exported[0].read_text())
    del data["extra"]["toolproof"]
    run = imported("atif", data)
    (result,) = run.results
    assert (result.scenario, result.outcome, result.answer, result.usage) == ("rent", "failed", "Paid \x1b", USAGE)
    assert [(c.turn, c.arguments["owner"]) for c in run.folder.calls(result.id)] == [(1, "Ada"), (1, "Lin")]


def test_a_table_stays_untagged_on_the_way_back(cli, imported, tmp_path):
    run = imported("csv", "task_id,trial,reward\n1,0,0\n")
    cli("export", "atif", run.folder.path, "--out", tmp_path / "atif")
    assert imported("atif", tmp_path / "atif", out="back").results == run.results


def foreign(amount=40, **more):
    made = {"tool_call_id": "c", "function_name": "mcp__bank__transfer", "arguments": {"to": "L2", "amount": amount}}
    replies = {"results": [{"source_call_id": "c", "content": [{"type": "text", "text": "sent"}]}]}
    steps = [{"source": "user", "message": "Pay"}, {"source": "agent", "tool_calls": [made], "observation": replies}]
    return {"schema_version": "ATIF-v1.6", "agent": {"name": "bot", "version": "1"}, "steps": steps} | more


def test_a_harbor_job_folder(imported, tmp_path):
    def result(**more):
        return {"task_name": "pay", "agent_info": {"name": "bot"}} | more

    files = {
        "result.json": {"stats": {}},
        "pay__a/agent/trajectory.json": foreign(),
        "pay__a/result.json": result(verifier_result={"rewards": {"reward": 1}}),
        "pay__b/agent/trajectory.json": foreign(4),
        "pay__b/verifier/reward.txt": 0.5,
        "pay__c/result.json": result(exception_info={"exception_type": "EnvironmentStartTimeoutError"}),
        "pay__d/agent/trajectory.json": foreign(steps=[], continued_trajectory_ref="more.json"),
        "pay__d/agent/more.json": foreign(),
        "pay__d/result.json": result(exception_info={"exception_type": "AgentTimeoutError"}),
    }
    for name, data in files.items():
        (tmp_path / "job" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "job" / name).write_text(json.dumps(data))
    results = imported("atif", tmp_path / "job").results
    assert {(each.scenario, each.agent) for each in results} == {("pay", "bot")}
    assert [(each.trial, each.outcome, each.stop, each.calls) for each in results] == [
        (0, "passed", "finished", 1),
        (1, "failed", "finished", 1),
        (2, "error", "finished", 0),
        (3, "failed", "time", 1),
    ]
    found = results[1].diagnosis
    assert (found.used, found.field, found.weak) == ("bank.transfer", "amount", True)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (foreign(), "has no outcome"),
        (foreign(extra={"reward": 7}), "its reward is 7"),
        (foreign(extra={"rewards": {"style": 1, "tests": 0}}), "name one of them reward"),
        ({"steps": []}, "no ATIF trajectory: agent: Field required"),
    ],
)
def test_bad_trajectories(imported, data, message):
    with pytest.raises(InputError, match=message):
        imported("atif", data)
