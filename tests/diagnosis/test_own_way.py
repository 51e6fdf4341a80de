"""A capable agent looks things up in its own way. That is never the mistake."""

import pytest

from support.planted import blame, blocked, call, check, judged, state

ROUTE = [
    {"id": "tree", "call": "files.list_directory", "args": {"path": "rules"}},
    {"id": "rules", "call": "files.read_file", "args": {"path": "rules/fees.md"}, "after": ["tree"]},
    {"id": "due", "call": "db.query", "args": {"sql": "SELECT * FROM loans WHERE late"}},
    {
        "id": "fine",
        "call": "db.execute",
        "args": {"sql": "INSERT INTO fines VALUES (71, 250)"},
        "after": ["rules", "due"],
    },
]
RULES = call("files.read_file", {"path": "rules/fees.md"}, "Five cents a day.")
DUE = call("db.query", {"sql": "select id, days from loans"}, [[71, 50]])
WRONG = call("db.execute", {"sql": "insert into fines values (71, 205)"})


@pytest.mark.parametrize(
    "looks",
    [
        [RULES, DUE],
        [call("files.list_directory", {"path": "."}, "rules/fees.md"), RULES, DUE],
        [call("files.read_files", {"paths": ["rules/fees.md", "rules/old.md"]}, "Five cents a day."), DUE],
        [RULES, blocked("db.query", DUE.arguments), DUE],
    ],
)
def test_the_write_is_blamed_and_not_the_look_ups_before_it(looks):
    task = "Fine the late loans, by the rules."
    assert blame([*looks, WRONG], ROUTE, task=task) == f"PARAM wrong_value {len(looks) + 1} fine"
    assert blame(looks, ROUTE, checks=[state(False, moved=False)], task=task) == "SEQUENCE incomplete None fine"


def test_a_read_back_is_not_taken_for_a_look_up_that_came_too_late():
    back = call("db.query", {"sql": "SELECT * FROM loans JOIN fines WHERE late"}, [[71, 205]])
    assert blame([RULES, DUE, WRONG, back], ROUTE) == "PARAM wrong_value 3 fine"


def test_a_write_whose_file_passes_its_checks_is_met_though_it_shares_words_with_a_failed_one():
    route = [ROUTE[3] | {"after": []}, {"id": "list", "call": "files.write", "args": {"text": "71,250"}}]
    fine = call("db.execute", {"sql": "insert into fines select id, days * 5 from loans"}, changed=["app.db"])
    checks = [
        check(True, sql="SELECT count(*) FROM t", database="app.db", equals=1),
        check(False, file="fines.csv", equals="71,250"),
    ]
    listed = call("files.write", {"text": "71,205"}, changed=["fines.csv"])
    assert blame([fine, listed], route, checks) == "PARAM wrong_value 2 list"


def test_every_step_of_a_pass_is_met():
    result = judged([DUE, call("db.execute", ROUTE[3]["args"])], ROUTE, [state(True)])
    assert [step.met for step in result.review.steps] == [True] * 4


@pytest.mark.parametrize(("second", "flags"), [(72, []), (71, ["repeated_steps", "unchecked_write"])])
def test_other_work_with_the_same_tool_does_not_leave_a_write_unchecked(second, flags):
    def fine(loan, **more):
        return call("db.fine", {"loan": loan}, **more)

    route = [{"call": "db.fine", "args": {"loan": loan}} for loan in (71, 72)]
    calls = [fine(71, fault="lost_reply", told="Request timed out"), fine(second), DUE]
    assert judged(calls, route, [state(True)]).review.flags == flags
