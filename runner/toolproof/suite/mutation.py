"""A plausible wrong value in place of a right one."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from toolproof.suite.variables import VARIABLE
from toolproof_verifiers.values import leaves

_MINUTES = r"(?<=\d\d:)[0-4]\d(?=:\d\d)"
_PARTS = (
    _MINUTES,
    r"(?<![A-Za-z\d])\d+(?![A-Za-z\d])",
    r"(?<=')[^'\s][^']*(?=')",
    r"\d+",
    r"[^\W\d_]+(?=\.\w+$)",
    r"\w+",
)
"""What to alter in text, the likeliest slip first: minutes, a number, quoted text, digits, a file's stem, a word."""
_KEPT = re.compile(rf"{VARIABLE.pattern}|\w+://[^/\s]*")
"""Variables stay whole, and no mistake sends a call to another host or port."""
_CODE = re.compile(r"[A-Za-z]+[-_]?\d+")
_NAME = re.compile(r"[\w -]{1,64}|[\w.+-]+@[\w.-]+")
"""What may name a record. A host, a path or a URL does not."""
MOST_LOOK_ALIKES = 3


def another_value(value: Any) -> Any:
    """A value of the same type that differs in one small place. Variables in text are left whole."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    if isinstance(value, list):
        return [*value[:-1], another_value(value[-1])] if value else ["other"]
    if isinstance(value, dict):
        last = next(reversed(value), "other")
        return value | {last: another_value(value.get(last))}
    return _another_text(value) if isinstance(value, str) else "other"


def other_values(value: Any, seen: Any, used: Collection[Any] = ()) -> list[Any]:
    """`another_value`, then more for a server that refuses it: the number or letter before, and like ids in `seen`.

    Ids in `used` come last, since a call that names one thing twice is apt to fail for that reason alone.
    """
    if isinstance(value, list) and value:
        shorter = [value[:-1]] if value[1:] else []
        return [[*value[:-1], other] for other in other_values(value[-1], seen, used)] + shorter
    if isinstance(value, dict) and value:
        last = next(reversed(value))
        return [value | {last: other} for other in other_values(value[last], seen, used)]
    others, alike = [another_value(value)], []
    if isinstance(value, int | float) and not isinstance(value, bool):
        others.append(value - 1)
    if isinstance(value, str) and re.fullmatch("[A-Za-z]", value):
        others.append(chr(ord(value) + (1 if value in "Aa" else -1)))
    if type(value) is int or (isinstance(value, str) and _NAME.fullmatch(value)):
        peers = (each for each in _peers(value, seen) if type(each) is type(value) and _NAME.fullmatch(str(each)))
        alike = [each for each in dict.fromkeys([*peers, *_same_shape(value, seen)]) if each not in (value, *others)]
    unused = [each for each in alike if each not in used][:MOST_LOOK_ALIKES]
    others += unused + [each for each in alike if each in used][:MOST_LOOK_ALIKES]
    return sorted(others, key=lambda each: each in used)


def _peers(value: str | int, data: Any) -> Iterator[Any]:
    """Finds the values that other records have in the place where this value is a record's key or field."""
    if not isinstance(data, dict | list):
        return
    items = list(data.values()) if isinstance(data, dict) else data
    records = [item for item in items if isinstance(item, dict)]
    if isinstance(data, dict) and isinstance(data.get(value), dict):
        yield from (key for key, item in data.items() if isinstance(item, dict))
    for name in dict.fromkeys(name for record in records for name, held in record.items() if held == value):
        yield from (record.get(name) for record in records)
    for item in items:
        yield from _peers(value, item)


def _same_shape(value: str | int, data: Any) -> list[str]:
    if not isinstance(value, str) or not _CODE.fullmatch(value):
        return []
    shape = re.sub(r"[A-Za-z]", "[A-Za-z]", value.rstrip("0123456789"))
    text = " ".join(str(each) for each in (*leaves(data), *leaves(data, keys=True)))
    return sorted(re.findall(rf"\b{shape}\d+\b", text), key=lambda code: code[0] != value[0])


def _another_text(text: str) -> str:
    masked = _KEPT.sub(lambda match: "\0" * len(match[0]), text)
    for pattern in _PARTS:
        if found := list(re.finditer(pattern, masked)):
            start, end = found[-1].span()
            part = text[start:end]
            other = str(int(part) + 1).zfill(len(part)) if part.isdecimal() and len(part) < 99 else f"x{part[1:]}x"
            return text[:start] + (other if "${" not in part else f"x{part}") + text[end:]
    return f"{text}/1" if "://" in text or text.endswith(("${state}", "${suite}")) else f"{text}1"
