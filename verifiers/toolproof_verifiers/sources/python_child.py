"""The program that calls a `python` check. It replaces the request in its one argument with the reply."""

import inspect
import json
import runpy
import sys
import traceback
from pathlib import Path
from typing import Any


def call(file: str, function: str, state: str, answer: str) -> dict[str, Any]:
    """Calls the function, and returns a reply with its `value`, or why it `failed` or `broke`."""
    sys.path.insert(0, str(Path(file).parent))
    target = runpy.run_path(file).get(function)
    if not callable(target):
        return {"broke": f"{Path(file).name} has no function {function}"}
    extra = {"answer": answer} if "answer" in inspect.signature(target).parameters else {}
    try:
        value = target(Path(state), **extra)
        if inspect.iscoroutine(value):
            import asyncio

            value = asyncio.run(value)
    except AssertionError as error:
        return {"failed": str(error) or f"failed: {traceback.extract_tb(error.__traceback__)[-1].line}"}
    if inspect.isgenerator(value):
        value = list(value)
    return {"value": value, "asserts": "assert" in Path(file).read_text(encoding="utf-8").lower()}


def _plain(value: Any) -> Any:
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


def main(exchange: Path) -> None:
    request = json.loads(exchange.read_text(encoding="utf-8"))
    try:
        reply = json.dumps(call(**request), default=_plain)
    except Exception as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == request["file"]
        ]
        reply = json.dumps({"broke": f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")})
    exchange.write_text(reply, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
