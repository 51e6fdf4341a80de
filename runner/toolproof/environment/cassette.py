"""A cassette file: a server's listing and its replies to reads, as JSON Lines."""

import fcntl
import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from toolproof import limits
from toolproof.errors import Breakdown, InputError
from toolproof.records.folder import write_atomically
from toolproof.records.secrets import Secrets
from toolproof.records.trace import Record
from toolproof.suite.documents import read_text

SERVER, TOOL = "server", "tool"
"""The kinds of line that describe the server. Any other kind is the method of a request."""
_Key = tuple[int, str]
_Lines = dict[_Key, dict[str, "Line"]]
"""The replies to each request, by route."""


class Line(Record, extra="forbid"):
    """One thing that the server said."""

    kind: str
    request: Any = None
    """A tool's name, or a request's parameters."""
    after: list[Any] = []
    """The calls that had moved the session to where this was asked, such as to a page."""
    routes: list[str] = []
    """For a session that moves, a digest of each series of calls after which this was the reply."""
    reply: dict[str, Any]
    failed: bool = False

    @property
    def key(self) -> _Key:
        """What it answers. Sorting by this puts the server first, then its tools, then the replies."""
        rank = {SERVER: 0, TOOL: 1}.get(self.kind, 2)
        return rank, json.dumps([self.kind, self.request, self.after], sort_keys=True)


class Cassette:
    """Appends each new line as it comes, and sorts the file at the end. For one key and route, the last counts."""

    def __init__(self, path: Path, secrets: Secrets) -> None:
        self.path, self._secrets = path, secrets
        self._lines = self._read()
        self._changed = False

    def find(self, kind: str, request: Any, after: list[Any], route: str) -> list[Line]:
        """Returns the line that answers a request on this route, or else the differing lines of other routes."""
        known = self._lines.get(self._redacted(Line(kind=kind, request=request, after=after, reply={})).key, {})
        return [known[route]] if route in known else _merged(known)

    def route(self, before: str, request: Any) -> str:
        """Returns the digest of a route that one more request has made longer."""
        text = json.dumps([before, self._secrets.redact(request)], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    def keep(self, line: Line, route: str) -> None:
        """Stores a line. A failure doesn't replace a success, since it may well be a passing one."""
        line = self._redacted(line)
        known = self._lines.setdefault(line.key, {})
        old = known.get(route)
        if line != old and not (line.failed and old and not old.failed):
            known[route], self._changed = line, True
            with self._locked(), self.path.open("a", encoding="utf-8") as file:
                # An editor may have left the last line without its end.
                file.write(f"\n{_text(_merged({route: line})[0])}")

    def tidy(self) -> None:
        """Rewrites a file that has changed: one line for each reply, in order, without tools that are gone."""
        if self._changed:
            with self._locked():
                lines = self._read(redact=True)
                kept = [line for key in sorted(lines) for line in _merged(lines[key])]
                listed = [name for line in kept if line.kind == SERVER for name in line.reply.get("tools", [])]
                current = (line for line in kept if line.kind != TOOL or line.request in listed)
                write_atomically(self.path, "".join(map(_text, current)))

    def _redacted(self, line: Line) -> Line:
        parts = {"request": line.request, "after": line.after, "reply": line.reply}
        return line.model_copy(update={name: self._secrets.redact(part) for name, part in parts.items()})

    def _read(self, *, redact: bool = False) -> _Lines:
        lines: _Lines = {}
        text = read_text(self.path, limits.CASSETTE_BYTES) if self.path.exists() else ""
        for number, written in enumerate(text.split("\n"), 1):
            try:
                if written.strip():
                    line = Line.model_validate(json.loads(written))
                    routes, line = line.routes or [""], line.model_copy(update={"routes": []})
                    line = self._redacted(line) if redact else line
                    lines.setdefault(line.key, {}).update(dict.fromkeys(routes, line))
            except (ValidationError, ValueError, RecursionError):
                fix = "Take the line out, or name another file under cassette:"
                raise InputError(f"{self.path}:{number}: this is no line of a cassette. {fix}") from None
        return lines

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keeps other runs from writing meanwhile. The lock is on the folder, since the file gets replaced."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                fcntl.flock(folder, fcntl.LOCK_EX)
                yield
            finally:
                os.close(folder)
        except OSError as error:
            raise Breakdown("harness", f"the cassette {self.path} can't be written: {error.strerror}") from None


def _merged(by_route: Mapping[str, Line]) -> list[Line]:
    """Returns one line for each distinct reply, with its routes. Successes come first, then the commonest."""
    alike: dict[str, list[str]] = {}
    for route in sorted(by_route):
        alike.setdefault(_text(by_route[route]), []).append(route)
    ranked = sorted(alike.values(), key=lambda routes: (by_route[routes[0]].failed, -len(routes)))
    return [by_route[routes[0]].model_copy(update={"routes": [] if routes == [""] else routes}) for routes in ranked]


def _text(line: Line) -> str:
    return json.dumps(line.model_dump(exclude_defaults=True)) + "\n"
