"""A suite on the office server, whose one scenario passes once its notes say done."""

import sys
from pathlib import Path

import pytest

from support.bank import write_yaml

SERVER_ERAS = pytest.mark.parametrize("era", ["legacy", "modern"])


def office_suite(folder, era, solution=("note",), scenario=None, **keys):
    args = ["-S", str(Path(__file__).with_name("office_server.py")), era, "${state}/notes.txt"]
    write_yaml(folder / "toolproof.yaml", {"servers": {"office": {"command": sys.executable, "args": args, **keys}}})
    usual = {"task": "Note it.", "checks": [{"file": "notes.txt", "equals": "done"}]}
    steps = [{"call": f"office.{name}"} for name in solution]
    write_yaml(folder / "scenarios/note.yaml", usual | {"solution": steps} | (scenario or {}))
    return folder
