import io
import json
import shutil
import textwrap

import anyio
import pytest

import toolproof
from support.auditing import audit
from support.bank import bank, write_yaml
from toolproof.errors import InputError
from toolproof.records.folder import read_run
from toolproof.replay.replaying import replay
from toolproof.reports import render
from toolproof.running.cluster.payload import Payload
from toolproof.running.merge import merge
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.progress import ProgressListener
from toolproof.running.regrade import regrade
from toolproof.running.resume import plan_of
from toolproof.running.run import Options, execute_run
from toolproof.suite.loading import choose, load_suite
from toolproof.suite.variables import expand

RENT = """
import random

def make(seed, size):
    print("making")
    accounts = {f"A{n}": {"owner": f"Owner {n}", "balance": 100} for n in range(size)}
    payer, amount = random.randrange(1, size), random.randrange(1, 100)
    find = {"id": "payer", "call": "bank.find_account", "args": {"owner": f"Owner {payer}"}}
    pay = {"call": "bank.transfer", "args": {"source": "${steps.payer.id}", "target": "A0", "amount": amount}}
    return {
        "state": {"bank.json": {"accounts": accounts}},
        "task": f"Owner {payer} owes A0 {amount}. Pay it.",
        "checks": [{"name": "Paid", "file": "bank.json", "select": "accounts.A0.balance", "equals": 100 + amount}],
        "solution": [find, pay],
        "hazards": [{"name": "twice", "overlooked": [find, pay, pay], "fails": ["Paid"], "tag": "SEQUENCE"}],
    }
"""


def family(folder, source=RENT, **keys):
    write_yaml(folder / "toolproof.yaml", {"servers": {"bank": bank()}})
    write_yaml(folder / "scenarios/rent.yaml", {"generate": "rent.py:make", **keys})
    (folder / "rent.py").write_text(textwrap.dedent(source))
    return folder


def execute(plan, out, **options):
    return anyio.run(execute_run, plan, Options(out, jobs=2, **options), ProgressListener())


def test_a_seed_and_a_size_decide_the_task(tmp_path, capsys):
    suite = load_suite(family(tmp_path))
    first, again = (choose(suite, sizes=[30, 5], seed=7, variants=2).scenarios for _ in range(2))
    assert list(first) == ["rent-n5-s7", "rent-n5-s8", "rent-n30-s7", "rent-n30-s8"]
    digests = [file.digest() for file in first.values()]
    assert (digests, len(set(digests))) == ([file.digest() for file in again.values()], 4)
    assert len(json.loads(first["rent-n30-s7"].files["bank.json"])["accounts"]) == 30
    (named,) = choose(suite, ["rent-n30-s8"]).scenarios.values()
    assert (named.digest(), named.scenario.family) == (digests[3], "rent")
    assert capsys.readouterr().out == ""


def test_a_run_is_sharded_merged_resumed_regraded_replayed_and_reported(tmp_path):
    suite = choose(load_suite(family(tmp_path / "suite")), sizes=[5, 50], seed=3)
    for part in (1, 2):
        request = RunRequest(["oracle", "overlook:twice"], trials=1, seed=3, shard=(part, 2))
        execute(make_plan(suite, request), tmp_path / f"shard{part}")
    whole = tmp_path / "whole"
    lost = merge([tmp_path / "shard1", tmp_path / "shard2"], whole).results[2]
    shutil.rmtree(whole / "trials" / lost.id)
    execute(plan_of(whole), whole, resume=True)

    run = read_run(whole)
    assert [result.outcome for result in run.results] == ["passed", "failed"] * 2
    assert (
        regrade(whole, load_suite(tmp_path / "suite")).kept,
        anyio.run(replay, run, None, 2, print).differences,
    ) == ({}, [])
    texts = {format: io.StringIO() for format in ("json", "terminal", "markdown", "html")}
    for format, text in texts.items():
        render(run, format, text)
        assert "beyond the largest tried" in text.getvalue()
    points = json.loads(texts["json"].getvalue())["curves"][0]["points"]
    assert [(each["size"], each["rate"], each["call_ratio"]) for each in points] == [(5, 1, 1), (50, 1, 1)]

    (tmp_path / "suite/rent.py").write_text(RENT.replace('"balance": 100', '"balance": 100, "note": ""'))
    with pytest.raises(InputError, match="changed since this run began: the scenario rent-n5-s3"):
        execute(plan_of(whole), whole, resume=True)


