"""The versions that a state folder went through, and the calls that were running between them."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toolproof_verifiers import WrongState
from toolproof_verifiers.state.change import Change
from toolproof_verifiers.state.diff import diff
from toolproof_verifiers.state.snapshot import Snapshot, changed_paths, snapshot


@dataclass(eq=False)
class WatchedCall:
    """One call, and what it was seen to change once it has ended."""

    index: int
    arguments: Any
    may_write: bool
    changed: list[str] | None = None
    """The paths that it changed. None if that is unknown."""


@dataclass
class Period:
    """A time in which bytes changed, with the calls that were running. Calls that overlap share one."""

    before: Snapshot
    after: Snapshot
    calls: list[WatchedCall]


@dataclass
class FolderHistory:
    """The history of one state folder."""

    path: Path
    prefix: str
    """Put before the names of its resources, if it is not the trial's main state."""
    first: Snapshot | None = None
    last: Snapshot | None = None
    """The latest snapshot that was taken with no call running. None if the folder is too large to watch."""
    taken: float = 0
    running: list[WatchedCall] = field(default_factory=list)
    overlapping: list[WatchedCall] = field(default_factory=list)
    """Every call since the last moment at which none was running."""
    periods: list[Period] = field(default_factory=list)

    def look(self) -> Snapshot | None:
        """Takes a snapshot, and ends the current period if no call is running."""
        now = None
        if self.last is not None or not self.taken:
            with suppress(WrongState, OSError):
                now = snapshot(self.path, previous=self.last, quick=True)
        if not self.running:
            if self.last and now and changed_paths(self.last, now):
                self.periods.append(Period(self.last, now, self.overlapping))
            self.last, self.taken, self.overlapping = now, time.monotonic(), []
        return now

    def changes(self, before: Snapshot, after: Snapshot) -> list[Change]:
        """Returns the diff, under this folder's prefix."""
        found = diff(before, after)
        return [c.model_copy(update={"resource": self.prefix + c.resource}) for c in found] if self.prefix else found
