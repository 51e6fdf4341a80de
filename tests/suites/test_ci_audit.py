"""`.ci/scenarios.py` must be able to fail."""

import importlib.util
import sys
from pathlib import Path

import pytest

from support.bank import make_suite

spec = importlib.util.spec_from_file_location("ci_scenarios", Path(__file__).parents[2] / ".ci" / "scenarios.py")
ci = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(ci)

TARGETS = [ci.Target("suite", f"s{number}", "content", "inputs") for number in range(10)]
ALL_AUDITED = {"suite": {target.scenario: target.key for target in TARGETS}}


@pytest.mark.parametrize(
    ("name", "matters"),
    [
        ("runner/toolproof/audit/auditing.py", True),
        ("verifiers/toolproof_verifiers/model.py", True),
        ("servers/toolproof_servers/pinned.yaml", True),
        ("servers/toolproof_servers/billing/payments.py", True),
        ("scenarios/toolproof_scenarios/build/database.py", True),
        ("scenarios/toolproof_scenarios/smoke/toolproof.yaml", True),
        ("scenarios/toolproof_scenarios/smoke/fixtures/a/app.db.sql", True),
        ("constraints.txt", True),
        ("scenarios/toolproof_scenarios/smoke/scenarios/one.yaml", False),
        ("runner/toolproof/__pycache__/api.pyc", False),
        ("docs/audit.md", False),
    ],
)
def test_what_makes_every_scenario_due(tmp_path, name, matters):
    path = tmp_path / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("before")
    before = ci.hash_inputs(tmp_path)
    path.write_text("after")
    assert (ci.hash_inputs(tmp_path) != before) == matters
    assert all((ci.ROOT / each).exists() for each in ci.INPUTS)


def test_edited_scenarios_come_before_due_ones_and_those_before_the_rest():
    cache = {"suite": ALL_AUDITED["suite"] | {"s3": "content:older", "s7": "older:inputs"}}
    for seed in "abcde":
        first, drawn, *rest = (target.scenario for target in ci.audit_order(TARGETS, cache, seed))
        urgent = [name for name in ("s7", "s3") if name != drawn]
        assert [first, *rest][: len(urgent)] == urgent


def test_no_cache_keeps_a_scenario_from_being_drawn_even_with_no_time():
    cache = {"suite": {"s0": TARGETS[0].key}}
    runs = [ci.audit_within(ci.audit_order(TARGETS, cache, str(seed)), lambda _: True, 0) for seed in range(60)]
    assert {len(each) for each in runs} == {2}
    assert {target for each in runs for target in each} == set(TARGETS)


def test_successive_days_play_every_scenario():
    scenarios = [f"s{number}" for number in range(51)]
    days = [ci.share_of(day, scenarios) for day in range(100, 104)]
    assert sorted(name for day in days for name in day) == sorted(scenarios)
    assert ci.share_of(7, scenarios[:10]) == scenarios[:10]


def test_only_clean_audits_that_ran_are_recorded():
    results = ci.audit_within(TARGETS, lambda target: target.scenario == "s0", 0)
    cache = {"suite": {"s1": TARGETS[1].key, "s2": "older", "deleted": "older"}}
    assert ci.updated(cache, TARGETS, results) == {"suite": {"s0": TARGETS[0].key, "s2": "older"}}


def test_a_check_that_went_soft_fails_ci_though_the_cache_lists_it(tmp_path, monkeypatch):
    suite = str(
        make_suite(tmp_path, checks=[{"file": "bank.json", "select": "length(accounts) > `0`", "equals": True}])
    )
    [(scenario, file)] = ci.load_suite(suite).scenarios.items()
    cache = tmp_path / "audited.json"
    cache.write_text(ci.json.dumps({suite: {scenario: f"{file.digest()}:inputs"}}))
    play = ci.play
    monkeypatch.setattr(ci, "play", lambda name, _: play(name, tmp_path / "out"))
    monkeypatch.setattr(ci, "AUDITED", cache)
    monkeypatch.setattr(ci, "hash_inputs", lambda _: "inputs")
    monkeypatch.setattr(ci, "built_in_suites", lambda: [suite])
    with pytest.raises(SystemExit) as stopped:
        ci.main(str(tmp_path))
    idle, audit = stopped.value.code.splitlines()
    assert idle.endswith("noop must end as failed, and ended as passed")
    assert "is not clean" in audit
