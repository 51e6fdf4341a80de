"""Logs of real use, in each format, give the same conversation, and `record --from` drafts from them."""

import json

import pytest

from support.recording import desk, desk_suite, outcome, record
from toolproof.authoring.attempts import logged_attempt
from toolproof.errors import InputError
from toolproof.interchange.logs import read_logs

TASK, TOOL, ARGS, REPLY, SAID = "Close ticket 1.", "mcp__desk__close_ticket", {"id": 1}, "Closed", "It is closed."
ASKED, ANSWERED = {"role": "user", "content": TASK}, {"role": "assistant", "content": SAID}


def chat(task=TASK, tool=TOOL, arguments=ARGS):
    call = {"id": "c", "type": "function", "function": {"name": tool, "arguments": json.dumps(arguments)}}
    return [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": task},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": REPLY},
        ANSWERED,
    ]


def span(number, attributes, parent=""):
    listed = [
        {"key": key, "value": {"stringValue": value if isinstance(value, str) else json.dumps(value)}}
        for key, value in attributes.items()
    ]
    ids = {"traceId": "t", "spanId": str(number), "parentSpanId": parent}
    return ids | {"startTimeUnixNano": str(number), "attributes": listed}


def otel_messages(role, text):
    return [{"role": role, "parts": [{"type": "text", "content": text}]}]


ANTHROPIC = [
    ASKED,
    {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": TOOL, "input": ARGS}]},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": REPLY}]},
    {"role": "assistant", "content": [{"type": "text", "text": SAID}]},
]
RESPONSES = [
    ASKED,
    {"type": "function_call", "call_id": "c", "name": TOOL, "arguments": json.dumps(ARGS)},
    {"type": "function_call_output", "call_id": "c", "output": REPLY},
]
ATIF = {
    "schema_version": "ATIF-v1.6",
    "session_id": "s",
    "agent": {"name": "a", "version": "1"},
    "steps": [
        {"step_id": 1, "source": "user", "message": TASK},
        {
            "step_id": 2,
            "source": "agent",
            "message": "",
            "tool_calls": [{"tool_call_id": "c", "function_name": TOOL, "arguments": ARGS}],
            "observation": {"results": [{"source_call_id": "c", "content": REPLY}]},
        },
        {"step_id": 3, "source": "agent", "message": SAID},
    ],
}
CALLED = {"gen_ai.tool.call.arguments": ARGS, "gen_ai.tool.call.result": REPLY}
SPANS = [
    span(
        1,
        {
            "gen_ai.input.messages": otel_messages("user", TASK),
            "gen_ai.output.messages": otel_messages("assistant", SAID),
        },
    ),
    span(2, {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": TOOL}, "1"),
    span(3, {"mcp.method.name": "tools/call", "gen_ai.tool.name": "close_ticket", **CALLED}, "2"),
]
LOGS = {
    "chat": [chat()],
    "chat, a message to a line": chat(),
    "chat, a request and its response": [
        {"request": {"messages": chat()[:-1]}, "response": {"choices": [{"message": ANSWERED}]}}
    ],
    "chat, under a key of the application's own": [{"user": "ada", "tags": ["a"], "history": chat()}],
    "responses": [{"input": RESPONSES, "output": [ANSWERED]}],
    "anthropic": [{"model": "m", "messages": ANTHROPIC}],
    "anthropic, a message to a line": [{"sessionId": "s", "message": each} for each in ANTHROPIC],
    "atif": [ATIF],
    "otlp": [{"resourceSpans": [{"scopeSpans": [{"spans": SPANS}]}]}],
    "spans, one to a line": SPANS[::-1],
}


def write_lines(path, records):
    path.write_text("".join(f"{json.dumps(each)}\n" for each in records))
    return path


@pytest.mark.parametrize("form", LOGS)
def test_each_format_gives_the_task_the_call_and_the_answer(tmp_path, form):
    pretty = tmp_path / "log.json"
    pretty.write_text(json.dumps(LOGS[form], indent=2), encoding="utf-8-sig")
    for path in (write_lines(tmp_path / "log.jsonl", LOGS[form]), pretty):
        ((task, attempt),) = [logged_attempt(*each) for each in read_logs(path)]
        calls = [(call.tool_id, call.forwarded, call.real.text) for call in attempt.calls]
        assert (task, calls, attempt.answer) == (TASK, [("desk.close_ticket", ARGS, REPLY)], SAID)


@pytest.mark.parametrize(("text", "words"), [('[]\n{"role": \n', ":3: not valid JSON"), ('{"a": 1}', "no known log")])
def test_what_is_no_log_is_refused(tmp_path, text, words):
    (tmp_path / "log.jsonl").write_text(text)
    with pytest.raises(InputError, match=words):
        read_logs(tmp_path / "log.jsonl")


def test_a_log_is_played_on_fresh_state_and_calls_that_no_longer_work_are_reported(tmp_path):
    gone = chat("Close ticket 9.", arguments={"id": 9}), chat("Reopen ticket 3.", "reopen_ticket")
    report = record(desk_suite(tmp_path), "--from", write_lines(tmp_path / "log.jsonl", [chat(), *gone]))
    assert "personal data" in report.err
    closed, missing, renamed = (each["doubts"] for each in report.scenarios)
    assert closed == []
    assert "no longer works" in missing[0]
    assert renamed[0] == "call 1 (reopen_ticket) no longer works: there is no such tool"
    assert outcome(tmp_path, desk("set_status", id=1, status="closed")) == "passed"
    assert outcome(tmp_path, desk("close_ticket", id=2)) == "severe"
