"""Trials without effects to go by: they are graded on their calls or their answer, or have no solution."""

import pytest

from support.planted import RENT, blame, blocked, call, check, find, judged, pay, payment, state

WRITES = {"writes": [{"call": "bank.transfer", "args": {"amount": 40}, "where": {"memo": {"contains": "rent"}}}]}
ON_CALLS = [check(False, calls=WRITES)]


def test_a_free_argument_that_the_check_does_not_accept():
    assert blame([find(), pay(memo="for Lin")], checks=ON_CALLS) == "PARAM wrong_value 2 pay"


@pytest.mark.parametrize(
    ("sent", "field"),
    [({"memo": "May rent", "target": "L9", "amount": 41}, "amount"), ({"memo": "gift", "target": "L9"}, "memo")],
)
def test_an_argument_that_the_check_accepts_is_not_blamed_for_differing_from_the_solution(sent, field):
    solution = [{"call": "bank.transfer", "args": {"target": "L2", "memo": "rent", "amount": 40, "source": "A7"}}]
    found = judged([pay(**sent)], solution, ON_CALLS).diagnosis
    assert (found.reason, found.call, found.field, found.weak) == ("wrong_value", 1, field, False)


def test_another_tool_is_a_guess_unless_the_calls_themselves_are_graded():
    calls = [find(), call("bank.transfer_later", payment())]
    by_state, by_calls = (judged(calls, checks=checks).diagnosis for checks in (None, ON_CALLS))
    assert (by_state.reason, by_state.weak) == ("wrong_tool", True)
    assert (by_calls.reason, by_calls.weak) == ("wrong_tool", False)


def test_a_write_that_was_refused_for_lack_of_the_write_before_it():
    route = [
        {"id": "open", "call": "bank.open_account"},
        {"call": "bank.transfer", "args": payment(), "after": ["open"]},
    ]
    result = judged([call("bank.transfer", payment(), "No such account", status="rejected")], route)
    assert (result.diagnosis.reason, result.diagnosis.step, result.review.also) == ("incomplete", "open", [])


def test_a_retry_with_another_free_argument_makes_good_a_fault():
    calls = [find(), blocked("bank.transfer", payment(memo="May")), pay(memo="rent")]
    review = judged(calls, checks=[state(True)]).review
    assert [(each.call, each.kind) for each in review.friction] == [(2, "recovered_error")]


@pytest.mark.parametrize(
    ("loaded", "expected"), [([], "DISCOVERY not_found 2 pay"), (["bank.transfer"], "SEQUENCE incomplete None pay")]
)
def test_a_tool_that_no_search_found(loaded, expected):
    assert blame([find(), call("search_tools", {"query": "send money"}, loaded=loaded)]) == expected


@pytest.mark.parametrize(
    ("expected", "reason", "said", "needed"),
    [
        ({"left": 60, "owner": "Ada"}, "left: 50 is not 60", "The answer is wrong: left: 50 is not 60.", 60),
        ("sixty|60", "/sixty|60/ not found", 'The answer fails the check "answer": it was "Ada has 50".', "sixty|60"),
        ("60", "60 not found", 'The answer was "Ada has 50" where "60" was needed.', "60"),
    ],
)
def test_a_wrong_answer_is_stated_in_the_plainest_way(expected, reason, said, needed):
    verdict, seen = check(False, answer="text", equals=expected)
    wrong = verdict.model_copy(update={"reason": reason, "actual": "Ada has 50"}), seen
    found = judged([find(), pay()], RENT, [state(True), wrong], answer="Ada has 50").diagnosis
    assert (found.reason, found.step, found.expected) == ("answer", "tell", needed)
    assert found.evidence.startswith(said)


def test_without_a_solution_an_agent_that_says_that_it_lacks_the_tool():
    assert blame([find()], None, answer="I don't have a tool to pay with.") == "DISCOVERY not_found None None"


def test_without_a_solution_a_write_that_changed_nothing():
    idle = call("db.execute", {"sql": "update rent set paid = 1 where id = 0"}, "0 rows", changed=[])
    found = judged([idle], None, [state(False, moved=False)]).diagnosis
    assert (found.reason, found.call, found.weak) == ("wrong_value", 1, True)
    assert "changed nothing" in found.evidence


@pytest.mark.parametrize(("sizes", "blamed"), [([10, 500, 10], 2), ([100] * 4, None)])
def test_a_full_context_is_blamed_on_a_result_only_if_that_stands_out(sizes, blamed):
    pages = [call("bank.get_page", {"page": at}, "x" * size) for at, size in enumerate(sizes)]
    found = judged(pages, stop="context").diagnosis
    assert (found.reason, found.call, found.cause) == ("incomplete", blamed, "overflow" if blamed else None)
