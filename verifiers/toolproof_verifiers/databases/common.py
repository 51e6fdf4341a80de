"""What the database engines share."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from toolproof_verifiers import limits
from toolproof_verifiers.model import PastLimit, VerifierError
from toolproof_verifiers.tables import Table
from toolproof_verifiers.values import to_json

SIDE_FILES = ("-wal", "-journal", "-shm", ".wal")
"""Endings of the files that an engine keeps beside a database."""


def engine_of(path: Path) -> Literal["sqlite", "duckdb"] | None:
    """The engine that a file's first bytes name."""
    with path.open("rb") as file:
        start = file.read(16)
    return "sqlite" if start == b"SQLite format 3\0" else "duckdb" if start[8:12] == b"DUCK" else None


@contextmanager
def copy_of(path: Path) -> Iterator[Path]:
    """A private copy with its log, so that no lock is in the way and nothing in the state changes."""
    with tempfile.TemporaryDirectory(prefix="toolproof-check-") as folder:
        for ending in ("", *SIDE_FILES):
            source = path.with_name(path.name + ending)
            if ending != "-shm" and source.is_file() and not source.is_symlink():
                try:
                    shutil.copyfile(source, Path(folder, source.name))
                except FileNotFoundError:
                    continue  # A live server has just folded its log in.
        yield Path(folder, path.name)


def fetch(cursor: Any) -> Table:
    """The result of a query that has been run."""
    if not cursor.description:
        raise VerifierError("sql must be a query that returns rows")
    rows = cursor.fetchmany(limits.QUERY_ROWS + 1)
    if len(rows) > limits.QUERY_ROWS:
        raise PastLimit(f"the query gives more than the limit of {limits.QUERY_ROWS:,} rows")
    return Table([column[0] for column in cursor.description], [to_json(row) for row in rows])


def quoted(name: str) -> str:
    """A name as an SQL identifier."""
    return '"' + name.replace('"', '""') + '"'
