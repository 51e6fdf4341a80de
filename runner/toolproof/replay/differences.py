"""Compares a stored call with today's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from toolproof.audit.differences import value_difference
from toolproof.errors import suggest
from toolproof.gateway.validation import argument_problems
from toolproof.records.trace import Call, Tool
from toolproof.text import first_few, shorten
from toolproof_verifiers.state.volatile import without_times


@dataclass(frozen=True)
class CallDifference:
    """One way in which today differs."""

    kind: str
    message: str


def changed_contract(stored: Call, then: Tool | None, today: Sequence[Tool]) -> CallDifference | None:
    """Returns how today's listing breaks the call. A server may drop an unknown parameter without a word."""
    now = next((tool for tool in today if tool.name == stored.tool), None)
    if now is None:
        return CallDifference(
            "tool_removed", f"the tool is gone. {suggest(stored.tool or '', (tool.name for tool in today))}"
        )
    if then is None or not stored.applied:
        return None
    sent, old, new = stored.forwarded or {}, _parameters(then), _parameters(now)
    for name in (name for name in sent if name in old and name not in new):
        added = ", ".join(f"'{each}'" for each in new if each not in old)
        return CallDifference("parameter", f"the parameter '{name}' is gone" + (f"; new: {added}" if added else ""))
    known = {(problem.kind, problem.field) for problem in argument_problems(then, sent)}
    for problem in (each for each in argument_problems(now, sent) if (each.kind, each.field) not in known):
        return CallDifference(
            "parameter", f"its arguments no longer fit the schema: {problem.field}: {problem.message}"
        )
    return None


def _parameters(tool: Tool) -> list[str]:
    listed = tool.input_schema.get("properties") if isinstance(tool.input_schema, dict) else None
    return list(listed) if isinstance(listed, dict) else []


def changed_status(stored: Call, today: Call) -> CallDifference | None:
    """Returns the drift if the server accepted the call then and rejects it now, or the reverse."""
    if today.status == stored.status:
        return None
    if today.applied:
        return CallDifference("accepted", "it was rejected in the run, and is now carried out")
    said = shorten(today.delivered.text, 200) if today.delivered else "the server broke"
    return CallDifference("rejected", f"it now fails: {said}")


def changed_reply(stored: Any, today: Sequence[Any]) -> CallDifference | None:
    """Ignores the clock, fields that have been added, and whatever differs among today's replies."""
    stored = without_times(stored)
    found = value_difference("the reply", [_within(without_times(reply), stored) for reply in today], stored, back=True)
    return CallDifference("reply", f"its reply has changed: {_lost_fields(stored, today) or found}") if found else None


def _lost_fields(stored: Any, today: Sequence[Any]) -> str | None:
    """Names the fields that the stored reply has and none of today's do. Those are what break a caller."""
    then, now = _fields(stored), [_fields(without_times(reply)) for reply in today]
    # Keys that differ among today's replies are generated ids, and what is inside an empty list is unknown.
    steady = [place for place in then if all(place in each and each[place] == now[0][place] for each in now)]
    lost = [f"'{place}{name}'" for place in steady if now for name in then[place] if name not in now[0][place]]
    if not lost:
        return None
    return f"the field {lost[0]} is gone" if len(lost) == 1 else f"the fields {first_few(lost, 5)} are gone"


def _fields(value: Any, place: str = "", found: dict[str, dict[str, None]] | None = None) -> dict[str, dict[str, None]]:
    """Returns the keys of the objects at each place, such as `rows[].`."""
    found = {} if found is None else found
    if isinstance(value, dict):
        found.setdefault(place, {}).update(dict.fromkeys(value))
        for key, item in value.items():
            _fields(item, f"{place}{key}.", found)
    elif isinstance(value, list):
        for item in value:
            _fields(item, f"{place[:-1]}[]." if place else "", found)
    return found


def _within(today: Any, stored: Any) -> Any:
    """Today's reply without the fields that the stored one lacks. A new record among records is no new field."""
    if isinstance(today, dict) and isinstance(stored, dict) and stored and stored.keys() <= today.keys():
        records = all(isinstance(item, dict) for item in today.values())
        return {key: _within(item, stored.get(key)) for key, item in today.items() if key in stored or records}
    if isinstance(today, list) and isinstance(stored, list) and len(today) == len(stored):
        return [_within(item, was) for item, was in zip(today, stored, strict=True)]
    return today
