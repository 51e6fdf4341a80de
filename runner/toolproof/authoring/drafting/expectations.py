"""Decides, for each value that a run wrote, whether a check demands it, a part of it, or nothing."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from toolproof.authoring.drafting.origins import WORD, Origins
from toolproof.authoring.drafting.wording import Wording, joined, keeping
from toolproof.records.secrets import REDACTED
from toolproof.records.tool_names import name_words
from toolproof.text import quoted
from toolproof_verifiers.expected_changes import LINES
from toolproof_verifiers.state.volatile import without_now, without_times
from toolproof_verifiers.values import as_text, leaves

GENERATED = re.compile(r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=[a-f]*\d)[0-9a-f]{20,}\b", re.I)
"""A UUID or a hash."""
_BOOKKEEPING = re.compile(
    r"(?:next|last|max)_?\w*id|\w*seq(?:uence)?|\w*counter|version|rev(?:ision)?|etag|order", re.I
)
_RELATIVE = re.compile(
    r"\b(?:today|tomorrow|yesterday|now|tonight|(?:next|this|last) \w+day"
    r"|(?:next|this) (?:week|month)|in \w+ (?:days|weeks))\b",
    re.I,
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d)?")


@dataclass
class Expectation:
    """What a check demands of one record or one call."""

    values: dict[str, Any] = field(default_factory=dict)
    where: dict[str, dict[str, Any]] = field(default_factory=dict)


class Expectations:
    """Turns the values of one run into demands that other right runs meet too, and keeps the doubts about them."""

    def __init__(self, origins: Origins, wording: Wording) -> None:
        self.origins, self._wording = origins, wording
        self.own_words: set[str] = set()
        """The values that the agent chose, and that another may choose otherwise."""
        self.doubts, self.notes = wording.doubts, wording.notes

    def of(
        self, place: str, values: Mapping[str, Any], beside: Any, before: Mapping[str, Any] | None = None
    ) -> Expectation:
        """Returns the demands on the fields of a record or a call. `before` has the old values of changed fields."""
        found, prose, earlier = Expectation(), dict[str, str](), dict[str, str]()
        for name, value in values.items():
            old = (before or {}).get(name)
            if isinstance(old, str) and isinstance(value, str) and " " in old.strip() and old.strip() in value:
                earlier[name], value = old, value.replace(old.strip(), "", 1).strip()
            if isinstance(value, list) and any(isinstance(item, dict) for item in value):
                found.where[name] = self._list(place, name, value)
            elif any(self._wording.is_own(name, leaf) for leaf in leaves(value)) or name in earlier:
                prose[name] = "\n".join(as_text(leaf) for leaf in leaves(value))
                self.own_words.update(leaf for leaf in leaves(value) if self._wording.is_own(name, leaf))
            elif isinstance(value, list) and value:
                found.where[name] = self._list(place, name, value)
            elif before is None and (phrase := self._wording.loose_phrase(value)):
                found.where[name] = {"matches": phrase}
            elif self._is_demanded(place, name, value, changed=before is not None):
                # A time of day may be written with or without its seconds and its zone.
                moment = isinstance(value, str) and len(value) > 10 and _DATE.match(value)
                if moment and len(moment[0]) > 10 and self.origins.of(value) == "agent":
                    found.where[name] = {"matches": f"^{moment[0][:10]}[T ]{moment[0][11:]}"}
                else:
                    found.values[name] = value
        patterns = self._wording.patterns(prose, [found.values, beside]) if prose else {}
        patterns |= {name: keeping(_ends(old), patterns[name]) for name, old in earlier.items()}
        found.where |= {name: {"matches": pattern} for name, pattern in patterns.items() if pattern}
        return found

    def of_text(self, place: str, lines: Sequence[str], replaced: Sequence[str]) -> Expectation:
        """Returns the demand on the new lines of a text. The words that they keep of the `replaced` ones must stay."""
        now = set(WORD.findall("\n".join(lines)))
        kept = [word for word in dict.fromkeys(WORD.findall("\n".join(replaced))) if word in now and len(word) > 3][:12]
        self.own_words.update(line for line in lines if self.origins.of(line) != "server")
        pattern = keeping(kept, self._wording.patterns({LINES: "\n".join(lines)}, [place, kept])[LINES])
        pattern = joined([pattern, self._wording.given_words("\n".join(lines))])
        return Expectation(where={LINES: {"matches": pattern}} if pattern else {})

    def _list(self, place: str, name: str, items: list[Any]) -> dict[str, Any]:
        """Returns the comparisons on a list, whose order is free."""

        def demanded(item: Any) -> Any:
            if isinstance(item, dict):
                return {
                    key: value
                    for key, value in item.items()
                    if not is_new_id(key, value, self.origins) and whole(key, value)
                }
            return item if whole(name, item) else {}

        def whole(key: str, value: Any) -> bool:
            own = [leaf for leaf in leaves(value) if self._wording.is_own(key, leaf)]
            self.own_words.update(own)
            return not own and all(self._is_demanded(place, key, leaf, changed=False) for leaf in leaves(value))

        kept = list(map(demanded, items))
        if kept == items and not any(isinstance(item, dict) for item in items):
            return {"unordered": items}
        parts = [item for item in kept if item not in ({}, [], "", None)]
        pattern = joined(self._prose_in(item, [place, part]) for item, part in zip(items, kept, strict=True))
        rules = {"count": len(items), "contains": parts, "matches": pattern}
        return {key: rule for key, rule in rules.items() if rule}

    def _prose_in(self, item: Any, beside: Any) -> str | None:
        """Returns the pattern for the fields of a list's item that are in the agent's own words."""
        prose = {
            key: "\n".join(map(as_text, leaves(value)))
            for key, value in (item.items() if isinstance(item, dict) else ())
            if any(self._wording.is_own(key, leaf) for leaf in leaves(value))
        }
        return joined(self._wording.patterns(prose, beside).values()) if prose else None

    def _is_demanded(self, place: str, name: str, value: Any, *, changed: bool) -> bool:
        last = name.rpartition(".")[2]
        if value is None or isinstance(value, bool) or value in ("", [], {}):
            return changed or isinstance(value, bool)
        origin, text = self.origins.of(value), as_text(value)
        if REDACTED in text or (origin != "task" and _BOOKKEEPING.fullmatch(last) and origin == "server"):
            return False
        if origin in ("task", "result") and without_now(value, time.time()) == value:
            return True
        if origin == "server":
            return not GENERATED.search(text) and without_times(value, last) == value
        if _DATE.search(text) or without_now(value, time.time()) != value:
            return origin == "task" or self._is_fixed_date(place, name, value)
        if not isinstance(value, str) or not re.search(r"[^\W\d_]", value):
            return True
        if self.origins.echoes_task(value) or self.origins.is_customary(value):
            return True
        if changed or self.origins.echoes_task(" ".join(name_words(last))):
            chosen = f"the agent chose {quoted(value, 60)} for {name} of {place}, which the task doesn't give"
            self.doubts.append(f"{chosen}, and the checks demand it. Say it in the task")
            return True
        self.own_words.add(value)
        return False

    def _is_fixed_date(self, place: str, name: str, value: Any) -> bool:
        """Whether a date that the agent wrote will be the right one next month too."""
        relative, is_now = _RELATIVE.search(self.origins.task), without_now(value, time.time()) != value
        if relative and not (is_now and relative[0].lower() == "now"):
            moves = f"{name} of {place} depends on the day of the run, as the task says {quoted(relative[0])}"
            self.doubts.append(f"{moves}, so it is not checked. Give the date in the task")
        if relative or is_now:
            self.own_words.add(as_text(value))
        return not (relative or is_now)


def _ends(text: str) -> list[str]:
    return [" ".join(part) for part in (text.split()[:6], text.split()[-6:])]


def is_new_id(name: str, value: Any, origins: Origins) -> bool:
    """Whether a field of a new record is its own id, which the task leaves open."""
    return name.lower() in ("id", "_id", "uuid", "uid", "rowid") and not (
        isinstance(value, str) and origins.in_task(value)
    )
