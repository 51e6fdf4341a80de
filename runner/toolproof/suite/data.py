"""`data:` points a server at each trial's copies of its files, in place of the originals."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from toolproof.errors import InputError
from toolproof.suite.documents import Document
from toolproof.suite.paths import user_path
from toolproof.suite.server import Server
from toolproof.suite.variables import expand

LAUNCHER_FLAGS = ("--directory", "--project", "--prefix", "--from", "--with", "-m", "run")
"""What follows these is the server's code, not its data."""


def named_path(value: str, server: Server, root: Path) -> tuple[str, Path] | None:
    """An argument or variable read as a path: what stands before the path, such as `--db=`, and where it leads."""
    lookup = {**os.environ, "suite": str(root)}.get
    try:
        text, cwd = expand(value, lookup), expand(server.cwd or ".", lookup)
    except InputError:
        return None
    found = re.fullmatch(r"(--?[\w-]+=|sqlite:///|)([^\0\n]{1,1000})", text)
    return (found[1], Path(os.path.realpath(user_path(found[2], root / cwd)))) if found else None


def reaches(server: Server, suite: Path) -> bool:
    """Whether an argument hands the server the suite's folder, or one above it. Launchers' own flags don't count."""
    pairs = zip(["", *server.args], server.args, strict=False)
    given = [named_path(value, server, suite) for flag, value in pairs if flag not in LAUNCHER_FLAGS]
    return any(suite.is_relative_to(found[1]) for found in given if found)


def on_copies(document: Document, servers: Mapping[str, Server]) -> dict[str, Server]:
    """The servers with `data` made absolute, and `${state}/NAME` wherever their args and env named it."""
    originals: dict[str, Path] = {}
    return {name: _on_copies(document, name, server, originals) for name, server in servers.items()}


def _on_copies(document: Document, name: str, server: Server, originals: dict[str, Path]) -> Server:
    if not server.data:
        return server
    root = document.path.parent
    paths = [user_path(path, root).resolve() for path in server.data]

    def moved(value: str) -> str:
        before, path = named_path(value, server, root) or ("", Path())
        top = next((top for top in paths if path.is_relative_to(top)), None)
        is_path = value.startswith(("/", "~", ".", "$")) or before or path in paths or os.sep in value
        return f"{before}${{state}}/{path.relative_to(top.parent)}" if top and is_path else value

    args, env = [moved(value) for value in server.args], {key: moved(value) for key, value in server.env.items()}
    for index, path in enumerate(paths):
        place = ("servers", name, "data", index)
        if root.is_relative_to(path):
            raise document.mistake(place, "this holds the suite, whose checks the agent could read. Move the suite out")
        if originals.setdefault(path.name, path) != path:
            raise document.mistake(place, f"its copy would have the same name as that of {originals[path.name]}")
        if not any(f"${{state}}/{path.name}" in value for value in (*args, *env.values())):
            raise document.mistake(place, f"none of the server's args and env names {path}, so it would not use a copy")
    return server.model_copy(update={"args": args, "env": env, "data": [str(path) for path in paths]})
