"""Remembers what was parsed from a file's bytes. Most of a trial's files are just as they were in the trial before."""

import hashlib
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from toolproof_verifiers.databases.common import SIDE_FILES

T = TypeVar("T")


class Memo(Generic[T]):
    """Keeps the most recently used results, for files of `capacity` bytes in all. Nobody may change a result."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._kept: dict[tuple[str, bytes], tuple[int, T]] = {}
        self._lock = threading.Lock()

    def of(self, path: Path, parse: Callable[[], T]) -> T:
        """What `parse` gives, or gave for a file of this name and content."""
        size, key = path.stat().st_size, self._key(path)
        if key is None:
            return parse()
        with self._lock:
            known = self._kept.pop(key, None)
        result = known[1] if known else parse()
        # A live server may have written to the file meanwhile.
        if known or self._key(path) == key:
            with self._lock:
                self._kept[key] = size, result
                while sum(size for size, _ in self._kept.values()) > self._capacity:
                    del self._kept[next(iter(self._kept))]
        return result

    def _key(self, path: Path) -> tuple[str, bytes] | None:
        """None for a large file, and for a database of which a part is in its log."""
        if path.stat().st_size > self._capacity or any(Path(f"{path}{ending}").exists() for ending in SIDE_FILES):
            return None
        return path.name, hashlib.sha256(path.read_bytes()).digest()
