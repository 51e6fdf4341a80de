"""Guesses which of a server's arguments and variables are its data, so that `init` can protect it."""

import os
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from toolproof import limits
from toolproof.records.secrets import is_secret_name
from toolproof.suite.data import LAUNCHER_FLAGS, named_path
from toolproof.suite.server import Server

_DATA_FILES = (".db", ".sqlite", ".sqlite3", ".duckdb", ".json", ".jsonl", ".csv", ".xlsx", ".docx")
_NOT_DATA = (*LAUNCHER_FLAGS, "PATH", "PYTHONPATH", "NODE_PATH", "HOME", "VIRTUAL_ENV")
_MOST_BYTES = 50 * limits.MIB


def likely_data(servers: Mapping[str, Server], suite: Path) -> dict[str, list[str]]:
    """For each server that has any, paths as the suite would write them."""
    found: dict[str, list[str]] = {}
    taken: dict[str, Path] = {}
    for name, server in servers.items():
        for path in dict.fromkeys(_candidates(server, suite)):
            if not suite.is_relative_to(path) and _is_small(path) and taken.setdefault(path.name, path) == path:
                near = path.is_relative_to(suite.parent)
                found.setdefault(name, []).append(os.path.relpath(path, suite) if near else str(path))
    return found


def _candidates(server: Server, suite: Path) -> Iterator[Path]:
    """Folders that exist, and data files that exist or could. Programs and credentials are neither."""
    if server.url or Path(server.command or "").name == "docker":
        return
    for label, value in (*zip(["", *server.args], server.args, strict=False), *server.env.items()):
        before, path = named_path(value, server, suite) or ("", Path(os.devnull))
        if label in _NOT_DATA or before[:-1] in _NOT_DATA or is_secret_name(f"{label} {before} {path.name}"):
            continue
        # A program's own folder, or a linked git work tree, whose copy would still write to the original.
        if any(os.path.isfile(path / name) for name in ("__init__.py", "__main__.py", ".git")):  # noqa: PTH113
            continue
        if os.path.isdir(path) or (path.suffix.lower() in _DATA_FILES and os.path.isdir(path.parent)):  # noqa: PTH112
            yield path


def _is_small(path: Path) -> bool:
    """Small enough to copy for every trial."""
    inside = list(islice(path.rglob("*"), limits.WATCHED_FILES))
    size = sum(file.stat().st_size for file in (path, *inside) if file.is_file())
    return len(inside) < limits.WATCHED_FILES and size <= _MOST_BYTES
