"""What a function of the suite's returns, in a process of its own."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from toolproof_verifiers.blocking import run
from toolproof_verifiers.model import Check, CheckContext, VerifierError, WrongState
from toolproof_verifiers.values import cut, to_json


def read(check: Check, context: CheckContext) -> Any:
    """Calls the function in a child process, and returns its value. A failed `assert` fails the check."""
    file, _, function = str(check.python).rpartition(":")
    request = {
        "file": str((context.suite / file).absolute()),
        "function": function,
        "state": str(context.state.absolute()),
        "answer": context.answer or "",
    }
    with tempfile.TemporaryDirectory(prefix="toolproof-check-") as folder:
        exchange = Path(folder, "exchange.json")
        exchange.write_text(json.dumps(request), encoding="utf-8")
        # -P keeps the state folder off the import path, where the agent could have left a module.
        child = Path(__file__).with_name("python_child.py")
        done = run([sys.executable, "-B", "-P", str(child), str(exchange)], context.state, context.env)
        reply = json.loads(exchange.read_text(encoding="utf-8"))
    if "failed" in reply:
        raise WrongState(cut(reply["failed"], 500))
    if "value" not in reply:
        raise VerifierError(f"{check.python} broke: {cut(reply.get('broke') or done.complaint or 'it exited', 500)}")
    try:
        value = to_json(reply["value"])
    except ValueError as error:
        raise VerifierError(f"{check.python} returned {error}") from None
    if value is None and not check.comparisons and not check.unchanged:
        if not reply["asserts"]:
            raise VerifierError(f"{check.python} returned None and its file asserts nothing. Return a bool")
        return True
    return value
