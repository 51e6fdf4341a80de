"""Hand-made traces with a known mistake in them."""

import json

from toolproof.diagnosis import TrialData, diagnose
from toolproof.records.result import Observed, TrialResult
from toolproof.records.trace import Call, ToolResult
from toolproof.suite.scenario import Scenario
from toolproof_verifiers.model import Check, Observation, Verdict

RENT = [
    {"id": "ada", "call": "bank.find_account", "args": {"owner": "Ada"}},
    {
        "id": "pay",
        "call": "bank.transfer",
        "args": {"source": "${steps.ada.id}", "target": "L2", "amount": 40, "memo": "rent"},
        "free": ["memo"],
    },
    {"id": "tell", "answer": "She has ${steps.pay.balance} left."},
]


def call(name, args=None, reply="done", *, status="ok", fault=None, told=None, **more):
    """`told` is what the agent got in place of the reply."""
    server, _, tool = name.partition(".")
    result = ToolResult.of(reply if isinstance(reply, str) else json.dumps(reply), is_error=status != "ok")
    reached = status in ("ok", "rejected")
    fields = {
        "server": server if tool else None,
        "tool": tool or None,
        "arguments": args or {},
        "forwarded": (args or {}) if reached else None,
        "real": result if reached else None,
        "delivered": result if told is None else ToolResult.of(told),
    }
    return Call(index=0, name=name, status=status, fault=fault, **fields | more)


def blocked(name, args=None, fault="error", **more):
    return call(name, args, "Service unavailable", status="intercepted", fault=fault, **more)


def find(owner="Ada", account="A7", server="bank", **more):
    return call(f"{server}.find_account", {"owner": owner}, {"id": account}, **more)


def payment(**changes):
    return {"source": "A7", "target": "L2", "amount": 40, "memo": "for Lin"} | changes


def pay(server="bank", **changes):
    return call(f"{server}.transfer", payment(**changes), {"balance": 60})


def lost_payment():
    return call("bank.transfer", payment(), {"balance": 60}, fault="lost_reply", told="Request timed out")


def check(passed, moved=True, **keys):
    written = Check(**keys)
    expected = keys.get("equals", keys.get("contains"))
    verdict = Verdict(check=written.source, source=written.source, passed=passed, expected=expected)
    return verdict, Observed(check=written, before=Observation(value=0), after=Observation(value=int(moved)))


def state(passed, moved=True):
    return check(passed, moved, file="bank.json", equals=60)


def answer(passed, expected="60"):
    return check(passed, answer="text", contains=expected)


def numbered(calls):
    return [each.model_copy(update={"index": at + 1}) for at, each in enumerate(calls)]


def judged(calls, solution=RENT, checks=None, *, solutions=(), passing=(), tools=(), notes=(), **fields):
    """The diagnosed result of a trial whose state is wrong, unless `checks` say otherwise."""
    verdicts, observed = zip(*(checks or [state(False)]), strict=True)
    result = TrialResult(
        id="t",
        scenario="s",
        agent="a",
        trial=0,
        task=fields.pop("task", "Pay Ada's rent of 40 to L2."),
        outcome="passed" if all(verdict.passed for verdict in verdicts) else "failed",
        **{"decoys": ["staging"], "checks": verdicts, "variables": {"state": "/run/1"}} | fields,
    )
    routes = {"solutions": solutions} if solutions else {"solution": solution}
    scenario = Scenario(task=result.task, checks=[seen.check for seen in observed], **routes)
    other = result.model_copy(update={"outcome": "passed", "variables": {"state": "/run/2"}})
    examples = [(other, numbered(made)) for made in passing]
    return diagnose(TrialData(result, scenario, [*numbered(calls), *notes], tools, observed, passing=examples))


def blame(*args, **kwargs):
    """Tag, reason, call and step, on one line."""
    found = judged(*args, **kwargs).diagnosis
    return f"{found.tag} {found.reason} {found.call} {found.step}"
