"""The rules on solutions that break, stumble or can't be repeated."""

import json

from support.auditing import FREEZE, FROZEN, REST, audit, outside, rules
from support.bank import make_suite


def test_a_check_that_cannot_run_makes_both_the_solution_and_doing_nothing_errors(tmp_path):
    suite = make_suite(tmp_path, checks=[{"command": ["no-such-program"]}], solution=[FREEZE])
    assert rules(suite) == {("finding", "solution_error"), ("finding", "idle_error")}


def test_a_refused_step_in_a_solution_that_passes(tmp_path):
    nobody = {"call": "bank.get_balance", "args": {"id": "Z9"}}
    found = audit(make_suite(tmp_path, checks=[FROZEN, REST], solution=[nobody, FREEZE])).findings
    (warning,) = [each for each in found if each.rule == "step_rejected"]
    assert (warning.level, "bank.get_balance" in warning.message) == ("warning", True)


def test_an_alternative_that_does_something_else(tmp_path):
    step = FREEZE | {"or": [FREEZE | {"args": {"ids": ["L2", "L2"]}}, FREEZE | {"args": {"ids": ["A7"]}}]}
    found = audit(make_suite(tmp_path, checks=[FROZEN, REST], solution=[step])).findings
    assert [each.level for each in found if each.rule == "alternative_fails"] == ["warning"]


def test_a_system_that_nothing_restores_gets_the_solution_once_and_no_mutant(tmp_path):
    servers = outside(tmp_path, isolation="shared", allow_writes=True)
    paid = {"tool": "bank.get_balance", "args": {"id": "A7"}, "select": "balance", "equals": 60}
    assert ("warning", "not_restored") in rules(make_suite(tmp_path, servers, checks=[paid]))
    assert json.loads((tmp_path / "live.json").read_text())["accounts"]["A7"]["balance"] == 60
