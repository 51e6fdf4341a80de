"""The content of a state folder, in a form that can be compared between trials."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from toolproof.audit.likeness import portable
from toolproof.running.scratch import ScratchTrial
from toolproof_verifiers import WrongState, snapshot
from toolproof_verifiers.repository import git_in, is_git_folder


def picture(trial: ScratchTrial) -> dict[str, Any]:
    """Returns the content of the state that a trial left."""
    return _cached(trial.state, tuple(trial.result.variables.items()))


def portable_in(trial: ScratchTrial, value: Any) -> Any:
    """Returns a value of a trial with `${state}` and `${trial}` in place of what they stood for."""
    return portable(value, trial.result.variables)


@lru_cache(16)
def _cached(folder: Path, variables: tuple[tuple[str, str], ...]) -> dict[str, Any]:
    return picture_of(folder, dict(variables))


def picture_of(folder: Path, variables: Mapping[str, str]) -> dict[str, Any]:
    """Each file and empty folder by its path. Empty if there are too many files to look at."""
    try:
        entries = snapshot(folder)
    except WrongState:
        return {}
    picture: dict[str, Any] = dict.fromkeys(_empty_folders(folder), "an empty folder")
    for path, entry in entries.items():
        value = entry.get("value")
        if entry["format"] == "git":
            value = {**(value or {}), "history": _history(folder, path)}
        # The digest covers what the value leaves out, but it can't be freed of this trial's paths.
        picture[path] = {"content": value, "digest": entry["digest"] if portable(value, variables) == value else ""}
    found: dict[str, Any] = portable(picture, variables)
    return found


def _history(folder: Path, repository: str) -> list[str]:
    """A commit's hash differs from run to run, so it says nothing of the files or the message."""
    with git_in(folder, repository, {"PATH": os.environ.get("PATH", os.defpath)}) as git:
        return git("log", "--all", "--topo-order", "-z", "--max-count=200", "--format=%D %B %an %T").stdout.split("\0")


def _empty_folders(root: Path) -> list[str]:
    found = []
    for folder, folders, files in os.walk(root):
        if not folders and not files and Path(folder) != root:
            found.append(Path(folder).relative_to(root).as_posix())
        folders[:] = [name for name in folders if not is_git_folder(Path(folder, name))]
    return found
