"""A snapshot of the files that must stay as they were."""

from typing import Any

from toolproof_verifiers.model import Check, CheckContext, WrongState
from toolproof_verifiers.paths import covers, relative
from toolproof_verifiers.snapshots import Scope, snapshot
from toolproof_verifiers.values import listed

_SAMPLE_BYTES = 512 * 1024
"""Content kept to show what changed. Whether something changed is told by digests, which cover everything."""


def read(check: Check, context: CheckContext) -> dict[str, Any]:
    only, without = _names(context, check.unchanged), _names(context, check.except_)
    return snapshot(context.state, only, without, budget=_SAMPLE_BYTES, env=context.env)


def refuse_idle_names(check: Check, context: CheckContext, before: dict[str, Any]) -> None:
    """Raises `WrongState` for a name that matches nothing, which is most likely misspelt."""
    for name in _names(context, check.unchanged):
        scope, path = Scope([name]), context.state / name
        if not (path.is_dir() and not path.is_symlink()) and not any(
            covers(name, file) or any(scope.has_part(file, part) for part in entry.get("parts", ()))
            for file, entry in before.items()
        ):
            raise WrongState(f"nothing matches {name}. To forbid a new file, write {{file: NAME, exists: false}}")


def without_repeats(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """`after` with only the digest of each file that is as it was."""
    return {
        path: {"digest": entry["digest"]} if before.get(path, {}).get("digest") == entry["digest"] else entry
        for path, entry in after.items()
    }


def _names(context: CheckContext, written: Any) -> list[str]:
    return [relative(context.state, name) for name in listed(written)]
