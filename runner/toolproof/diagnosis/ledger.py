"""A trial's changes in a form that can be held against another trial's, each with the calls that made it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from toolproof.diagnosis.values import meaning
from toolproof.records.effects import Effects
from toolproof_verifiers.state.change import Change, without
from toolproof_verifiers.state.volatile import steady
from toolproof_verifiers.values import as_number, as_text, canonical


class Write(NamedTuple):
    """What one call did to one field, or to one whole record."""

    call: int
    before: Any
    after: Any

    @property
    def amount(self) -> Decimal | None:
        """What it added to a number."""
        before, after = as_number(self.before), as_number(self.after)
        return None if before is None or after is None else after - before

    def is_like(self, other: "Write") -> bool:
        """Returns whether two writes set the same value, or add the same amount."""
        return meaning(self.after) == meaning(other.after) or (self.amount is not None and self.amount == other.amount)


class Ledger:
    """The net changes of one trial and those of each call, without the trial's own paths and time."""

    def __init__(self, effects: Effects, variables: Mapping[str, str]) -> None:
        def portable(changes: Sequence[Change]) -> list[Change]:
            return list(by_item(steady(changes, variables, effects.at)))

        self.net = portable(effects.net)
        self.calls = {index: portable(changes) for index, changes in sorted(effects.calls.items())}
        self._history: dict[Hashable, list[tuple[int, Change]]] = defaultdict(list)
        for index, changes in self.calls.items():
            for change in changes:
                self._history[identity(change)].append((index, change))
                if change.key is not None and change.field is None:
                    self._history[_content(change)].append((index, change))

    @property
    def everything(self) -> list[Change]:
        """The net changes, then every call's."""
        return [*self.net, *(change for changes in self.calls.values() for change in changes)]

    def writes(self, change: Change, field: str | None) -> list[Write]:
        """Returns each call's write to a field of the change's record, in order; without a field, to the record.

        A key is guessed anew for each diff, so a record that is not found by its key is looked for by its content.
        """
        found = []
        for index, each in self._history.get(identity(change)) or self._history.get(_content(change), []):
            if each.field == field:
                found.append(Write(index, each.before, each.after))
            elif each.field is None and field is not None:
                found.append(Write(index, value_at(each.before, field), value_at(each.after, field)))
        return found

    def writers(self, resource: str) -> list[int]:
        """Returns the calls that changed a resource."""
        return [index for index, changes in self.calls.items() if any(c.resource == resource for c in changes)]


def identity(change: Change) -> Hashable:
    """Returns what is equal for changes to the same record."""
    return _content(change) if change.key is None else (change.resource, canonical(change.key))


def _content(change: Change) -> Hashable:
    return change.resource, change.field, None if change.field else canonical(change.record)


def by_item(changes: Sequence[Change]) -> Iterator[Change]:
    """Yields the changes with each item that a list gained or lost as a record of its own."""
    for change in changes:
        before, after = change.before, change.after
        if change.key is not None and change.field and isinstance(before, list) and isinstance(after, list):
            resource = f"{change.resource}[{as_text(change.key)}].{change.field}"
            moved = [Change(resource=resource, before=item) for item in without(before, after)]
            moved += [Change(resource=resource, after=item) for item in without(after, before)]
            yield from moved or [change]
        else:
            yield change


def fields_of(record: Any, prefix: str = "") -> dict[str, Any]:
    """Returns a record's values by field, with nested ones named like `address.city`. A plain value has the name ""."""
    if not isinstance(record, dict) or not record:
        return {prefix: record}
    nested = (fields_of(value, f"{prefix}.{name}" if prefix else name) for name, value in record.items())
    return {name: value for each in nested for name, value in each.items()}


def value_at(record: Any, field: str) -> Any:
    """Returns one field of a record, or None."""
    return fields_of(record).get(field)
