import json
import subprocess
import sys

from support.bank import write_yaml
from toolproof import run
from toolproof.gateway.attribution import share_out
from toolproof.records.folder import RunFolder, read_run
from toolproof_verifiers.state.change import Change

SERVER = """
import json, os, subprocess, sys, time
from pathlib import Path
from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server, path = MCPServer("shelf"), Path(sys.argv[1], "shelf.json")

def edit(field, value):
    data = json.loads(path.read_text())
    data["books"][0][field] = value
    path.write_text(json.dumps(data))
    return "ok"

@server.tool()
def set_copies(copies: int) -> str:
    return edit("copies", copies)

@server.tool(annotations=ToolAnnotations(readOnlyHint=True))
def get_book() -> str:
    return edit("opened", time.time())

@server.tool(annotations=ToolAnnotations(readOnlyHint=True))
def peek() -> str:
    return edit("title", "")

@server.tool()
def check_out() -> str:
    return edit("lent", time.time())

@server.tool()
def get_cover() -> str:
    return edit("last_viewed", time.time())

@server.tool()
def vcs(command: str) -> str:
    os.utime(path.with_name("repo") / "a", (1e9, 1e9))  # So that git writes its index again.
    return subprocess.check_output(["git", "-C", path.with_name("repo"), *command.split()], text=True)

server.run()
"""


def test_a_failed_trial_stores_what_each_call_changed(tmp_path):
    (tmp_path / "server.py").write_text(SERVER)
    (tmp_path / "start").mkdir()
    (tmp_path / "start/shelf.json").write_text(
        json.dumps({"books": [{"id": 4, "title": "Emma", "copies": 1, "lent": None}]})
    )
    subprocess.run(
        "git init -q repo && cd repo && touch a && git add a", shell=True, cwd=tmp_path / "start", check=True
    )
    servers = {"shelf": {"command": sys.executable, "args": [str(tmp_path / "server.py"), "${state}"]}}
    write_yaml(tmp_path / "toolproof.yaml", {"servers": servers})
    steps = [{"call": "shelf.set_copies", "args": {"copies": n}} for n in (5, 3)]
    check = {"file": "shelf.json", "select": "books[0].copies", "equals": 2}
    solution = [*steps, {"call": "shelf.get_book"}, {"call": "shelf.peek"}]
    solution += [{"call": "shelf.check_out"}, {"call": "shelf.get_cover"}]
    solution += [{"call": "shelf.vcs", "args": {"command": c}} for c in ("status", "update-index --chmod=+x a")]
    scenario = {"task": "We have two copies now.", "state": "start", "checks": [check], "solution": solution}
    write_yaml(tmp_path / "scenarios/count.yaml", scenario)

    run(tmp_path, agent="oracle", trials=1, out=tmp_path / "run")
    (result,) = read_run(tmp_path / "run").results

    folder = RunFolder(tmp_path / "run")
    effects, calls = folder.effects(result.id), folder.calls(result.id)
    assert effects.calls[2] == [Change(resource="shelf.json:books", key=4, field="copies", before=5, after=3)]
    assert {(c.field, c.before, c.after) for c in effects.net} >= {("copies", 1, 3), ("title", "Emma", "")}
    assert [(call.access, call.access_basis) for call in calls[1:]] == [
        ("write", "observed"),
        ("read", "observed"),  # An access time is no write.
        ("write", "observed"),  # Whatever its hint says.
        ("write", "observed"),  # Whatever its name suggests.
        ("read", "observed"),
        ("read", "observed"),  # Git only refreshed its index.
        ("write", "observed"),
    ]


def test_changes_of_overlapping_calls_go_to_the_call_that_names_them():
    changes = [Change(resource="db:t", key=key, field="n", before=0, after=1) for key in ("A-7", "B-9")]
    shares = share_out(changes, {1: {"sku": "B-9", "n": 1}, 2: {"sql": "UPDATE t SET n = 1 WHERE sku = 'A-7'"}})
    assert shares == {1: changes[1:], 2: changes[:1]}
