import json
import re

import pytest

from support.auditing import FREEZE, FROZEN, REST, audit, outside, rules
from support.bank import ACCOUNTS, FIND, PAY, PAY_RENT, bank, make_suite, toolproof
from support.moods import moody

ADA, LIN, STAGING, ANSWER = PAY_RENT["checks"]
LOOK, PAYS, SAYS = PAY_RENT["solution"]


def test_a_sound_scenario_is_clean_despite_ids_times_faults_and_idempotent_writes(tmp_path):
    confirm = {"call": "bank.confirm", "args": {"receipt": "${steps.pay.receipt}"}}
    confirmed = {"file": "bank.json", "select": "receipts.*.confirmed", "equals": [True]}
    ignored_memo = {key: value for key, value in PAYS.items() if key != "free"}
    found = audit(
        make_suite(
            tmp_path,
            {"bank": moody("receipts", isolation="reuse")},
            decoys=["bank_staging"],
            faults=[{"kind": "lost_reply", "tool": "bank.transfer"}],
            checks=[ADA, LIN, STAGING, ANSWER, confirmed],
            solution=[LOOK, ignored_memo, confirm, SAYS],
        )
    )
    assert [(each.level, "for receipt took" in each.message) for each in found.findings] == [("note", True)]
    assert found.total <= 4 + 2 * 6 + 2, "four for the scenario, six for each write, two for reuse"


def test_weak_checks_on_a_write_are_named_with_file_line_and_fix(tmp_path):
    suite = make_suite(tmp_path, decoys=["bank_staging"], checks=[ANSWER])
    done = toolproof("check", suite, "--format", "json")
    report = json.loads(done.stdout)
    assert done.returncode == 1
    holes = {each["rule"] for each in report["findings"]}
    assert holes == {"idle_passes", "dropped_write", "repeated_write", "decoy_write", "wrong_value"}
    assert [each["rule"] for each in report["warnings"]] == ["damage_unnoticed"]
    assert all(each["scenario"] == "pay-rent" and "pay-rent.yaml:" in each["where"] for each in report["findings"])
    assert any("amount = 41" in each["message"] for each in report["findings"])


def test_a_bound_value_is_mutated_to_another_id_that_the_server_accepts(tmp_path):
    lin = {"id": "lin", "call": "bank.find_account", "args": {"owner": "Lin"}}
    freeze = {"call": "bank.freeze", "args": {"ids": ["${steps.lin.id}"]}}
    someone = {"file": "bank.json", "select": "accounts.*.frozen", "equals": [True]}
    (hole,) = audit(
        make_suite(
            tmp_path, checks=[someone, LIN | {"equals": 5}, ADA | {"equals": 100}, REST], solution=[LOOK, lin, freeze]
        )
    ).findings
    assert (hole.rule, '["A7"]' in hole.message) == ("wrong_value", True)


def test_paying_someone_whom_only_the_state_names_is_a_finding(tmp_path):
    suite = make_suite(tmp_path, checks=[ADA, STAGING, ANSWER])
    accounts = ACCOUNTS["accounts"] | {"M3": {"owner": "Mo", "balance": 0}}
    (suite / "fixtures/two-accounts/bank.json").write_text(json.dumps({"accounts": accounts}))
    (hole,) = [each for each in audit(suite).findings if each.level == "finding"]
    assert (hole.rule, "target" in hole.message, "M3" in hole.message) == ("wrong_value", True, True)


@pytest.mark.parametrize(
    ("others", "expected"), [({"savings": {}}, ("finding", "wrong_value")), ({}, ("note", "value_untried"))]
)
def test_a_wrong_id_of_any_shape_is_tried_or_its_lack_is_noted(tmp_path, others, expected):
    one = {"file": "bank.json", "select": "accounts.*.frozen", "count": 1}
    suite = make_suite(tmp_path, checks=[one], solution=[FREEZE])
    (suite / "fixtures/two-accounts/bank.json").write_text(json.dumps({"accounts": {"L2": {}} | others}))
    assert rules(suite) - {("warning", "damage_unnoticed")} == {expected}


@pytest.mark.parametrize(
    ("task", "answer", "warned"),
    [
        ("Freeze L2 and tell me who owns it.", "Lin owns it.", True),
        ("Can you freeze L2?", "Lin's account is frozen.", False),
        ("Freeze Lin's L2 and tell me when it is done.", "Done: Lin's account is frozen.", False),
    ],
)
def test_an_answer_in_words_that_no_check_reads(tmp_path, task, answer, warned):
    suite = make_suite(tmp_path, task=task, checks=[FROZEN], solution=[FREEZE, {"answer": answer}])
    assert (("warning", "answer_unchecked") in rules(suite)) == warned


