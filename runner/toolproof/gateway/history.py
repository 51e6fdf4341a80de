"""The versions that a state folder or a `snapshot:` source went through, and the calls that ran between them."""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import anyio

from toolproof.environment.snapshots import SourceReader
from toolproof.errors import Breakdown
from toolproof_verifiers import VerifierError, WrongState
from toolproof_verifiers.blocking import in_thread
from toolproof_verifiers.databases.whole import TableContent, Tables
from toolproof_verifiers.state.change import EXISTS, ORDER, Change, main_changes
from toolproof_verifiers.state.diff import diff
from toolproof_verifiers.state.records import diff_values
from toolproof_verifiers.state.snapshot import Snapshot, changed_paths, snapshot
from toolproof_verifiers.state.volatile import NOW, without_now

Version = TypeVar("Version")
_FRESH_SECONDS = 0.002
"""A look this recent is not repeated before the next call. Nor is one that is more recent than it took long."""
_MOST_FAILURES = 3
"""Looks that fail in a row, after which a trial tries no more: each may take a minute."""
_ACCESS_FIELD = re.compile(
    r"access|atime|(?<![a-z])(?:opened|viewed|visited|used|fetched)|last.?(?:open|view|use)", re.I
)


@dataclass(eq=False)
class WatchedCall:
    """One call, and what it was seen to change once it has ended."""

    index: int
    arguments: Any
    may_write: bool
    expect_read: bool
    changed: list[str] | None = None
    """The paths and sources that it changed. None if that is unknown."""


@dataclass
class Period(Generic[Version]):
    """A time in which something changed, with the calls that were running. Calls that overlap share one."""

    before: Version
    after: Version
    calls: list[WatchedCall]


class History(ABC, Generic[Version]):
    """Looks at one place around each call. `say` is told, once, if a look fails."""

    def __init__(self, name: str, say: Callable[[str], None]) -> None:
        self.name, self._say = name, say
        self.first: Version | None = None
        self.last: Version | None = None
        """The latest version that was seen with no call running."""
        self.periods: list[Period[Version]] = []
        self.complete = True
        """Whether every look has succeeded."""
        self.fresh_until = 0.0
        self._failures = 0
        self._running: list[WatchedCall] = []
        self._since_last: list[WatchedCall] = []
        self._lock = anyio.Lock(fast_acquire=True)

    @abstractmethod
    async def _take(self) -> Version:
        """Returns the present version."""

    @abstractmethod
    def moved(self, before: Version, after: Version) -> list[str]:
        """Returns the paths or resources that may differ. It is cheap, and parses nothing."""

    @abstractmethod
    def changes(self, before: Version, after: Version) -> list[Change]:
        """Returns the diff. It blocks."""

    @abstractmethod
    async def written(self, before: Version, after: Version, *, expect_read: bool, guessed: bool = False) -> list[str]:
        """Returns what was written to, leaving out what reading leaves behind if a read is expected, or `guessed`."""

    async def look(self) -> Version | None:
        """Returns the present version, or None if it can't be seen. With no call running, that ends a period."""
        if self._failures == _MOST_FAILURES:
            return None
        began, self.fresh_until = time.monotonic(), 0
        try:
            now = await self._take()
        except (WrongState, VerifierError, Breakdown, OSError) as error:
            if self.complete:
                self._say(f"{self.name} could not be read: {error}")
            self.complete, self._failures = False, self._failures + 1
            return None
        self._failures = 0
        if not self._running:
            if self.last is None:
                self.first = now
            elif self.moved(self.last, now):
                self.periods.append(Period(self.last, now, self._since_last))
            self.last, self._since_last, ended = now, [], time.monotonic()
            self.fresh_until = ended + max(ended - began, _FRESH_SECONDS)
        return now

    async def begin(self, call: WatchedCall) -> tuple[Version | None, list[WatchedCall]]:
        """Returns the version before a call, and a list that grows to hold all the calls that ran with it."""
        async with self._lock:
            before = self.last if self._running or time.monotonic() < self.fresh_until else await self.look()
            self.fresh_until = 0
            self._running.append(call)
            self._since_last.append(call)
            return before, self._since_last

    def abandon(self, call: WatchedCall) -> None:
        """Ends a call without a look. The next look gives it what has changed by then."""
        if call in self._running:
            self._running.remove(call)

    async def end(self, call: WatchedCall, before: Version | None, together: list[WatchedCall]) -> list[str] | None:
        """Returns what a call wrote to. None if a look failed, or if the writer may have been another."""
        async with self._lock:
            self._running.remove(call)
            after = await self.look()
            alone = together == [call] or (call.may_write and sum(other.may_write for other in together) == 1)
        if before is None or after is None:
            return None
        written = await self.written(before, after, expect_read=call.expect_read and alone, guessed=call.may_write)
        return written if alone or not written else None


