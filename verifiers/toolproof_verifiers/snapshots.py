"""The content of a folder, free of the bytes that differ without meaning."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from toolproof_verifiers import limits
from toolproof_verifiers.contents import content_of
from toolproof_verifiers.databases.common import SIDE_FILES, engine_of
from toolproof_verifiers.model import WrongState
from toolproof_verifiers.repository import is_git_folder
from toolproof_verifiers.state.scope import Scope
from toolproof_verifiers.values import canonical, digest, to_json


def snapshot(
    folder: Path,
    only: Sequence[str] = (".",),
    without: Sequence[str] = (),
    *,
    budget: int = limits.VALUE_BYTES,
    env: Mapping[str, str] | None = None,
) -> dict[str, dict[str, Any]]:
    """Every file by its relative path, as `{format, digest, value, parts}`. It blocks.

    Two files have the same content when their digests are equal. `value` is what a `file` check reads, or
    `{table: rows}` for a database, or `{HEAD, refs, staged}` for a `.git` folder. Where that is an object, `parts`
    has a digest for each key. Values are kept up to `budget` characters in all; past it, a file has no `value`, or
    its `value` lacks some parts. Raises `WrongState` if there are too many files.
    """
    scope = Scope(only, without)
    entries: dict[str, dict[str, Any]] = {}
    env = {"PATH": os.environ.get("PATH", os.defpath)} if env is None else env
    left = budget

    def affordable(value: Any) -> bool:
        nonlocal left
        size = len(canonical(value))
        if size > min(left, budget // 4):
            return False
        left -= size
        return True

    for name in _walk(folder, scope):
        if len(entries) == limits.FILES:
            raise WrongState(f"there are more than the limit of {limits.FILES:,} files")
        try:
            content = content_of(folder, name, env)
        except FileNotFoundError:
            continue  # A live server has just removed it.
        entry: dict[str, Any] = {"format": content.format, "digest": content.digest}
        if content.parts is not None:
            parts = {part: mark for part, mark in content.parts.items() if scope.has_part(name, part)}
            kept = {part: value for part, value in content.value.items() if part in parts and affordable(value)}
            entry |= {"digest": digest(parts), "parts": parts, "value": kept}
        elif content.format != "bytes" and affordable(content.value):
            entry["value"] = content.value
        entries[to_json(name)] = entry
    return entries


def _walk(root: Path, scope: Scope) -> Iterator[str]:
    """Files, links and git folders. Links are not followed."""
    folders = ["."]
    for folder in folders:
        for path in sorted((root / folder).iterdir()) if (root / folder).is_dir() else []:
            name = path.relative_to(root).as_posix()
            if not path.is_symlink() and path.is_dir() and not is_git_folder(path):
                folders += [] if scope.leaves_out(name) else [name]
            elif scope.has_file(name) and not _is_side_file(path):
                yield name


def _is_side_file(path: Path) -> bool:
    owners = [Path(str(path).removesuffix(ending)) for ending in SIDE_FILES if path.name.endswith(ending)]
    return any(owner.is_file() and not owner.is_symlink() and engine_of(owner) for owner in owners)
