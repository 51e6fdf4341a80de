import fcntl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import anyio
import pytest

from support.checks import graded, world_at
from toolproof_verifiers import Check, ToolReply, VerifierError, limits, observe

FUNCTIONS = """
def says(state, answer): return (state / "a.txt").read_text() == answer
def asserts(state): assert not (state / "a.txt").exists(), "a.txt is still there"
def names(state): print("noise"); return {path.name for path in state.glob("*.txt")}
def breaks(state): return 1 / 0
"""


def shell(script, **keys):
    return {"command": ["sh", "-c", script], **keys}


def test_commands(tmp_path, monkeypatch):
    monkeypatch.setenv("PRIVATE", "x")
    assert graded(tmp_path, shell('test -z "$PRIVATE"')).passed
    assert graded(tmp_path, shell("echo '{\"a\": 3}'", select="a", equals=3)).passed
    assert graded(tmp_path, shell("echo 3; echo no >&2; exit 1", equals=3)).reason == "exit status 1: no"
    with pytest.raises(VerifierError, match="more than the limit"):
        graded(tmp_path, {"command": ["yes"]})
    with pytest.raises(VerifierError, match="could not look"):
        graded(tmp_path, {"command": ["sh", "-c", "echo 'psql: Connection refused' >&2; exit 2"]})
    for broken in ({"command": ["./absent"]}, shell("./absent"), {"command": [sys.executable, f"{tmp_path}.py"]}):
        with pytest.raises(VerifierError):
            graded(tmp_path, broken)


@pytest.mark.anyio
@pytest.mark.parametrize("ending", ["timeout", "cancellation"])
async def test_a_program_is_ended_with_its_children(tmp_path, monkeypatch, ending):
    code = "import fcntl, time; f = open('lock', 'w'); fcntl.flock(f, 2); open('up', 'w'); time.sleep(600)"
    check = Check(command=["sh", "-c", '"$0" -c "$1" & wait', sys.executable, code])
    if ending == "timeout":
        monkeypatch.setattr(limits, "SECONDS", 0.5)
        with pytest.raises(VerifierError, match="did not finish"):
            await observe(check, world_at(tmp_path), None)
    else:
        async with anyio.create_task_group() as group:
            group.start_soon(observe, check, world_at(tmp_path), None)
            while not (tmp_path / "up").exists():
                await anyio.sleep(0.02)
            group.cancel_scope.cancel()
    with (tmp_path / "lock").open("w") as lock, anyio.fail_after(30):
        await anyio.to_thread.run_sync(fcntl.flock, lock, fcntl.LOCK_EX, abandon_on_cancel=True)


def test_python_functions(tmp_path):
    (state := tmp_path / "state").mkdir()
    (tmp_path / "c.py").write_text(FUNCTIONS)
    (tmp_path / "idle.py").write_text("def forgets(state): state.exists()")
    (state / "a.txt").write_text("60")
    (state / "json.py").write_text("raise SystemExit")
    assert graded(state, {"python": "c.py:says"}, answer="60").passed
    assert graded(state, {"python": "c.py:says"}, answer="6").reason == "the function returned False"
    assert graded(state, {"python": "c.py:names", "equals": ["a.txt"]}).passed
    assert graded(state, {"python": "c.py:asserts"}).reason == "a.txt is still there"
    assert graded(state, {"python": "c.py:asserts"}, (state / "a.txt").unlink).passed
    for target, message in [
        ("c.py:breaks", r"ZeroDivisionError.*line 5"),
        ("c.py:names", "Return a bool"),
        ("c.py:absent", "no function absent"),
        ("idle.py:forgets", "returned None"),
    ]:
        with pytest.raises(VerifierError, match=message):
            graded(state, {"python": target})


def test_tools_and_state_that_settles_late(tmp_path):
    replies = []

    async def call_tool(name, args):
        assert (name, args) == ("crm.get", {"id": 7})
        return replies.pop(0) if len(replies) > 1 else replies[0]

    def ask(given, **keys):
        replies[:] = [ToolReply(value, failed=value == "no such id") for value in given]
        return graded(tmp_path, {"tool": "crm.get", "args": {"id": 7}, **keys}, call_tool=call_tool)

    assert ask(["no such id", 1, 2], equals=2, within=60).passed
    assert ask([1], equals=2, within=0.1).reason == "expected 2, found 1"
    assert not ask([1, 2], equals=2).passed
    assert ask(["no such id"], exists=False).passed
    assert ask([{"a": 1, "at": 1}, {"a": 1, "at": 2}], select="a", unchanged=True).passed
    changed = ask([{"a": 1}, {"a": 2}], unchanged=True)
    assert (changed.expected, changed.actual, changed.reason) == (
        {"a": 1},
        {"a": 2},
        "changed: crm.get a was 1, is now 2",
    )


class StatusFromPath(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(int(self.path[1:4]))
        self.end_headers()
        self.wfile.write(f'{{"who": "{self.headers["X-Who"]}"}}'.encode())


def test_http(tmp_path):
    with HTTPServer(("127.0.0.1", 0), StatusFromPath) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        found = graded(tmp_path, {"http": f"{url}/200?key=k", "headers": {"X-Who": "Ada"}, "equals": {"who": "Ada"}})
        assert (found.passed, found.check) == (True, f"http {url}/200")
        assert graded(tmp_path, {"http": f"{url}/404", "exists": False}).passed
        assert graded(tmp_path, {"http": f"{url}/403", "status": 403}).passed
        assert graded(tmp_path, {"http": f"{url}/200", "status": 404}).reason == "expected status 404, found 200"
        assert not graded(tmp_path, {"http": f"{url}/404", "lacks": "x"}).passed
        with pytest.raises(VerifierError, match="503"):
            graded(tmp_path, {"http": f"{url}/503", "exists": False, "within": 0.1})
        server.shutdown()
    with pytest.raises(VerifierError, match="no reply"):
        graded(tmp_path, {"http": f"{url}/200", "status": 200})
