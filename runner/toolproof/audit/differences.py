"""Compares one run with several runs of the solution, ignoring whatever already differs among those."""

from collections.abc import Sequence
from typing import Any

from toolproof.records.trace import ToolResult
from toolproof_verifiers.state.change import ORDER, Change, describe_change, main_changes, without
from toolproof_verifiers.state.records import diff_values
from toolproof_verifiers.state.volatile import VARIES, Mask
from toolproof_verifiers.values import canonical, leaves


def state_difference(samples: Sequence[Sequence[Change]], changes: Sequence[Change]) -> str | None:
    """Returns the first way in which `changes` are not those that every sample made, if there is one."""
    first, *others, own = (
        [change.model_dump() for change in each if change.field != ORDER] for each in _masked([*samples, changes])
    )

    def unshared(other: list[Any]) -> list[Change]:
        return [Change(**each) for each in (*without(other, first), *without(first, other))]

    unsteady = {_place(change) for other in others for change in unshared(other)}
    found = main_changes([change for change in unshared(own) if _place(change) not in unsteady])
    if not found:
        return None
    phrase = describe_change(found[0])
    return f"unlike in the solution, {phrase}" if found[0].model_dump() in own else f"only in the solution, {phrase}"


def value_difference(name: str, samples: Sequence[Any], value: Any, *, back: bool = False) -> str | None:
    """Returns the first way in which `value` has changed from what the samples have in common, if there is one.

    With `back`, the value is the older one, and the change is worded from it to the samples.
    """
    if value in samples:
        return None
    wrapped = [[Change(resource=name, after=each)] for each in (*samples, value)]
    first, *others, own = (each[0].after for each in _masked(wrapped))
    unsteady = {_place(change) for other in others for change in diff_values(name, first, other)}
    changes = diff_values(name, own, first) if back else diff_values(name, first, own)
    found = [change for change in changes if change.field != ORDER and _place(change) not in unsteady]
    return "; ".join(map(describe_change, found[:2])) or None


def _place(change: Change) -> tuple[str, str | None]:
    return change.resource, change.field


def _masked(runs: Sequence[Sequence[Change]]) -> list[list[Change]]:
    """Returns the runs without their volatile values, which are learnt from all but the last, and with lists sorted."""
    names = [
        {name for c in run for name in (*leaves([c.before, c.after], keys=True), *(c.field or "").split("."))}
        for run in runs[:-1]
    ]
    steady = set.intersection(*names) if any(each != names[0] for each in names) else None

    def tidy(change: Change) -> Change:
        field = change.field
        if field and steady is not None:
            field = ".".join(part if part in steady else VARIES for part in field.split("."))
        before, after = (_comparable(value, steady) for value in (change.before, change.after))
        return change.model_copy(update={"field": field, "before": before, "after": after})

    tidied = [list(map(tidy, run)) for run in runs]
    masked = map(Mask.learn(tidied[:-1]).apply, tidied)
    return [[c.model_copy(update={"before": _sorted(c.before), "after": _sorted(c.after)}) for c in r] for r in masked]


def _comparable(value: Any, steady: set[str] | None) -> Any:
    """Returns the value with rows that were printed as text parsed, and what has a generated name under one name."""
    if isinstance(value, str) and value.startswith("[") and isinstance(rows := ToolResult.of(value).value, list):
        value = rows
    if isinstance(value, list):
        return [_comparable(item, steady) for item in value]
    if not isinstance(value, dict):
        return value
    items = {name: _comparable(item, steady) for name, item in value.items()}
    generated = [items.pop(name) for name in value if steady is not None and name not in steady]
    return items | {VARIES: generated} if generated else items


def _sorted(value: Any) -> Any:
    """Returns the value with every list sorted, since neither a table nor a folder promises an order."""
    if isinstance(value, dict):
        return {name: _sorted(item) for name, item in value.items()}
    return sorted(map(_sorted, value), key=canonical) if isinstance(value, list) else value
