"""Paths under the state folder."""

import os
import re
from functools import lru_cache
from pathlib import Path

from toolproof_verifiers.model import VerifierError, WrongState


def relative(state: Path, written: str) -> str:
    """A path that a check names, from the state folder. One that is spelt to lie outside is the check's mistake."""
    for root in (state.absolute(), state.resolve()):
        path = Path(os.path.normpath(root / written))
        if path.is_relative_to(root):
            return path.relative_to(root).as_posix()
    raise VerifierError(f"{written} is outside the state folder. Read it with a command or python check")


def inside(state: Path, written: str) -> Path:
    """The real path of something that exists. A link that leads outside is the state's fault."""
    name = relative(state, written)
    path = Path(os.path.realpath(state / name))
    if not path.is_relative_to(state.resolve()):
        raise WrongState(f"{name} is a link that leads out of the state folder")
    if not path.exists():
        raise WrongState(f"{name} does not exist", missing=not (state / name).is_symlink())
    return path


def covers(glob: str, path: str) -> bool:
    """Whether a glob, or the same text taken literally, names this path or a folder above it."""
    return glob in (".", path) or path.startswith(f"{glob}/") or _pattern(glob).match(path) is not None


@lru_cache(maxsize=512)
def _pattern(glob: str) -> re.Pattern[str]:
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    pieces = re.split(r"(\*\*/|\*\*|\*|\?)", glob)
    return re.compile("".join(wildcards.get(piece) or re.escape(piece) for piece in pieces) + r"(?:/|\Z)", re.DOTALL)
