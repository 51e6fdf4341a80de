"""Reads what an `unchanged` check stored in the first release: for each file, digests and a sample of its content."""

from typing import Any

from toolproof_verifiers.state.change import EXISTS, Change
from toolproof_verifiers.state.records import diff_grid, diff_values


def stored_changes(before: dict[str, Any], after: dict[str, Any]) -> list[Change]:
    """The changes between two stored listings. Digests decide whether there are any; the samples say which."""
    found = []
    for path in sorted(before.keys() | after.keys()):
        old, new = before.get(path), after.get(path)
        if old is None or new is None:
            found.append(Change(resource=path, field=EXISTS, before=bool(old), after=bool(new)))
        elif old["digest"] != new["digest"]:
            whole = Change(resource=path, field="content", before=old["digest"], after=new["digest"])
            found += _sampled(path, old, new) or [whole]
    return found


def _sampled(path: str, old: dict[str, Any], new: dict[str, Any]) -> list[Change]:
    if old["format"] != new["format"] or "value" not in old or "value" not in new:
        return []
    if "parts" not in old or "parts" not in new:
        return diff_values(path, old["value"], new["value"])
    found = []
    for part in old["parts"] | new["parts"]:
        resource, marks = f"{path}:{part}", (old["parts"].get(part), new["parts"].get(part))
        if None in marks:
            found.append(Change(resource=resource, field=EXISTS, before=bool(marks[0]), after=bool(marks[1])))
        elif marks[0] != marks[1]:
            known = part in old["value"] and part in new["value"]
            compare = diff_grid if old["format"] == "xlsx" else diff_values
            rows = compare(resource, old["value"][part], new["value"][part]) if known else []
            found += rows or [Change(resource=resource, field="content", before=marks[0], after=marks[1])]
    return found
