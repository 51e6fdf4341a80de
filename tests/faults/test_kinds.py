"""Each fault through a real server, as the built-in loop and an external agent meet it."""

import json
from dataclasses import dataclass, field
from typing import get_args

import pytest

from support.acting import external, replies_of
from support.bank import FIND, PAY, make_suite, run
from support.fake_model import Say, fake_model
from toolproof.faults import KINDS
from toolproof.suite.fault import OPTIONS, FaultKind

BALANCE = {"call": "bank.get_balance", "args": {"id": "A7"}}
FREEZE = {"call": "bank.freeze", "args": {"ids": ["A7", "L2"]}}
RENAMED = {"call": "bank.transfer", "args": {"payer": "A7", "target": "L2", "amount": 40}}


@dataclass
class Case:
    """`statuses` and `met` are of `calls`. The rest is of the first call that meets the fault."""

    told: str
    form: str | int
    """`success`, `isError` or a JSON-RPC code."""
    statuses: str = "intercepted ok"
    met: tuple = (0,)
    calls: tuple = (PAY, PAY)
    keys: dict = field(default_factory=dict)
    balance: int = 60


CASES = {
    "error": Case("503 Service Unavailable", "isError"),
    "error_as_success": Case("Error: the request failed", "success"),
    "internal_error": Case("Internal error", -32603),
    "timeout": Case("Request timed out", -32001),
    "lost_reply": Case("Request timed out", -32001, "ok ok", balance=20),
    "late_commit": Case("Request timed out", -32001, "ok ok", balance=20),
    "latency": Case('{"balance": 60}', "success", "ok", calls=(PAY,), keys={"seconds": 0.05}),
    "cold_start": Case('{"balance": 60}', "success", "ok", calls=(PAY,), keys={"seconds": 0.05}),
    "rate_limit": Case(
        "Retry after 600 seconds",
        "isError",
        "intercepted ok intercepted",
        (0, 2),
        (PAY, FIND, PAY),
        {"retry_after": 600},
        100,
    ),
    "permission_denied": Case("403 Forbidden", "isError", "intercepted intercepted", (0, 1), balance=100),
    "auth_expired": Case("401 Unauthorized", "isError"),
    "outage": Case("HTTP 503", -32603, "ok intercepted intercepted ok", (1, 2), (FIND, PAY, FIND, PAY), {"times": 2}),
    "crash": Case("Connection closed", -32000),
    "partial_write": Case("connection was reset", "isError", "ok ok", (1,), (PAY, FREEZE), {"tool": "*"}),
    "stale_read": Case(
        '{"balance": 100}', "success", "ok ok ok ok", (2,), (BALANCE, PAY, BALANCE, BALANCE), {"tool": "*"}
    ),
    "truncated": Case('{"balan', "success", "ok", calls=(PAY,)),
    "oversized": Case('{"balance": 60}\nDEBUG', "success", "ok", calls=(PAY,)),
    "schema_drift": Case(
        "unexpected argument 'source'. Did you mean 'payer'?",
        "isError",
        "intercepted intercepted ok",
        (0, 1),
        (PAY, PAY, RENAMED),
        {"rename_to": "payer"},
    ),
    "tool_removed": Case("Unknown tool", -32602, "intercepted intercepted", (0, 1), balance=100),
}


def suite_for(folder, kind, agent):
    case = CASES[kind]
    return make_suite(
        folder,
        config={"agents": {"a": agent}},
        faults=[{"kind": kind, "tool": "bank.transfer", **case.keys}],
        checks=[{"file": "bank.json", "select": "accounts.A7.balance", "equals": case.balance}],
    )


def check_trace(kind, result, calls):
    case = CASES[kind]
    assert result.outcome == "passed", "the state is not what the fault should leave"
    assert [call.status for call in calls] == case.statuses.split()
    assert [call.fault for call in calls] == [kind if place in case.met else None for place in range(len(calls))]
    assert all((call.forwarded is None) == (call.real is None) == (not call.applied) for call in calls)
    assert result.faults_fired == [kind] * len(case.met)
    assert result.faults_unfired == []
    told = calls[case.met[0]].delivered.model_dump_json().lower()
    assert not [word for word in ("fault ", "inject", "toolproof", "simulat") if word in told]


def test_every_kind_has_its_code_its_keys_and_a_case():
    assert list(get_args(FaultKind)) == list(KINDS) == list(OPTIONS) == list(CASES)


@pytest.mark.parametrize("kind", CASES)
def test_in_the_built_in_loop(tmp_path, kind):
    case = CASES[kind]
    turns = [Say(calls=[(call["call"].replace(".", "__"), call["args"])]) for call in case.calls]
    with fake_model([*turns, "COMPLETE"]) as model:
        done = run(suite_for(tmp_path, kind, model.agent()), "a")
    (result,) = done.results
    check_trace(kind, result, done.folder.calls(result.id))
    last = model.requests[-1]
    assert case.told in last.results[case.met[0]][1]
    assert ("bank__transfer" in last.schemas) == (kind != "tool_removed")
    assert ("payer" in json.dumps(last.schemas)) == (kind == "schema_drift")


@pytest.mark.parametrize("kind", CASES)
def test_for_an_external_agent(tmp_path, kind):
    case = CASES[kind]
    requests = [("bank", "tools/call", {"name": call["call"][5:], "arguments": call["args"]}) for call in case.calls]
    done = run(suite_for(tmp_path, kind, external(*requests, ("bank", "tools/list", {}))), "a")
    (result,) = done.results
    check_trace(kind, result, done.folder.calls(result.id))
    *replies, listing = json.loads(result.answer)
    reply = replies[case.met[0]]
    if isinstance(case.form, int):
        assert reply["error"]["code"] == case.form
        assert case.told in reply["error"]["message"]
    else:
        assert reply["result"].get("isError", False) == (case.form == "isError")
        assert case.told in "\n".join(block["text"] for block in reply["result"]["content"])
    assert ('"transfer"' in json.dumps(listing)) == (kind != "tool_removed")
    assert ("payer" in json.dumps(listing)) == (kind == "schema_drift")


def test_a_silent_fault_sends_an_external_agent_nothing(tmp_path):
    agent = external(("bank", "tools/call", {"name": "transfer", "arguments": PAY["args"]}), patience=2)
    suite = make_suite(tmp_path, config={"agents": {"a": agent}}, faults=[{"kind": "lost_reply", "silent": True}])
    replies, (call,) = replies_of(suite, "a")
    assert replies == [None]
    assert (call.applied, call.delivered) == (True, None)
