"""Prepares changes for display: what a call changed, and how a failed check's value differs from the expected one."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from toolproof.records.result import Observed
from toolproof_verifiers.judging import judge
from toolproof_verifiers.model import Trajectory, Verdict, VerifierError
from toolproof_verifiers.state.change import DAMAGED, EXISTS, ORDER, Change, differing_parts, name_of


@dataclass(frozen=True)
class ChangeRow:
    """A change as three texts. A side is empty where the record does not exist."""

    place: str
    before: str
    after: str


def as_json(value: Any) -> str:
    """Returns the value as one line of JSON, so that `"40"` can be told from `40`."""
    return json.dumps(value, ensure_ascii=False, default=str)


def contrasted(one: Any, other: Any, width: int) -> tuple[str, str]:
    """Returns two values as JSON. If one is longer than `width`, both start shortly before their first difference."""
    texts = as_json(one), as_json(other)
    if max(map(len, texts)) <= width:
        return texts
    first, second = differing_parts(*texts)
    return first, second


def change_row(change: Change, width: int) -> ChangeRow:
    """Returns the row for one change, whose two sides differ within their first `width` characters."""
    place = name_of(change)
    if change.field is None:
        record = as_json(change.record)
        return ChangeRow(place, "", record) if change.kind == "added" else ChangeRow(place, record, "")
    if change.key is None and change.field == EXISTS and isinstance(change.after, bool):
        return ChangeRow(place, "", "(created)") if change.after else ChangeRow(place, "(deleted)", "")
    if change.key is None and change.field == DAMAGED:
        return ChangeRow(place, "", f"({change.after})")
    if change.field == ORDER and change.before is change.after is None:
        return ChangeRow(place, "", "(the same, in another order)")
    place += "" if change.field == "value" else f": {change.field}"
    return ChangeRow(place, *contrasted(change.before, change.after, width))


def explained(verdicts: Sequence[Verdict], observations: Sequence[Observed]) -> list[Verdict]:
    """Returns the verdicts, each failed one with its `differences`.

    A run of the first release stored none, so they are worked out from what its checks observed.
    """
    seen = dict(enumerate(observations))
    return [_explained(verdict, seen[at]) if at in seen else verdict for at, verdict in enumerate(verdicts)]


def _explained(verdict: Verdict, seen: Observed) -> Verdict:
    if verdict.passed or verdict.differences or seen.after is None:
        return verdict
    try:
        again = judge(seen.check, seen.before, seen.after, Trajectory("", []))
    except VerifierError:
        return verdict
    found = {"reason": again.reason, "differences": again.differences}
    return verdict.model_copy(update=found) if again.differences else verdict


def sides_of(verdict: Verdict) -> tuple[str, str]:
    """Returns the names of the two sides of a verdict's differences."""
    return ("before", "after") if verdict.source == "unchanged" else ("expected", "found")


def compared(verdict: Verdict, width: int) -> tuple[str, str] | None:
    """Returns a check's expected and actual value, or None where they would not show the reader a difference.

    That is so when `differences` shows it better, and when a failed check's values are alike as far as they are stored.
    """
    if verdict.differences or verdict.expected is verdict.actual is None:
        return None
    if verdict.passed:
        return as_json(verdict.expected), as_json(verdict.actual)
    return None if verdict.expected == verdict.actual else contrasted(verdict.expected, verdict.actual, width)
