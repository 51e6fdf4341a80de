"""What one file of a snapshot means."""

import hashlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolproof_verifiers import limits
from toolproof_verifiers.databases import duck, sqlite
from toolproof_verifiers.databases.common import engine_of
from toolproof_verifiers.formats import csv_rows, format_of, parse
from toolproof_verifiers.memo import Memo
from toolproof_verifiers.model import WrongState
from toolproof_verifiers.repository import git_in
from toolproof_verifiers.tables import Table
from toolproof_verifiers.values import digest, to_json


@dataclass(frozen=True)
class Content:
    format: str
    digest: str = ""
    value: Any = None
    parts: dict[str, str] | None = None
    """A digest for each table, sheet or key. They stand in for the digest of the whole."""


_COSTLY = Memo[Content](4 * limits.MIB)
"""Of databases and office files. Parsed, they take some ten times their size."""


def content_of(root: Path, name: str, env: Mapping[str, str]) -> Content:
    """A file in the richest form in which it can be read: its own format, else text, else bytes."""
    path = root / name
    if path.is_symlink():
        target = to_json(str(path.readlink()))
        return Content("link", digest(["link", target]), target)
    if path.is_dir():
        return _repository(root, name, env)
    if not path.is_file():
        return Content("bytes", digest("not a regular file"))
    if engine_of(path) or format_of(name) in ("xlsx", "docx"):
        return _COSTLY.of(path, lambda: _file(path, name))
    return _file(path, name)


def _file(path: Path, name: str) -> Content:
    if engine := engine_of(path):
        with suppress(WrongState):
            return _database(engine, (sqlite if engine == "sqlite" else duck).tables(path))
    for format in dict.fromkeys((format_of(name), format_of(""))):
        with suppress(WrongState):
            value = parse(path, format, name)
            if isinstance(value, dict) and format != "docx":
                return _in_parts(format, value)
            # The title of a CSV file is content too, though its value leaves that out.
            return Content(format, digest([format, csv_rows(path.read_bytes()) if format == "csv" else value]), value)
    with path.open("rb") as file:
        return Content("bytes", hashlib.file_digest(file, "sha256").hexdigest()[:32])


def _in_parts(format: str, value: dict[str, Any]) -> Content:
    return Content(format, value=value, parts={key: digest(item) for key, item in value.items()})


def _database(engine: str, tables: Iterable[tuple[str, Any, Any]]) -> Content:
    values, parts = {}, {}
    for name, definition, cursor in tables:
        rows: list[Any] = []
        total = 0
        while cursor is not None and (batch := cursor.fetchmany(1000)):
            for row in to_json(batch):
                total += int(digest(row), 16)  # A sum is the same in any order, and needs no rows kept.
                if len(rows) <= limits.ROWS:
                    rows.append(row)
        parts[name] = digest([definition, total])
        if len(rows) <= limits.ROWS:
            values[name] = Table([column[0] for column in cursor.description] if cursor else [], rows).objects()
    return Content(engine, value=values, parts=parts)


def _repository(root: Path, name: str, env: Mapping[str, str]) -> Content:
    with git_in(root, name, env) as git:
        refs = git("for-each-ref", "--format=%(refname) %(objectname)")
        staged = git("ls-files", "--stage")
    if refs.status or staged.status:
        return Content("bytes", digest("a damaged repository"))
    head = (root / name / "HEAD").read_text(encoding="utf-8", errors="replace")
    value = {
        "HEAD": head.removeprefix("ref:").strip(),
        "refs": dict(line.split(" ") for line in refs.stdout.split("\n") if line),
        "staged": staged.stdout.splitlines(),
    }
    return _in_parts("git", value)
