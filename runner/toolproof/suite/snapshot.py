"""An entry under a server's `snapshot:`."""

import re
from typing import Any, Self

from pydantic import Field, model_validator

from toolproof.suite.spelling import Text
from toolproof_verifiers.model import Check, Format, Strict
from toolproof_verifiers.validation import COMPARISONS

_KINDS = ("tool", "http", "command", "sql", "file", "git", "python")


class SnapshotSource(Strict):
    """One way to look at a server's data: a check's source without a comparison, or a whole `database`."""

    name: str | None = Field(default=None, pattern=r"^[^:]+$")
    """What reports call it, after the server's name."""
    key: str | list[str] | None = None
    """The field or fields that identify a record, if that is no field called `id` or the like."""
    select: str | None = None
    """A JMESPath that narrows what was read."""

    tool: str | None = None
    """A `server.tool` that only reads, called outside the faulted path."""
    args: dict[str, Any] = {}
    """Arguments for `tool`."""
    http: str | None = None
    """A URL to GET."""
    headers: dict[str, Text] = {}
    """Headers for `http`."""
    command: list[Text] | None = None
    """A program that prints the data. It is found and run like `reset`."""
    database: str | None = None
    """A PostgreSQL URL, or a SQLite or DuckDB file: all its tables, unless there is `sql`."""
    sql: str | None = None
    """A read-only query on `database`."""
    file: str | None = None
    """A file anywhere: text, JSON, YAML, CSV, xlsx or docx."""
    format: Format | None = None
    """Read `file` this way, whatever its extension."""
    git: str | list[str] | None = None
    """Arguments of a git command run in `repo`."""
    repo: str = "."
    """The repository for `git`."""
    python: str | None = None
    """`file.py:function`, relative to the suite."""

    @property
    def kind(self) -> str:
        """The key that says what is read."""
        return next((kind for kind in _KINDS if getattr(self, kind) is not None), "database")

    @property
    def server(self) -> str | None:
        """The server through which a `tool` source reads."""
        return self.tool.partition(".")[0] if self.tool else None

    @property
    def label(self) -> str:
        """Its `name`; else the last word of its tool, address or path; else its kind."""
        place = self.tool.partition(".")[2] if self.tool else self.http or self.file or ""
        last = re.sub(r"^\w+://[^/]*|[?#].*", "", place).rstrip("/").rpartition("/")[2]
        return self.name or (last if re.fullmatch(r"[\w.-]+", last) else self.kind)

    def as_check(self) -> Check:
        """A check that reads the same thing. A whole database has none."""
        return Check.model_validate({**self.model_dump(exclude_unset=True, exclude={"key"}), "unchanged": True})

    @model_validator(mode="before")
    @classmethod
    def _compares_nothing(cls, written: Any) -> Any:
        for key in written if isinstance(written, dict) else ():
            if key in (*COMPARISONS, "unchanged"):
                raise ValueError(f"a snapshot only looks, so it takes no {key}. Put that under a scenario's checks:")
        return written

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        given = [kind for kind in _KINDS if getattr(self, kind) is not None]
        given += ["database"] if self.database is not None and self.sql is None else []
        if len(given) != 1:
            found = ", ".join(given) or "none"
            raise ValueError(f"a snapshot needs exactly one of database, {', '.join(_KINDS)}; found {found}")
        if self.tool is not None and not all(self.tool.partition(".")):
            raise ValueError("write the tool as SERVER.TOOL")
        if self.database and re.match(r"(?!postgres(ql)?://)[\w+]+://", self.database):
            raise ValueError("database takes a postgresql:// URL or a file. Read any other with command: or tool:")
        if self.kind != "database":
            self.as_check()
        elif foreign := sorted(self.model_fields_set - {"name", "database"}):
            raise ValueError(f"a whole database takes no {', '.join(foreign)}. Add sql: to read a part of it")
        return self
