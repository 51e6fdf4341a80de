"""A solution from a trace: the calls that mattered, with their values bound to the results they came from."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from toolproof.authoring.values import Path, jmespath_of, leaves_of, mentions, portable
from toolproof.records.trace import Call

_PROSE = re.compile(r"message|memo|note$|comment|description|reason|summary|title|body|text|content|subject", re.I)
_ID_IN_TEXT = re.compile(r"(?<![\w.$/{-])(?=[\w-]*\d)[\w-]{2,}(?![\w}]|\.\w)")


class Drafter:
    """Reads one good run. Failed calls are left out, and so are reads that nothing came of."""

    def __init__(self, task: str, calls: Sequence[Call], variables: Mapping[str, str]) -> None:
        self._task, self._variables = task, variables
        self._calls = [call for call in calls if call.applied and call.real is not None]
        self._ids = _step_ids(self._calls)
        self._used: set[int] = set()

    def facts(self, answer: str) -> dict[str, str]:
        """What the answer says that came from a result and not from the task, each with how a solution writes it."""
        words = re.findall(r"[^\s\"'`*()\[\]{}]*[\w%]", answer)
        notable = [word.strip("$€£") for word in words if re.search(r"\d|@", word) or word[0].isupper()]
        whole = [str(value) for call in self._calls for _, value in _result_leaves(call) if len(str(value)) > 2]
        found: dict[str, str] = {}
        for fact in sorted({*notable, *(text for text in whole if len(text) <= 60)}, key=lambda f: (-len(f), f)):
            is_new = not mentions(self._task, fact) and not any(mentions(longer, fact) for longer in found)
            starts_a_sentence = re.search(rf"(^|[.!?:]\s+|\n\W*){re.escape(fact)}", answer) and fact not in whole
            if is_new and mentions(answer, fact) and not (fact.isalpha() and starts_a_sentence):
                written = self._reference(fact, self._calls, loosely=True) or self._seen_in_text(fact)
                found |= {fact: written} if written else {}
        return found

    def steps(self, also: Sequence[Call] = ()) -> list[dict[str, Any]]:
        """The steps, as a scenario file has them. Call `facts` first, since the reads behind the answer stay too."""
        drafted: list[dict[str, Any]] = []
        for position, call in reversed(list(enumerate(self._calls))):
            if call.wrote or call.index in self._used or call in also:
                args = self._bound(call.forwarded or {}, self._calls[:position])
                free = [name for name, value in args.items() if call.wrote and self._is_free(name, value)]
                step = {"id": self._ids[call.index], "call": call.tool_id, "args": args, "free": free}
                drafted.insert(0, {key: value for key, value in step.items() if value})
        return drafted

    def _bound(self, value: Any, earlier: Sequence[Call]) -> Any:
        if isinstance(value, dict):
            return {key: self._bound(item, earlier) for key, item in value.items()}
        if isinstance(value, list):
            return [self._bound(item, earlier) for item in value]
        if value is None or isinstance(value, bool) or value in ("", 0, 1):
            return value
        if not mentions(self._task, str(value)) and (reference := self._reference(value, earlier)):
            return reference
        if not isinstance(value, str):
            return value

        def bind(found: re.Match[str]) -> str:
            return (not mentions(self._task, found[0]) and self._reference(found[0], earlier, True)) or found[0]

        for word in (value, *_ID_IN_TEXT.findall(value)):
            if not mentions(self._task, word):
                self._seen_in_text(word, earlier)
        return _ID_IN_TEXT.sub(bind, portable(value, self._variables))

    def _reference(self, value: Any, calls: Sequence[Call], loosely: bool = False) -> str | None:
        """`${steps...}` for the latest result that holds the value and didn't merely echo it."""
        for call in reversed(calls):
            if not any(given == value for _, given in leaves_of(call.forwarded)):
                for path, found in _result_leaves(call):
                    if found == value or (loosely and _spelt(found) == value):
                        self._used.add(call.index)
                        return f"${{steps.{self._ids[call.index]}{jmespath_of(path, after_name=True)}}}"
        return None

    def _seen_in_text(self, word: str, calls: Sequence[Call] | None = None) -> str | None:
        """A value inside a result's prose can't be bound, but the read that showed it must stay."""
        for call in self._calls if calls is None else calls:
            if call.real and mentions(call.real.text, word) and not mentions(json.dumps(call.forwarded), word):
                self._used.add(call.index)
                return str(portable(word, self._variables))
        return None

    def _is_free(self, name: str, value: Any) -> bool:
        """Wording that the agent chose itself."""
        is_own = isinstance(value, str) and "${" not in value and not mentions(self._task, value.strip(" \n."))
        return is_own and _PROSE.search(name) is not None


def _step_ids(calls: Sequence[Call]) -> dict[int, str]:
    ids: dict[int, str] = {}
    for call in calls:
        stem = re.sub(r"[^A-Za-z0-9_]+", "_", call.tool or "")
        names = (stem if number == 1 else f"{stem}_{number}" for number in range(1, len(calls) + 2))
        ids[call.index] = next(name for name in names if name not in ids.values())
    return ids


def _result_leaves(call: Call) -> Iterator[tuple[Path, Any]]:
    found = leaves_of(call.real.value if call.real else None)
    return ((path, value) for path, value in found if value is not None and not isinstance(value, bool))


def _spelt(value: Any) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
