"""A suite around `desk_server.py`, and `toolproof record` in this process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from support.bank import run_one, script, write_yaml
from toolproof.cli.app import main

TICKETS = [
    {"id": 1, "title": "Printer jams", "owner": "Ada Okafor", "status": "open", "fee_cents": 4250, "comments": []},
    {"id": 2, "title": "VPN drops", "owner": "Lin Chen", "status": "open", "fee_cents": 900, "comments": []},
    {"id": 3, "title": "Lost badge", "owner": "Mia Holm", "status": "closed", "fee_cents": 100, "comments": []},
]


def desk_suite(folder, file="${state}/desk.json", **keys):
    args = ["-S", str(Path(__file__).with_name("desk_server.py")), str(file)]
    write_yaml(
        folder / "toolproof.yaml",
        {"version": 1, "servers": {"desk": {"command": sys.executable, "args": args, **keys}}},
    )
    (folder / "start").mkdir()
    (folder / "start/desk.json").write_text(json.dumps({"tickets": TICKETS, "calls": 0, "tabs": [3]}))
    return folder


def desk(tool, **args):
    return {"call": f"desk.{tool}", "args": args}


def command(*args):
    """Runs the command line in this process. Gives its `status`, `out` and `err`."""
    out, err = io.StringIO(), io.StringIO()
    argv = patch.object(sys, "argv", ["toolproof", *map(str, args)])
    with argv, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main()
    return SimpleNamespace(status=ended.value.code or 0, out=out.getvalue(), err=err.getvalue())


def record(suite, *args, state="start"):
    """Gives what `record --format json` prints, with `err`."""
    done = command("record", suite, *args, "--state", suite / state, "--format", "json")
    assert done.out, done.err
    report = SimpleNamespace(**json.loads(done.out), err=done.err)
    assert done.status == (0 if report.proven else 1)
    return report


def record_task(suite, task, *calls, answer="Done."):
    return record(suite, "--task", task, "--id", "draft", "--agent", script(suite, *calls, answer=answer))


def outcome(suite, *calls, answer="Done."):
    """Runs the suite's one scenario. A failure of a severe check is `severe`."""
    result = run_one(suite, script(suite, *calls, answer=answer))[0]
    return "severe" if result.severe else result.outcome
