"""What a server may do beyond answering a call, as the built-in agents meet it."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import anyio
import pytest

from support.bank import run, script, write_yaml
from support.office import SERVER_ERAS, office_suite
from toolproof.audit.auditing import audit_suite
from toolproof.environment.json_text import without_half_characters
from toolproof.errors import InputError
from toolproof.replay.replaying import replay
from toolproof.suite.loading import load_suite


def play(suite, *calls, **request):
    """The result of one trial, its calls, and its notes by kind."""
    steps = [{"call": f"office.{each}"} if isinstance(each, str) else each for each in calls]
    done = run(suite, script(suite, *steps) if steps else "oracle", **request)
    (result,) = done.results
    notes = {event.kind: event.text for event in done.folder.trace(result.id) if event.type == "note"}
    return result, done.folder.calls(result.id), notes


@SERVER_ERAS
def test_the_suite_answers_and_a_task_or_half_an_emoji_is_a_result(tmp_path, era):
    suite = office_suite(tmp_path, era, elicit={"code": 1234, "other": "x"}, roots=["${state}"])
    result, calls, _ = play(suite, "confirm", "where", "report", "half", "picky")
    confirmed, where, report, half, picky = (call.delivered.value for call in calls)
    assert confirmed == {"action": "accept", "content": {"ok": True, "code": "1234"}}
    assert where == {"roots": [{"uri": f"file://{result.variables['state']}"}]}
    assert (report, half, picky, result.outcome) == ("the report", "cut \ufffd", "ok", "passed")


@pytest.mark.parametrize(
    ("era", "tool", "setting"),
    [("legacy", "confirm", "elicit:"), ("legacy", "picky", "elicit:"), ("modern", "where", "roots:")],
)
def test_a_needed_call_that_nobody_could_answer_is_an_error_that_names_the_setting(tmp_path, era, tool, setting):
    result, _, _ = play(office_suite(tmp_path, era, [tool]))
    assert (result.outcome, result.error.server) == ("error", "office")
    assert f"Set {setting}" in result.error.message


def test_a_question_over_a_call_that_the_task_does_not_need_excuses_nothing(tmp_path):
    result, (call,), _ = play(office_suite(tmp_path, "legacy"), "confirm")
    assert (result.outcome, call.delivered.value) == ("failed", {"action": "decline"})


def test_a_scenario_overrides_elicit_even_on_a_reused_server(tmp_path):
    suite = office_suite(tmp_path, "legacy", ["confirm"], elicit="accept", isolation="reuse")
    refusing = {"task": "Try.", "elicit": "Decline", "checks": [{"file": "notes.txt", "equals": "done"}]}
    write_yaml(suite / "scenarios/refusing.yaml", refusing)
    results = run(suite, script(suite, {"call": "office.confirm"}), jobs=1).results
    assert {result.scenario: result.outcome for result in results} == {"note": "passed", "refusing": "failed"}


def test_a_misspelt_elicit_is_refused_with_the_choices(tmp_path):
    with pytest.raises(InputError, match=r"toolproof.yaml:\d+.*accept, decline, or the fields"):
        load_suite(office_suite(tmp_path, "legacy", elicit=True))


@pytest.mark.parametrize(("era", "condition"), [("legacy", "vague-names"), ("modern", "clean")])
def test_a_tool_that_the_server_adds_is_offered(tmp_path, era, condition):
    result, calls, notes = play(office_suite(tmp_path, era, ["unlock", "unlocked"]), conditions=[condition])
    assert (result.outcome, notes["tools_changed"]) == ("passed", "added unlocked; removed unlock")
    assert ("unlocked" in calls[1].name) == (condition == "clean")


def test_check_and_replay_know_a_tool_that_the_server_adds(tmp_path):
    suite = office_suite(tmp_path, "legacy", ["unlock", "unlocked"])
    assert [
        each for each in anyio.run(audit_suite, load_suite(suite), 1, print).findings if each.level != "warning"
    ] == []
    assert anyio.run(replay, run(suite, "oracle"), None, 1, print).differences == []


def test_an_emoji_in_a_suite_file_may_be_written_as_json_escapes(tmp_path):
    path = office_suite(tmp_path, "legacy") / "scenarios/note.yaml"
    path.write_text(json.dumps({"task": "\U0001f600 \ud83d", "checks": [{"answer": "text", "contains": "x"}]}))
    assert load_suite(tmp_path).scenarios["note"].scenario.task == "\U0001f600 \ufffd"


def test_a_timeout_reaches_the_agent_and_the_server_and_progress_puts_it_off(tmp_path):
    slow = {"call": "office.slow", "args": {"steps": 12}}
    result, (hung, counted, patient), _ = play(
        office_suite(tmp_path, "legacy", call_timeout=1), "hang", "cancelled", slow
    )
    assert (hung.status, hung.delivered.text, hung.delivered.code) == ("timed_out", "Request timed out", -32001)
    assert (counted.delivered.value, patient.status, result.outcome) == (1, "ok", "failed")


def test_a_server_is_not_asked_for_progress_if_its_entry_says_so(tmp_path):
    slow = {"call": "office.slow", "args": {"steps": 12}}
    _, (call,), _ = play(office_suite(tmp_path, "legacy", call_timeout=1, progress=False), slow)
    assert call.status == "timed_out"


def test_trials_take_turns_on_a_server_that_allows_one_process(tmp_path):
    suite = office_suite(tmp_path, "legacy")
    server = load_suite(suite).config.servers["office"]
    lock = f"import fcntl, runpy, sys; fcntl.flock(lock := open({str(tmp_path / 'lock')!r}, 'w'), 6)"
    start = f"{lock}; sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
    single = {"command": sys.executable, "args": ["-S", "-c", start, *server.args[1:]]}
    write_yaml(suite / "toolproof.yaml", {"servers": {"office": single}})
    assert [result.outcome for result in run(suite, "oracle", trials=3, jobs=3).results] == ["passed"] * 3


@pytest.mark.parametrize(
    ("sent", "kept"),
    [(r"a\ud83d", "a\ufffd"), (r"\ude00\uD83D\uDE00", "\ufffd\U0001f600"), (r"\\ud83d", r"\ud83d")],
)
def test_only_half_characters_are_replaced(sent, kept):
    assert json.loads(without_half_characters(f'"{sent}"'.encode())) == kept


class Late(BaseHTTPRequestHandler):
    """It has no sessions. It answers one tool with 202 and then on the GET stream, and another with lines of JSON."""

    def do_GET(self):
        self.server.events = events = Queue()
        self.reply(200, "text/event-stream")
        self.wfile.write(f"data: {events.get()}\n\n".encode())

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.sessions.add(self.headers["mcp-session-id"])
        result = {
            "initialize": {
                "protocolVersion": "2025-06-18",
                "capabilities": {},
                "serverInfo": {"name": "l", "version": ""},
            },
            "tools/list": {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in ("late", "lines")]},
        }.get(request["method"], {"content": [{"type": "text", "text": "cut \ud83d"}]})
        message = json.dumps({"jsonrpc": "2.0", "id": request.get("id"), "result": result})
        tool = request.get("params", {}).get("name")
        if tool == "late":
            self.server.events.put(message)
        elif tool == "lines":
            message = '{"jsonrpc": "2.0", "method": "notifications/progress", "params": {}}\n' + message
        accepted = tool == "late" or "id" not in request
        self.reply(202 if accepted else 200, "application/json", "" if accepted else message)

    def reply(self, status, kind, body=""):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def test_a_result_may_come_after_a_202_or_after_a_line_of_json(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Late) as server:
        server.sessions = set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        entry = {"url": f"http://127.0.0.1:{server.server_port}/", "protocol": "legacy", "allow_writes": True}
        suite = office_suite(tmp_path, "legacy", ["late", "lines"])
        write_yaml(suite / "toolproof.yaml", {"servers": {"office": entry}})
        try:
            _, calls, _ = play(suite)
        finally:
            server.shutdown()
    assert [call.delivered.text for call in calls] == ["cut \ufffd"] * 2
    assert server.sessions == {None}