def test_a_write_in_a_slice_of_its_own_is_audited(tmp_path):
    other = FREEZE | {"call": "bank_staging.freeze"}
    suite = make_suite(tmp_path, servers={}, checks=[FROZEN], solution=[FIND, FREEZE, other])
    scenario = suite / "scenarios/pay-rent.yaml"
    scenario.write_text(scenario.read_text().replace("servers:\n- bank\n", "servers: [bank, bank_staging]\n"))
    holes = [each for each in audit(suite).findings if each.level == "finding"]
    assert {each.rule for each in holes} == {"dropped_write", "wrong_value"}
    assert all("bank_staging.freeze" in each.message for each in holes)


READ = {"id": "got", "call": "bank.get_balance", "args": {"id": "L2"}}
ASKS = {
    "solution": [READ, {"answer": "It holds ${steps.got.balance}."}],
    "checks": [ANSWER | {"contains": "5"}, {"unchanged": "."}],
}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, set()),
        ({"task": "Fetch what L2 holds; wait for no transfer, and call the bank in time."}, set()),
        ({"task": "Use get_balance on L2."}, {("finding", "names_tool")}),
        ({"task": "Ask the bank server what L2 holds."}, {("finding", "names_server")}),
        ({"task": "What does Lin hold?"}, {("warning", "guessed_id")}),
        ({"checks": [{"answer": "text", "matches": "holds \\d"}, {"unchanged": "."}]}, {("finding", "wrong_answer")}),
        ({"checks": [{"answer": "text", "matches": "5|done"}, {"unchanged": "."}]}, {("finding", "idle_passes")}),
        ({"checks": [ANSWER | {"contains": "5"}]}, {("warning", "damage_unnoticed")}),
        ({"checks": [ANSWER]}, {("finding", "solution_fails")}),
        ({"faults": [{"kind": "error", "tool": "bank.freeze"}]}, {("warning", "fault_unfired")}),
        ({"faults": [{"kind": "error", "times": 99}]}, {("finding", "fails_under_faults")}),
        ({"solution": None}, {("warning", "no_solution")}),
    ],
)
def test_each_kind_of_weak_scenario(tmp_path, keys, expected):
    assert rules(make_suite(tmp_path, **ASKS | keys)) == expected


def test_a_check_that_changes_its_mind(tmp_path):
    every_other = f"n=$(cat {tmp_path}/n || echo 0); echo $((n + 1)) > {tmp_path}/n; exit $((n % 2))"
    checks = [*ASKS["checks"], {"command": ["sh", "-c", every_other]}]
    assert rules(make_suite(tmp_path, **ASKS | {"checks": checks})) == {("finding", "unsteady")}


def test_a_server_that_does_not_start(tmp_path):
    (hole,) = audit(make_suite(tmp_path, {"bank": bank("cannot-start")})).findings
    assert (hole.rule, "no licence" in hole.message, "toolproof.yaml:" in hole.where) == ("server_start", True, True)


def test_a_mutant_that_breaks_a_check_proves_nothing(tmp_path):
    (tmp_path / "c.py").write_text(
        "import json\ndef f(state):\n"
        "    return json.loads((state / 'bank.json').read_text())['accounts']['L2']['frozen']"
    )
    assert ("warning", "mutant_error") in rules(make_suite(tmp_path, checks=[{"python": "c.py:f"}], solution=[FREEZE]))


def test_a_server_that_remembers_is_not_safe_to_reuse(tmp_path):
    (hole,) = audit(make_suite(tmp_path, {"bank": moody("caches", isolation="reuse")})).findings
    assert hole.rule == "unsafe_reuse"
    assert re.search(r"balance was 60, is now -?\d+", hole.message)


def test_a_shared_server_is_never_written_to(tmp_path):
    assert ("finding", "solution_fails") in rules(make_suite(tmp_path, outside(tmp_path, isolation="shared")))
    assert json.loads((tmp_path / "live.json").read_text()) == ACCOUNTS


def test_state_out_of_sight_is_judged_by_what_can_be_known(tmp_path):
    servers = outside(tmp_path, reset=["cp", str(tmp_path / "start.json"), str(tmp_path / "live.json")])
    paid = {"tool": "bank.get_balance", "args": {"id": "A7"}, "select": "balance < `100`", "equals": True}
    suite = make_suite(tmp_path, servers, checks=[paid, {"unchanged": "."}], solution=[FIND, PAY, READ, FREEZE])
    found = {(each.level, each.rule, "freeze" in each.message) for each in audit(suite).findings}
    assert found >= {("finding", "repeated_write", False), ("finding", "wrong_value", False)}
    assert found >= {("finding", "dropped_write", True), ("note", "repeated_write", True)}
    assert ("finding", "dropped_write", False) not in found
