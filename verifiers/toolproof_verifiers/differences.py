"""The rows, fields and lines in which a found value departs from the expected one."""

from typing import Any

from toolproof_verifiers.state.change import Change
from toolproof_verifiers.state.records import diff_values
from toolproof_verifiers.state.volatile import map_values
from toolproof_verifiers.values import as_number, as_text, leaves, same_value, shown


def differences(resource: str, expected: Any, found: Any, columns: list[str] | None = None) -> list[Change]:
    """The changes from `expected` to `found`, by a comparison's equality: 40 is no different from "40".

    `columns` names the cells of rows that are lists. Two plain values have no differences beyond themselves.
    """
    if isinstance(found, str) and isinstance(expected, list):
        found = [line.strip() for line in found.split("\n") if line.strip()]
    if type(expected) is not type(found) or not (isinstance(found, list | dict) or "\n" in as_text(found)):
        return []
    if columns and isinstance(found, list):
        expected, found = ([_named(row, columns) for row in rows] for rows in (expected, found))
    spellings = {_loose(leaf): leaf for leaf in leaves(found)}

    def as_found(leaf: Any) -> Any:
        other = spellings.get(_loose(leaf), leaf)
        return other if same_value(leaf, other) else leaf

    changes = diff_values(resource, *(map_values(value, as_found, keys=False) for value in (expected, found)))
    return [change for change in changes if change.field is None or not same_value(change.before, change.after)]


def _named(row: Any, columns: list[str]) -> Any:
    fits = isinstance(row, list) and len(row) == len(set(columns)) == len(columns)
    return dict(zip(columns, row, strict=True)) if fits else row


def _loose(leaf: Any) -> Any:
    """Equal for values that `same_value` may call equal."""
    return as_number(leaf) if as_number(leaf) is not None else as_text(leaf).strip()


def summary(changes: list[Change]) -> str:
    """The first differences as one phrase."""

    def phrase(change: Change) -> str:
        if change.field is None:
            return f"{'not expected' if change.kind == 'added' else 'missing'} {shown(change.record, 120)}"
        where = change.field if change.key is None else f"{change.field} of {shown(change.key, 40)}"
        return f"{where} is {shown(change.after)}, expected {shown(change.before)}"

    more = f" (and {len(changes) - 2} more)" if len(changes) > 2 else ""
    return ", ".join(map(phrase, changes[:2])) + more