class FolderHistory(History[Snapshot]):
    """The history of one state folder. `prefix` is put before its resources, if it is not the trial's main state."""

    def __init__(self, path: Path, prefix: str, say: Callable[[str], None]) -> None:
        super().__init__("the state folder", say)
        self._path, self._prefix = path, prefix

    async def _take(self) -> Snapshot:
        return snapshot(self._path, previous=self.last, quick=True)

    def moved(self, before: Snapshot, after: Snapshot) -> list[str]:
        """Returns the paths whose bytes differ."""
        return changed_paths(before, after)

    def changes(self, before: Snapshot, after: Snapshot) -> list[Change]:
        """Returns the diff, under this folder's prefix."""
        found = diff(before, after)
        return [c.model_copy(update={"resource": self._prefix + c.resource}) for c in found] if self._prefix else found

    async def written(
        self, before: Snapshot, after: Snapshot, *, expect_read: bool, guessed: bool = False
    ) -> list[str]:
        """Returns the paths whose bytes differ. A read may leave a time of access or an empty lock file."""

        def left_by_reading(change: Change) -> bool:
            if change.field == EXISTS and change.resource.endswith(".lock"):
                entry = after.entries.get(change.resource) or before.entries.get(change.resource)
                return entry is not None and entry.chunks == ()
            return _is_access_time(change, guessed)

        paths = changed_paths(before, after)
        if not paths or not (expect_read or all(_may_be_refreshed(path, before, after) for path in paths)):
            return paths
        changes = main_changes(await in_thread(lambda: diff(before, after)))
        return _holding(paths, [change for change in changes if not left_by_reading(change)], ":/")


class SourceHistory(History[Tables]):
    """The history of one `snapshot:` source."""

    def __init__(self, reader: SourceReader, say: Callable[[str], None]) -> None:
        super().__init__(reader.name, say)
        self._reader = reader

    async def _take(self) -> Tables:
        now, last = await self._reader.take(), self.last or {}
        return {name: last[name] if _same(last.get(name), content) else content for name, content in now.items()}

    async def end(self, call: WatchedCall, before: Tables | None, together: list[WatchedCall]) -> list[str] | None:
        """Returns what a call wrote to. A source that has changed by itself, as a live one does, convicts no read."""
        written = await super().end(call, before, together)
        return None if written and call.expect_read and any(not period.calls for period in self.periods) else written

    def moved(self, before: Tables, after: Tables) -> list[str]:
        """Returns the resources that are not the very same."""
        return sorted(name for name in {*before, *after} if not _same(before.get(name), after.get(name)))

    def changes(self, before: Tables, after: Tables) -> list[Change]:
        """Returns the diff. A new order is no change, since a listing or a table need not keep one."""
        found: list[Change] = []
        for name in self.moved(before, after):
            old, new = before.get(name), after.get(name)
            if old is None or new is None:
                found.append(Change(resource=name, field=EXISTS, before=bool(old), after=bool(new)))
            key = next((content.key for content in (new, old) if content and content.key), None)
            found += diff_values(name, old and old.value, new and new.value, key)
        return [change for change in found if (change.field, change.before, change.after) != (ORDER, None, None)]

    async def written(self, before: Tables, after: Tables, *, expect_read: bool, guessed: bool = False) -> list[str]:
        """Returns the resources whose records differ. A read may leave a time of access."""
        moved = self.moved(before, after)
        changes = await in_thread(lambda: self.changes(before, after)) if moved else []
        return _holding(moved, [c for c in changes if not (expect_read and _is_access_time(c, guessed))], ":.")


def _is_access_time(change: Change, guessed: bool) -> bool:
    """Whether a field was set to the present time by a read.

    Where only a tool's name suggests a read, the field's name must too: `check_in` writes when it sets `arrived`.
    """
    named = change.field is not None and (not guessed or _ACCESS_FIELD.search(change.field))
    return bool(named) and without_now(change.after, time.time()) == NOW


def _may_be_refreshed(path: str, before: Snapshot, after: Snapshot) -> bool:
    """Whether a repository differs only in an index of the same size, as it does after `git status`."""
    index = f"{path}/index"
    if before.owners.get(index) != path or after.owners.get(index) != path:
        return False
    old, new = before.files_of(path), after.files_of(path)
    sizes = {sum(map(len, files.pop(index).chunks or ())) for files in (old, new)}
    return len(sizes) == 1 and old.keys() == new.keys() and all(old[name].same_bytes(new[name]) for name in old)


def _holding(names: list[str], changes: list[Change], separators: str) -> list[str]:
    """Returns the names that one of the changes lies in."""
    resources = {change.resource for change in changes}
    return [n for n in names if any(r == n or r.startswith(tuple(n + s for s in separators)) for r in resources)]


def _same(one: TableContent | None, other: TableContent | None) -> bool:
    return one is not None and other is not None and (one.value is other.value or one.value == other.value)
