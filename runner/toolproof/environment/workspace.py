"""A place for one trial at a time, with the server processes that `isolation: reuse` keeps there."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from toolproof.environment.janitor_process import kill_strays, remove_tree

if TYPE_CHECKING:
    from toolproof.environment.connection import Connection


@dataclass
class Workspace:
    """A folder whose path stays the same, so that a reused server still finds its state."""

    folder: Path
    kept: dict[str, Connection] = field(default_factory=dict)
    """The servers that wait for the next trial."""
    inherited: list[str] = field(default_factory=list)
    """The servers that an earlier trial has left running here. Any of them may still be writing."""
    _restored: dict[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def state(self) -> Path:
        """The trial's `${state}`."""
        return self.folder / "state"

    async def close_kept(self) -> None:
        """Ends the servers that wait here, and what they have started."""
        self.inherited = []
        while self.kept:
            await self.kept.popitem()[1].close()
        sweep(self.folder / "kept")

    def mark_restored(self) -> None:
        """Remembers the state's files as they are now."""
        self._restored = self._stamps()

    def written_since_restored(self) -> set[str]:
        """Returns the files that have come, gone or been written to since `mark_restored`."""
        return {path for path, _ in self._restored.items() ^ self._stamps().items()}

    def _stamps(self) -> dict[str, tuple[int, int]]:
        stamps = {}
        for parent, _, names in os.walk(self.state):
            for path in (Path(parent, name) for name in names):
                with suppress(FileNotFoundError):
                    found = path.lstat()
                    stamps[str(path.relative_to(self.state))] = found.st_size, found.st_mtime_ns
        return stamps


def sweep(folder: Path) -> None:
    """Kills the processes whose home is in the folder, and removes it."""
    kill_strays(str(folder))
    remove_tree(folder)
