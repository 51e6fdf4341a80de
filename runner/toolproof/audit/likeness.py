"""Compares a value with several samples of it, ignoring whatever already differs among the samples."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any

from toolproof.records.trace import ToolResult
from toolproof.text import quoted

TOKEN = re.compile(r"\w+(?:[:.+-]\w+)*|[^\w\s]")
"""A word or a sign. A timestamp or a UUID is one word, since its parts don't all differ each time."""


def portable(value: Any, variables: Mapping[str, str]) -> Any:
    """JSON-like data with `${state}` and `${trial}` in place of what they stood for, in keys too."""
    if isinstance(value, dict):
        return {portable(key, variables): portable(item, variables) for key, item in value.items()}
    if isinstance(value, list):
        return [portable(item, variables) for item in value]
    for name in ("state", "trial"):
        if isinstance(value, str) and variables.get(name):
            value = value.replace(variables[name], f"${{{name}}}")
    return value


def unlike(samples: Sequence[Any], value: Any, place: str = "") -> str | None:
    """The first way in which `value` leaves what all the samples have in common, if there is one."""
    if any(value == sample for sample in samples):
        return None
    if all(isinstance(each, dict) for each in (*samples, value)):
        return _unlike_object(samples, value, place)
    if all(isinstance(each, list) for each in (*samples, value)):
        return _unlike_list(samples, value, place)
    if all(isinstance(each, str) for each in (*samples, value)):
        return _unlike_text(samples, value, place)
    varies = any(sample != samples[0] for sample in samples) and type(value) in map(type, samples)
    return None if varies else _instead(place, value, samples[0])


def _unlike_object(samples: Sequence[dict[str, Any]], value: dict[str, Any], place: str) -> str | None:
    common = dict.fromkeys(key for key in samples[0] if all(key in sample for sample in samples))
    for key in common:
        inner = f"{place}.{key}" if place else key
        if key not in value:
            return f"{inner} is missing"
        if found := unlike([sample[key] for sample in samples], value[key], inner):
            return found
    # What remains is filed under generated names.
    *others, extra = [{key: each[key] for key in each if key not in common} for each in (*samples, value)]
    if extra and not any(others):
        return f"{place}{'.' if place else ''}{next(iter(extra))} is extra"
    return unlike([list(each.values()) for each in others], list(extra.values()), place)


def _unlike_list(samples: Sequence[list[Any]], value: list[Any], place: str) -> str | None:
    """In any order, since neither a table nor a folder promises one."""
    if len({len(sample) for sample in samples}) > 1:
        return None
    if len(value) != len(samples[0]):
        return f"{place or 'the list'} has {len(value)} items instead of {len(samples[0])}"
    *samples, value = _in_one_order(samples, value)
    rows = enumerate(zip(zip(*samples, strict=True), value, strict=True))
    odd = [(at, column, item) for at, (column, item) in rows if unlike(column, item)]
    spare = [item for _, _, item in odd]
    for at, column, item in odd:
        fitting = next((index for index, other in enumerate(spare) if not unlike(column, other)), None)
        if fitting is None:
            return unlike(column, item, f"{place}[{at}]")
        del spare[fitting]
    return None


def _in_one_order(samples: Sequence[list[Any]], value: list[Any]) -> list[list[Any]]:
    """All in the order of the first. An item is known by those of its words that every sample has somewhere."""
    lists = [*samples, value]
    words = [[TOKEN.findall(json.dumps(item, default=str)) for item in items] for items in lists]
    steady = set.intersection(*({word for item in each for word in item} for each in words[:-1]))
    keys = [[tuple(word for word in item if word in steady) for item in each] for each in words]
    ordered = []
    for items, own in zip(lists, keys, strict=True):
        places: dict[tuple[str, ...], deque[int]] = defaultdict(deque)
        for at, key in enumerate(own):
            places[key].append(at)
        partners = [places[key].popleft() if places[key] else None for key in keys[0]]
        rest = iter(sorted(at for left in places.values() for at in left))
        ordered.append([items[next(rest) if at is None else at] for at in partners])
    return ordered


def _unlike_text(samples: Sequence[str], value: str, place: str) -> str | None:
    """Rows that a server prints as text are compared as rows."""
    *parsed, own = [ToolResult.of(text).value if text[:1] == "[" else None for text in (*samples, value)]
    if all(isinstance(each, list) for each in (*parsed, own)):
        return unlike(parsed, own, place)
    *known, words = [TOKEN.findall(text) for text in (*samples, value)]
    if len({len(each) for each in known}) > 1:
        return None
    columns = list(zip(*known, strict=True))
    odd = (
        at
        for at, (seen, word) in enumerate(zip(columns, words, strict=False))
        if len({*seen}) == 1 != len({*seen, word})
    )
    first = next(odd, None if len(words) == len(columns) else min(len(words), len(columns)))
    if first is None:
        return None
    return _instead(place, _around(value, first), _around(samples[0], first))


def _around(text: str, word: int) -> str:
    starts = [match.start() for match in TOKEN.finditer(text)]
    start = starts[word - 6] if word > 12 else 0
    return f"...{text[start:]}" if start else text


def _instead(place: str, value: Any, usual: Any) -> str:
    return f"{place or 'it'} is {quoted(value, 90)} instead of {quoted(usual, 90)}"
