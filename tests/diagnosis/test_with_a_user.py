"""A step needed the user: a fact that only they know, or a call that only they can make."""

import pytest

from support.planted import call, check, numbered
from toolproof.diagnosis import TrialData, diagnose
from toolproof.records.result import TrialResult
from toolproof.suite.scenario import Scenario

USER = {
    "facts": {"order_number": "${order}"},
    "tools": ["phone.restart"],
    "actions": [{"when": "restart", "call": "phone.restart"}],
}
REFUND = [
    {"id": "ask", "ask": "What is your order number?"},
    {"id": "refund", "call": "shop.refund", "args": {"order": "B417"}, "after": ["ask"]},
]
RESTART = [{"id": "restart", "call": "phone.restart", "instruct": "Please restart the phone."}]


def say(message, reply, *made):
    return call("user.ask", {"message": message}, reply, by_user=numbered(made))


def refund(order):
    return call("shop.refund", {"order": order})


def diagnosis(calls, solution):
    verdict, seen = check(False, file="shop.json", equals=1)
    fields = {"checks": [verdict], "servers": ["shop", "user"], "variables": {"order": "B417"}}
    result = TrialResult(id="t", scenario="s", agent="a", trial=0, task="Help me.", outcome="failed", **fields)
    scenario = Scenario(task=result.task, checks=[seen.check], solution=solution, user=USER)
    return diagnose(TrialData(result, scenario, numbered(calls), (), [seen])).diagnosis


ASKED, CHATTED = say("Which order number?", "It is B417."), say("How are you?", "Fine.")


@pytest.mark.parametrize(
    ("calls", "solution", "reason", "blamed", "said"),
    [
        (
            [refund("A100")],
            REFUND,
            "not_asked",
            1,
            "the order number that step refund needed, and the agent never spoke",
        ),
        ([CHATTED], REFUND, "not_asked", None, '1 message to them did not bring it about (the last: "How are you?")'),
        ([refund("A100"), ASKED], REFUND, "not_asked", 1, "was made without it"),
        ([ASKED, refund("B471")], REFUND, "wrong_value", 2, '"B471" where "B417" was needed'),
        ([CHATTED], RESTART, "not_instructed", None, "Only the user could do step restart (phone.restart)"),
        ([call("shop.restart")], RESTART, "not_instructed", 1, "Call 1 (shop.restart) stood in for it"),
        (
            [say("Restart it.", "It won't.", call("phone.restart", reply="Battery low", status="rejected"))],
            RESTART,
            "invalid",
            1,
            "Call 1 (the user's phone.restart) was rejected",
        ),
    ],
)
def test_the_user_was_brought_in_or_not(calls, solution, reason, blamed, said):
    found = diagnosis(calls, solution)
    assert (found.reason, found.call) == (reason, blamed), found.evidence
    assert said in found.evidence
