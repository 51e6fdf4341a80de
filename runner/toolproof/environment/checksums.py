"""Sees which files of a state folder change, cheaply enough to look around every write."""

import os
import time
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from toolproof import limits

_RACY_NS = 50_000_000
"""A file this new can change again without its timestamp showing it."""
_SIDE_FILES = ("-shm", "-journal", ".lock")

Checksums = Mapping[str, int]
"""A checksum for each file, by its path in the folder."""


class FolderChecksums:
    """Reads a file again only when its size or times have moved."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._known: dict[str, tuple[tuple[int, ...], int]] = {}

    def checksums(self) -> Checksums | None:
        """None when the folder is too large, or changes under our hands."""
        checksums: dict[str, int] = {}
        try:
            for entry in _entries(self._folder):
                if len(checksums) >= limits.WATCHED_FILES:
                    return None
                checksums[entry.path[len(self._folder) + 1 :]] = self._checksum(entry)
        except OSError:
            return None
        return checksums

    def _checksum(self, entry: os.DirEntry[str]) -> int:
        if entry.is_dir(follow_symlinks=False):
            return 0
        found = entry.stat(follow_symlinks=False)
        stamp = (found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino)
        if not entry.is_file(follow_symlinks=False) or found.st_size > 4 * limits.MIB:
            return hash(stamp)
        known = self._known.get(entry.path)
        if known is not None and known[0] == stamp:
            return known[1]
        checksum = zlib.crc32(Path(entry.path).read_bytes())
        if time.time_ns() - found.st_ctime_ns > _RACY_NS:
            self._known[entry.path] = (stamp, checksum)
        return checksum


def _entries(folder: str) -> Iterator[os.DirEntry[str]]:
    """Git's object store is left out: nothing changes there unless the index or a ref does."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(_SIDE_FILES) or entry.path.endswith((".git/objects", ".git/hooks")):
                continue
            yield entry
            if entry.is_dir(follow_symlinks=False):
                yield from _entries(entry.path)


def changes(before: Checksums | None, after: Checksums | None) -> list[str] | None:
    """The paths that differ, with a database's write-ahead log under the database's name."""
    if before is None or after is None:
        return None
    paths = {path for path, _ in before.items() ^ after.items()}
    logs = {path for path in paths if path.endswith(("-wal", ".wal"))}
    # An empty log comes and goes with readers.
    return sorted((paths - logs) | {path[:-4] for path in logs if before.get(path) or after.get(path)})