def test_check_names_a_hazard_that_catches_nobody_or_fails_other_checks(tmp_path):
    more = """
def make(seed, size, plain=make):
    made = plain(seed, size)
    made["checks"] += [{"name": "Still there", "file": "bank.json", "select": "accounts.A0.owner", "unchanged": True}]
    (twice,) = made["hazards"]
    made["hazards"] += [twice | {"name": "toothless", "overlooked": made["solution"]}]
    made["hazards"] += [twice | {"name": "mislabelled", "fails": ["Still there"]}]
    return made
"""
    found = [each for each in audit(family(tmp_path, RENT + more)).findings if each.rule.startswith("hazard")]
    assert [(each.level, each.rule, each.message.split("'")[1]) for each in found] == [
        ("finding", "hazard_passes", "toothless"),
        ("warning", "hazard_differs", "mislabelled"),
    ]


def test_a_worker_gets_the_generated_state(tmp_path):
    plan = make_plan(choose(load_suite(family(tmp_path / "suite")), sizes=[9]), RunRequest(["oracle"], trials=1))
    unpacked = Payload.of(plan, tmp_path / "out").unpack(tmp_path / "node")
    assert (unpacked.keys, unpacked.suite.scenarios["rent-n9-s0"].files) == (
        plan.keys,
        plan.suite.scenarios["rent-n9-s0"].files,
    )


def test_a_scenario_whose_program_is_missing_is_skipped_with_the_reason(tmp_path):
    family(tmp_path, requires=[["no-such-browser", "nor-this"], "sh"])
    with pytest.raises(InputError, match="rent can't be run: it needs no-such-browser or nor-this on PATH"):
        choose(load_suite(tmp_path))
    write_yaml(tmp_path / "scenarios/other.yaml", {"generate": "rent.py:make", "requires": [["nor-this", "sh"]]})
    done = toolproof.run(tmp_path, "noop", trials=1, sizes=[4], out=tmp_path / "run")
    render(read_run(done.path), "terminal", text := io.StringIO())
    assert [trial.scenario for trial in done.trials] == ["other-n4-s0"]
    assert "Skipped rent: it needs no-such-browser" in text.getvalue()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def make(seed, size):\n    return 1 / 0", r"rent.py:2, with seed 0 and size 20: ZeroDivisionError"),
        ("def make(seed, size:", "SyntaxError"),
        ("def other(): pass", "no function make"),
        ("def make(seed, size): pass", "returned NoneType"),
        ("def make(seed, size): return {'state': {'../x': ''}}", "no path inside the state folder"),
        ("def make(seed, size): return {'task': 'Go'}", r"(?s)checks: this key is required.*seed 0 and size 20"),
        (RENT.replace('"fails": ["Paid"]', '"fails": ["Payd"]'), "no check has the name 'Payd'"),
    ],
)
def test_a_mistake_in_a_generator_is_named(tmp_path, source, message):
    with pytest.raises(InputError, match=message):
        load_suite(family(tmp_path, source))


def test_a_size_is_refused_where_it_would_do_nothing_or_too_much(tmp_path):
    with pytest.raises(InputError, match="--size is for generated families"):
        choose(load_suite("smoke"), sizes=[20])
    with pytest.raises(InputError, match="limit of 1,000,000"):
        choose(load_suite(family(tmp_path)), sizes=[10**9])


def test_a_solution_takes_a_value_out_of_a_text():
    steps = {"log": "Commit: ab12\nCommit: cd34"}
    assert expand(r"${steps.log | find_all(@, 'Commit: (\w+)')[-1]}", {}.get, steps) == "cd34"
