"""Tries each line of `tests/NAME.txt` on `rules/NAME.py`, and prints the failures as JSON.

Usage: cases.py FOLDER MAX_FAILURES [CASE...]

An agent wrote this code, and it runs outside any sandbox. So it may hold only functions of numbers: with no import,
attribute or loop, it can reach nothing outside itself.
"""

import ast
import json
import re
import resource
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

SECONDS, BYTES = 30, 2**30
_ALLOWED = (
    *(ast.Module, ast.FunctionDef, ast.arguments, ast.arg, ast.Return, ast.If, ast.Assign, ast.AugAssign, ast.Expr),
    *(ast.Name, ast.Constant, ast.Call, ast.IfExp, ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare),
    *(ast.expr_context, ast.operator, ast.boolop, ast.unaryop, ast.cmpop),
)
_CASE = re.compile(r"(\w+)\((\d+)\) == (\d+)")


def load(source: str, name: str) -> dict[str, Any]:
    """Returns the functions that a file of rules defines. Raises `ValueError` if it holds more than arithmetic."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if not isinstance(node, _ALLOWED):
            raise ValueError(f"line {getattr(node, 'lineno', 1)}: {type(node).__name__} is not allowed in a rule")
    functions: dict[str, Any] = {"__builtins__": {"min": min, "max": max}}
    exec(compile(tree, name, "exec"), functions)
    return functions


def failures(folder: Path, more: Sequence[str]) -> Iterator[dict[str, str]]:
    """Yields each case that fails. A case in `more` is tried with the file whose own cases name its function."""
    for tests in sorted(folder.glob("tests/*.txt")):
        file = f"rules/{tests.stem}.py"
        cases = _CASE.findall(tests.read_text(encoding="utf-8", errors="replace"))
        names = {name for name, _, _ in cases}
        try:
            functions = load((folder / file).read_text(encoding="utf-8"), file)
        except Exception as error:
            yield {"file": file, "problem": f"{type(error).__name__}: {error}"}
            continue
        for name, units, price in cases + [case for case in _CASE.findall(" ".join(more)) if case[0] in names]:
            try:
                got = repr(functions[name](int(units)))
            except Exception as error:
                got = f"{type(error).__name__}: {error}"
            if got != price:
                yield {"file": file, "problem": f"{name}({units}) gave {got[:200]}, not {price}"}


def main(folder: str, most: str, *more: str) -> None:
    """Prints the first failures, and whether the run was cut short."""
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    found = list(islice(failures(Path(folder), more), int(most)))
    ending = "Stopped at max_failures; later tests did not run." if len(found) == int(most) else "Every test ran."
    print(json.dumps({"failures": found, "summary": f"{len(found)} failed. {ending}"}))


if __name__ == "__main__":
    main(*sys.argv[1:])
