"""Changes, and what a check saw of the state, as data for the page."""

from collections.abc import Sequence
from typing import Any

from toolproof.records.result import Observed
from toolproof.reports.changes import as_json, change_row
from toolproof.reports.html.clipping import clipped
from toolproof_verifiers.judging import changes_seen
from toolproof_verifiers.state.change import Change
from toolproof_verifiers.state.records import diff_values
from toolproof_verifiers.tables import Table

MOST_CHANGES = 50
"""Rows in one table of changes."""
_ALIKE = 160
"""Two values longer than this are shown from their first difference."""


def change_table(changes: Sequence[Change], most: int, omitted: int = 0) -> dict[str, Any] | None:
    """Returns the first changes as rows of place, before and after, and how many more there are."""
    rows = [change_row(change, _ALIKE) for change in changes[:MOST_CHANGES]]
    cells = [[clipped(text, most) for text in (row.place, row.before, row.after)] for row in rows]
    return {"rows": cells, "more": len(changes) - len(rows) + omitted} if rows else None


def state(seen: Observed, most: int) -> dict[str, Any] | None:
    """Returns a check's definition, the value that it saw at the end, and how that had changed since the start."""
    check, before, after = seen.check, seen.before, seen.after
    if after is None or after.error:
        return None
    shown: dict[str, Any] = {
        "source": clipped(as_json(check.model_dump(exclude_unset=True, exclude={"name", "severe"})), most)
    }
    if after.verdicts:
        return shown | {"after": "(too large to store)"}
    if after.problem or check.source != "unchanged":
        value = after.value if isinstance(after.value, str) else as_json(after.value)
        shown["after"] = clipped(f"({after.problem})" if after.problem else value, most)
    if before is None or before.problem or before.verdicts or after.problem:
        return shown
    if check.source == "unchanged":
        changes = changes_seen(before, after)
    else:
        old, new = (Table(**one.value).objects() if check.sql else one.value for one in (before, after))
        changes = diff_values(check.file or check.source, old, new)
    return shown | {"compared": True, "changes": change_table(changes, most, after.omitted)}
