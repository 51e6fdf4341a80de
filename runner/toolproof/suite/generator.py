"""Calls the function that a scenario names under `generate:`."""

import importlib.util
import inspect
import json
import random
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from toolproof.suite.documents import Document

_OURS = ("id", "family", "generate", "size", "seed")
"""The keys that only the scenario's file or toolproof may set."""


def run_generator(document: Document, root: Path, seed: int, size: int) -> tuple[Document, dict[str, bytes]]:
    """Returns the scenario's file with the keys that its generator gives, and the files of the starting state."""
    written = document.data["generate"]
    file, _, name = written.rpartition(":") if isinstance(written, str) else ("", "", "")
    if not (file and name.isidentifier()):
        raise document.mistake(("generate",), "write FILE.py:FUNCTION, relative to the suite")
    if not (path := root / file).is_file():
        raise document.mistake(("generate",), f"there is no file {path}")
    try:
        keys = _keys(_call(path, name, seed, size))
        files = _files(keys.pop("state", None) or {}, root)
        keys = json.loads(json.dumps(keys))
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        place = f"{file}:{lines[-1]}" if lines else file
        problem = f"{place}, with seed {seed} and size {size}: {type(error).__name__}: {error}"
        raise document.mistake(("generate",), problem) from None
    return replace(document, data={**document.data, **keys, "size": size, "seed": seed}), files


def _call(path: Path, name: str, seed: int, size: int) -> Any:
    spec = importlib.util.spec_from_file_location(f"toolproof_family_{path.stem}", path)
    if spec is None:
        raise ValueError("this is no Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with _beside(path, seed):
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
        if not callable(make := getattr(module, name, None)):
            raise ValueError(f"it has no function {name}")
        by_name = {"seed", "size"} <= inspect.signature(make).parameters.keys()
        return make(seed=seed, size=size) if by_name else make(seed, size)


@contextmanager
def _beside(path: Path, seed: int) -> Iterator[None]:
    """Lets a generator import the files beside it, seeds `random`, and keeps what it prints off stdout."""
    dice = random.getstate()
    sys.path.insert(0, str(path.parent))
    random.seed(seed)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.path.remove(str(path.parent))
        random.setstate(dice)


def _keys(given: Any) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise ValueError(f"it returned {type(given).__name__}. Return a dict with state, task, checks and solution")
    if ours := [key for key in _OURS if key in given]:
        raise ValueError(f"it can't set {', '.join(ours)}")
    return dict(given)


def _files(state: Any, root: Path) -> dict[str, bytes]:
    """Returns each file's content by its path. A folder is read at once, since it may be a temporary one."""
    if isinstance(state, str | Path):
        if not (folder := root / state).is_dir():
            raise ValueError(f"its state, {folder}, is no folder")
        state = {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    if not isinstance(state, Mapping):
        raise ValueError("its state must be a dict from each file's path to its content, or a folder")
    files = {}
    for name, content in state.items():
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or not path.parts:
            raise ValueError(f"'{name}' is no path inside the state folder")
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        files[str(path)] = text.encode() if isinstance(text, str) else text
    return files
