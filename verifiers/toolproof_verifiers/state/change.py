"""One difference between two versions of the state, and how to say it."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import Any, Literal

from pydantic import BaseModel

from toolproof_verifiers.redaction import redacted
from toolproof_verifiers.values import as_text, bounded, canonical, cut, shown

EXISTS = "exists"
"""The `field` of a file, folder, table or sheet that was created or deleted."""
DEFINITION = "definition"
"""The `field` of a table whose columns, indexes or triggers changed."""
DAMAGED = "damaged"
"""The `field` of a file that can no longer be read in its format. `after` says why."""
ORDER = "order"
"""The `field` of a resource that holds the same records in another order or layout."""


class Change(BaseModel, frozen=True, defer_build=True):
    """A record that was added or removed, or one field of a record that has a new value."""

    resource: str
    """A file, or `FILE:PART` for a table, sheet, collection or part of a git repository."""
    key: Any = None
    """What identifies the record: a primary key, an id, a cell or a ref. None for a line, or a row without one."""
    field: str | None = None
    """None when the whole record was added or removed."""
    before: Any = None
    after: Any = None

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        """What happened to the record."""
        return "changed" if self.field is not None else "added" if self.before is None else "removed"

    @property
    def record(self) -> Any:
        """The record that was added or removed."""
        return self.before if self.kind == "removed" else self.after

    def clipped(self, width: int = 2000) -> "Change":
        """A copy that is small enough to store. Long values keep the part in which they differ."""

        def small(value: Any) -> Any:
            return (
                {k: bounded(v, width) for k, v in value.items()} if isinstance(value, dict) else bounded(value, width)
            )

        before, after = self.before, self.after
        if len(as_text(before)) > width or len(as_text(after)) > width:
            before, after = map(small, differing_parts(before, after))
        return self.model_copy(update={"before": before, "after": after})


def differing_parts(one: Any, other: Any) -> tuple[Any, Any]:
    """Two texts from shortly before their first difference, or two lists without their common items."""
    if isinstance(one, str) and isinstance(other, str):
        one, other = redacted(one), redacted(other)
        start = sum(1 for _ in takewhile(bool, map(eq, one, other))) - 20
        return (f"...{one[start:]}", f"...{other[start:]}") if start > 20 else (one, other)
    if isinstance(one, list) and isinstance(other, list):
        lost, gained = without(one, other), without(other, one)
        return (lost, gained) if lost or gained else (one, other)
    return one, other


def without(items: list[Any], others: list[Any]) -> list[Any]:
    """The items that are left when each of `others` cancels one that equals it."""
    spare, left = Counter(map(canonical, others)), []
    for item in items:
        spare[text := canonical(item)] -= 1
        if spare[text] < 0:
            left.append(item)
    return left


def main_changes(changes: Sequence[Change]) -> list[Change]:
    """The changes without the records of each file, table or sheet that was itself created or deleted."""
    whole = {change.resource: change for change in changes if change.field == EXISTS and change.key is None}
    return [c for c in changes if (whole.get(c.resource.partition(":")[0]) or whole.get(c.resource, c)) is c]


def name_of(change: Change) -> str:
    """The record in a few words, such as `shop.db:orders 17`."""
    key = ", ".join(map(as_text, change.key)) if isinstance(change.key, list) else as_text(change.key)
    return change.resource if change.key is None else f"{change.resource} {cut(key, 80)}"


def describe_change(change: Change, width: int = 160) -> str:
    """One phrase, such as `shop.db:orders 17: status was "open", is now "paid"`."""
    name, before, after = name_of(change), change.before, change.after
    if change.field is None:
        return f"{change.resource}: {'gained' if change.kind == 'added' else 'lost'} {_record(change, width)}"
    if change.field == EXISTS and change.key is None and isinstance(after, bool):
        return f"{name} was {'created' if after else 'deleted'}"
    if change.field == ORDER and before is after is None:
        return f"{name} was reordered"
    if isinstance(before, list) and isinstance(after, list):
        moved = (("lost", without(before, after)), ("gained", without(after, before)))
        parts = [f"{verb} {shown(items, width)}" for verb, items in moved if items]
        return f"{name}: {change.field} {' and '.join(parts) or 'was reordered'}"
    if change.field == DAMAGED and change.key is None:
        return str(after)
    before, after = differing_parts(before, after)
    place = name if change.field == "value" else f"{name}: {change.field}"
    return f"{place} was {shown(before, width // 2)}, is now {shown(after, width // 2)}"


def _record(change: Change, width: int) -> str:
    record = change.record
    keyed = change.key is None or (
        isinstance(record, dict) and (isinstance(change.key, list) or change.key in record.values())
    )
    return shown(record if keyed else {as_text(change.key): record}, width)
