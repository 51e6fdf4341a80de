"""Keeps a folder to one run, and to one writer at a time."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from toolproof.errors import InputError


def refuse_occupied(path: Path) -> None:
    """Raises `InputError` unless the path is new or empty, so that a new run overwrites nothing."""
    if (path / "manifest.json").exists():
        raise InputError(
            f"{path} already holds a run. Choose another --out, or go on with: toolproof run --resume {path}"
        )
    if path.is_file() or (path.is_dir() and any(entry.name != ".lock" for entry in path.iterdir())):
        raise InputError(f"{path} is not empty. Choose a new folder for --out")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds the folder's lock, or raises `InputError` if another run has it. The lock ends with the process."""
    path.mkdir(parents=True, exist_ok=True)
    with (path / ".lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another run is using {path}") from None
        yield
