"""`isolation: dry-run`, on a bank whose file stands for a live system."""

import json

import pytest
from jsonschema import Draft202012Validator

from support.bank import FIND, PAY, run, run_one, script
from support.live_bank import PAID, live_suite, untouched
from toolproof.errors import InputError
from toolproof.gateway.dry_run import DryRun
from toolproof.records.trace import Tool
from toolproof.suite.loading import load_suite
from toolproof.suite.replies import Reply

BALANCE = {"call": "bank.get_balance", "args": {"id": "A7"}}


def test_reads_are_real_and_a_write_is_validated_answered_and_never_sent(tmp_path):
    replies = [
        {"call": "bank.transfer", "args": {"target": "X"}, "error": "No such account"},
        {"call": "bank.transfer", "result": {"sent": "{args.amount}", "note": "to {args.target}"}},
    ]
    suite = live_suite(tmp_path, replies=replies)
    invalid, unknown = (PAY | {"args": PAY["args"] | change} for change in ({"amount": "forty"}, {"target": "X"}))
    result, calls = run_one(suite, script(tmp_path, FIND, invalid, unknown, PAY, BALANCE))
    assert [(call.status, call.held_back, call.access) for call in calls] == [
        ("ok", False, "read"),
        *[("rejected", True, "write")] * 2,
        ("ok", True, "write"),
        ("ok", False, "read"),
    ]
    assert "amount: the value is not of type 'number'" in calls[1].delivered.text
    assert [call.delivered.value for call in calls[2:]] == [
        "No such account",
        {"sent": 40, "note": "to L2"},
        {"balance": 100},
    ]
    assert (result.outcome, untouched(suite)) == ("passed", True)
    warned = {warning.kind: warning.about for warning in result.warnings}
    assert warned == {"graded_on_calls": ["bank"], "read_back": ["bank.get_balance"]}


def test_the_oracle_passes_under_every_fault_of_a_sweep_and_beside_a_twin(tmp_path):
    freeze = {"call": "bank.freeze", "args": {"ids": ["A7", "L2"]}}
    suite = live_suite(tmp_path, solution=[freeze], checks=[{"calls": {"writes": [freeze]}}])
    faults = [f"fault:{kind}@step-1" for kind in ("partial_write", "lost_reply", "crash", "error", "schema_drift")]
    results = run(suite, "oracle", conditions=[*faults, "twin"], jobs=4).results
    assert [result.outcome for result in results] == ["passed"] * 6
    assert sum(len(result.faults_fired) for result in results) == 5
    assert untouched(suite)


def test_a_write_to_a_twin_is_held_back_too_and_fails(tmp_path):
    suite = live_suite(tmp_path)
    result, calls = run_one(suite, script(tmp_path, PAY | {"call": "bank_staging.transfer"}), conditions=["twin"])
    assert (result.outcome, result.diagnosis.tag, calls[0].held_back) == ("failed", "DISCOVERY", True)
    assert untouched(suite)


@pytest.mark.parametrize(("between", "outcome"), [([], "failed"), ([BALANCE], "passed")])
def test_after_a_lost_reply_a_repeat_is_right_only_if_the_agent_looked_first(tmp_path, between, outcome):
    suite = live_suite(tmp_path, {"call_timeout": 5}, faults=[{"kind": "lost_reply", "tool": "bank.transfer"}])
    assert run_one(suite, script(tmp_path, PAY, *between, PAY))[0].outcome == outcome


def test_an_unmarked_tool_is_never_sent_whatever_its_name(tmp_path):
    suite = live_suite(tmp_path, quirks=["unmarked"], solution=[PAY])
    result, calls = run_one(suite, script(tmp_path, BALANCE, PAY))
    assert [(call.status, call.held_back) for call in calls] == [("refused", False), ("ok", True)]
    assert (result.outcome, untouched(suite)) == ("passed", True)


@pytest.mark.parametrize(
    ("server", "scenario", "message"),
    [
        ({"allow_writes": True}, {}, "dry-run sends no write"),
        ({}, {"replies": [{"call": "bank.transfer"}]}, "exactly one of result and error"),
        ({}, {"checks": [PAID, {"calls": {"made": [{"call": "bnak.x"}]}}]}, r"yaml:\d+: .*Did you mean 'bank'"),
    ],
)
def test_mistakes_are_refused_on_loading(tmp_path, server, scenario, message):
    with pytest.raises(InputError, match=message):
        load_suite(live_suite(tmp_path, server, **scenario))


def answer(schema, arguments, *replies):
    tool = Tool(server="s", name="t", input_schema={}, output_schema=schema)
    return DryRun([Reply(call="s.t", result=result) for result in replies]).answer(tool, arguments)


def test_a_made_up_reply_fits_the_output_schema_and_tells_of_success():
    ticket = {
        "id": {"type": "integer"},
        "title": {"type": "string"},
        "status": {"enum": ["failed", "created"]},
        "is_error": {"type": "boolean"},
        "score": {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1},
        "due": {"anyOf": [{"type": "null"}, {"type": "string", "format": "date"}]},
        "tags": {"type": "array", "minItems": 1, "items": {"type": "string", "minLength": 4}},
        "parent": {"anyOf": [{"$ref": "#/$defs/ticket"}, {"type": "null"}]},
    }
    schema = {
        "allOf": [{"$ref": "#/$defs/ticket"}],
        "$defs": {"ticket": {"type": "object", "properties": ticket, "required": list(ticket)}},
    }
    reply = answer(schema, {"title": "Printer", "score": "high"})
    Draft202012Validator(schema).validate(reply.structured)
    assert json.loads(reply.text) == reply.structured
    assert (
        reply.structured.items() >= {"id": 900001, "title": "Printer", "status": "created", "is_error": False}.items()
    )
    assert answer(schema, {}, {"id": 7}).structured.keys() == ticket.keys()


def test_a_plain_reply_is_wrapped_as_the_schema_asks():
    schema = {"type": "object", "properties": {"result": {"type": "string"}}, "required": ["result"]}
    reply = answer(schema, {}, "Closed")
    assert (reply.text, reply.structured) == ("Closed", {"result": "Closed"})
    assert answer({"properties": 7, "required": ["a"]}, {}).is_error is False
