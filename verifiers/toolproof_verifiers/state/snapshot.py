"""A copy of a folder's bytes that is cheap enough to take around every call. Nothing is parsed until `diff`."""

import hashlib
import os
import shutil
import tempfile
import time
import weakref
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any, Literal

from toolproof_verifiers import limits
from toolproof_verifiers.databases.common import SIDE_FILES, engine_of
from toolproof_verifiers.model import PastLimit
from toolproof_verifiers.state.scope import Scope

_CHUNK = 64 * 1024
_RACY_NS = 50_000_000
"""A file this new can change again without its timestamp showing it."""
_GIT_METADATA = ("HEAD", "index", "packed-refs", "refs", "reftable", "config", "shallow")


@dataclass(eq=False)
class Entry:
    """One version of a path. Later snapshots share it, and its unchanged chunks, for as long as they can."""

    kind: Literal["file", "link", "folder", "repository"]
    chunks: tuple[bytes, ...] | None = ()
    """The content. None for a file that is too large to keep in memory."""
    mark: str = ""
    """Stands for the content where there are no chunks: a link's target, a digest, or the size and times."""
    spilled: IO[bytes] | None = None
    """A temporary copy of a large database."""
    stamp: tuple[int, ...] | None = None
    """The size and times, once they are old enough to prove that the file has not changed."""
    parsed: dict[str, Any] = field(default_factory=dict)
    """Kept by `diff`, by format."""

    def same_bytes(self, other: "Entry | None") -> bool:
        """Whether both hold the same content."""
        return other is not None and (self.kind, self.mark, self.chunks) == (other.kind, other.mark, other.chunks)

    def write_to(self, path: Path) -> None:
        """Writes the kept content to a new file."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.writelines(self.chunks or ())
            if self.spilled is not None:
                self.spilled.seek(0)
                shutil.copyfileobj(self.spilled, file)


_FOLDER, _REPOSITORY = Entry("folder"), Entry("repository")


@dataclass(frozen=True)
class Snapshot:
    """A folder at one moment."""

    folder: Path
    entries: dict[str, Entry]
    """By path from the folder."""
    owners: dict[str, str]
    """For a database's log or a file in `.git`, the path of the database or repository that it belongs to."""

    def files_of(self, owner: str) -> dict[str, Entry]:
        """The entries that belong to a database or repository."""
        return {path: self.entries[path] for path, known in self.owners.items() if known == owner}


def snapshot(
    folder: Path, scope: Scope | None = None, *, previous: Snapshot | None = None, quick: bool = False
) -> Snapshot:
    """Reads a folder, skipping the files that `previous` shows to be unchanged. Links are not followed.

    Files past the memory limit are known by a digest or, if `quick`, just by their size and times.
    Raises `PastLimit` if there are too many files.
    """
    entries: dict[str, Entry] = {}
    owners: dict[str, str] = {}
    known, room = previous.entries if previous else {}, limits.SNAPSHOT_BYTES
    for name, found, owner in _walk(str(folder), "", scope):
        if len(entries) == limits.FILES:
            raise PastLimit(f"there are more than the limit of {limits.FILES:,} files")
        try:
            if isinstance(found, Entry):
                entries[name] = found
            elif not found.is_file(follow_symlinks=False):
                entries[name] = Entry("link", mark=str(Path(found).readlink()) if found.is_symlink() else "to no file")
            else:
                stat = found.stat(follow_symlinks=False)
                if owner and name.endswith(SIDE_FILES) and (name.endswith("-shm") or not stat.st_size):
                    continue  # Shared memory and an empty log come and go with readers.
                entries[name] = entry = _file(found.path, stat, known.get(name), room, quick, logged=bool(owner))
                room -= stat.st_size if entry.chunks else 0
        except FileNotFoundError:
            continue  # A live server has just removed it.
        if owner is not None:
            owners[name] = owner
    return Snapshot(folder, entries, owners)


def changed_paths(before: Snapshot, after: Snapshot) -> list[str]:
    """The files, databases, repositories and empty folders whose bytes differ. Their content may still be equal."""
    old, new = before.entries, after.entries
    paths = [path for path, entry in new.items() if entry is not old.get(path) and not entry.same_bytes(old.get(path))]
    paths += old.keys() - new.keys()
    parents = {path.rpartition("/")[0] for path in paths}
    # A folder that came or went with files in it is told by them.
    told = {path for path in parents if {old.get(path), new.get(path)} == {_FOLDER, None}}
    return sorted({after.owners.get(path) or before.owners.get(path) or path for path in paths} - told)


def _file(path: str, stat: os.stat_result, known: Entry | None, room: int, quick: bool, *, logged: bool) -> Entry:
    stamp = (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino)
    if known is not None and known.stamp == stamp:
        return known
    settled = time.time_ns() - stat.st_ctime_ns > _RACY_NS
    with Path(path).open("rb") as file:
        if stat.st_size <= room:
            earlier = iter(known.chunks or () if known else ())
            fresh = iter(partial(file.read, _CHUNK), b"")
            entry = Entry("file", tuple(old if (old := next(earlier, b"")) == new else new for new in fresh))
        elif quick:
            entry = Entry("file", None, f"{stat.st_size:,} bytes, written at {stat.st_mtime_ns}")
        else:
            entry = Entry("file", None, hashlib.file_digest(file, "sha256").hexdigest()[:32])
            if not entry.same_bytes(known) and (logged or engine_of(Path(path))):
                entry.spilled = tempfile.TemporaryFile(prefix="toolproof-")  # noqa: SIM115
                weakref.finalize(entry, entry.spilled.close)
                file.seek(0)
                shutil.copyfileobj(file, entry.spilled)
    entry = known if known is not None and entry.same_bytes(known) else entry
    entry.stamp = stamp if settled else None
    return entry


def _walk(
    folder: str, prefix: str, scope: Scope | None, repository: str | None = None
) -> Iterator[tuple[str, os.DirEntry[str] | Entry, str | None]]:
    """Each path, with the repository or database that it is part of. Git's objects are left out: they never change."""
    try:
        with os.scandir(folder) as listing:
            children = {child.name: child for child in listing}
    except (FileNotFoundError, NotADirectoryError):
        return
    if prefix and repository is None and {"HEAD", "objects", "refs"} <= children.keys():
        repository = prefix[:-1]
        if scope is not None and not scope.has_file(repository):
            return
        children, scope = {name: children[name] for name in _GIT_METADATA if name in children}, None
        yield repository, _REPOSITORY, None
    elif prefix and repository is None and (scope is None or scope.has_file(prefix[:-1])):
        yield prefix[:-1], _FOLDER, None
    for name, child in children.items():
        path = prefix + name
        if child.is_dir(follow_symlinks=False):
            if scope is None or not scope.leaves_out(path):
                yield from _walk(child.path, f"{path}/", scope, repository)
            continue
        database = _database_of(child) if repository is None and name.endswith(SIDE_FILES) else None
        if scope is None or scope.has_file(prefix + (database or name)):
            yield path, child, prefix + database if database else repository


def _database_of(file: os.DirEntry[str]) -> str | None:
    """The name of the database that this file is the log of, if there really is one beside it."""
    owners = [Path(file.path.removesuffix(ending)) for ending in SIDE_FILES if file.name.endswith(ending)]
    return next((path.name for path in owners if path.is_file() and not path.is_symlink() and engine_of(path)), None)
