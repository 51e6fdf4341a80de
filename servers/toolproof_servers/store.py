"""An application's SQLite file: transactions, look-ups, paging and the clock."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field, StringConstraints

RowT = TypeVar("RowT", bound=BaseModel)
PageNumber = Annotated[int, Field(ge=1, le=100_000, description="Counted from 1.")]
PageSize = Annotated[int, Field(ge=1, le=25)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Email = Annotated[str, Field(pattern=r"^[^@\s]+@[^@\s]+\.[^@\s]+$")]


class Page(BaseModel, Generic[RowT], frozen=True):
    """One page of a longer list."""

    items: list[RowT]
    total: int
    next_page: int | None


class Store:
    """Reads and writes an application's SQLite file.

    Table names, column names and conditions come from our code; what a caller sent is always a parameter.
    """

    _database: sqlite3.Connection

    def __init__(self, path: Path, schema: str, now: datetime | None = None) -> None:
        self._path, self._now, self._lock = path, now, threading.Lock()
        with closing(sqlite3.connect(path)) as database:
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                database.executescript(f"BEGIN; {schema} COMMIT;")

    @property
    def now(self) -> str:
        """The time, as ISO 8601."""
        return (self._now or datetime.now().astimezone()).isoformat(timespec="seconds").replace("+00:00", "Z")

    @property
    def today(self) -> str:
        """The date, as ISO 8601."""
        return self.now[:10]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Opens the file for one transaction: all of a call takes effect, or none.

        The file is open only meanwhile, so it can be replaced.
        """
        with self._lock, closing(sqlite3.connect(self._path)) as self._database, self._database:
            self._database.row_factory = sqlite3.Row
            self._database.execute("PRAGMA foreign_keys = ON")
            try:
                yield
            except (sqlite3.IntegrityError, OverflowError) as error:
                raise ToolError(f"Not saved: {error}") from None

    def run(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """The rows that one statement gives."""
        return [dict(row) for row in self._database.execute(sql, values)]

    def get(self, model: type[RowT], table: str, key: str | int) -> RowT:
        """The row with this id."""
        for row in self.select(model, table, {"id = ?": key}):
            return row
        raise ToolError(f"{model.__name__} {key} was not found")

    def select(self, model: type[RowT], table: str, conditions: Mapping[str, object], order: str = "id") -> list[RowT]:
        """The rows that meet every condition whose value is not None. Each `?` in a condition is its value."""
        given = {condition: value for condition, value in conditions.items() if value is not None}
        where = " AND ".join(f"({condition})" for condition in given) or "1"
        values = [value for condition, value in given.items() for _ in range(condition.count("?"))]
        rows = self.run(f"SELECT * FROM {table} WHERE {where} ORDER BY {order}", *values)
        return [model.model_validate(row) for row in rows]

    def insert(self, table: str, **columns: object) -> Any:
        """Adds a row, and gives its id."""
        marks = ", ".join("?" * len(columns))
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks}) RETURNING id"
        return self.run(sql, *columns.values())[0]["id"]

    def update(self, table: str, key: str | int, **columns: object) -> None:
        """Sets the columns whose value is not None."""
        given = {column: value for column, value in columns.items() if value is not None}
        if not given:
            raise ToolError(f"Nothing to change: give at least one of {', '.join(columns)}")
        self.run(
            f"UPDATE {table} SET {', '.join(f'{column} = ?' for column in given)} WHERE id = ?", *given.values(), key
        )

    def next_id(self, table: str, prefix: str) -> str:
        """The id after the highest one of the form PREFIX-NUMBER."""
        sql = f"SELECT max(CAST(substr(id, ?) AS INTEGER)) AS last FROM {table} WHERE id LIKE ?"
        return f"{prefix}-{(self.run(sql, len(prefix) + 2, f'{prefix}-%')[0]['last'] or 1000) + 1}"


def paged(rows: list[RowT], page: int, per_page: int) -> Page[RowT]:
    """One page of the rows."""
    end = page * per_page
    return Page(items=rows[end - per_page : end], total=len(rows), next_page=page + 1 if end < len(rows) else None)


def mentions(*columns: str) -> str:
    """Builds the SQL condition that one of the columns holds the text, in any letter case."""
    return " OR ".join(f"instr(lower({column}), lower(?))" for column in columns)
