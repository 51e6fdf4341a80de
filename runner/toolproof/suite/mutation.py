"""A plausible wrong value in place of a right one."""

import re
from typing import Any

from toolproof.suite.variables import VARIABLE

_PARTS = (r"(?<![A-Za-z\d])\d+(?![A-Za-z\d])", r"(?<=')[^'\s][^']*(?=')", r"\d+", r"[^\W\d_]+(?=\.\w+$)", r"\w+")
"""What to alter in text, the likeliest slip first: a number, quoted text, digits, a file's stem, a word."""
_KEPT = re.compile(rf"{VARIABLE.pattern}|\w+://[^/\s]*")
"""Variables stay whole, and no mistake sends a call to another host or port."""
_CODE = re.compile(r"[A-Za-z]+[-_]?\d+")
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


def other_values(value: Any, seen: str) -> list[Any]:
    """`another_value`, then more for a server that refuses it: the number before, and ids of its shape in `seen`."""
    if isinstance(value, list) and value:
        return [[*value[:-1], other] for other in other_values(value[-1], seen)] + ([value[:-1]] if value[1:] else [])
    if isinstance(value, dict) and value:
        last = next(reversed(value))
        return [value | {last: other} for other in other_values(value[last], seen)]
    others = [another_value(value)]
    if isinstance(value, int | float) and not isinstance(value, bool):
        others.append(value - 1)
    elif isinstance(value, str) and _CODE.fullmatch(value):
        shape = re.sub(r"[A-Za-z]", "[A-Za-z]", value.rstrip("0123456789"))
        alike = [code for code in dict.fromkeys(re.findall(rf"\b{shape}\d+\b", seen)) if code not in (value, *others)]
        others += sorted(alike, key=lambda code: code[0] != value[0])[:MOST_LOOK_ALIKES]
    return others


def _another_text(text: str) -> str:
    masked = _KEPT.sub(lambda match: "\0" * len(match[0]), text)
    for pattern in _PARTS:
        if found := list(re.finditer(pattern, masked)):
            start, end = found[-1].span()
            part = text[start:end]
            other = str(int(part) + 1).zfill(len(part)) if part.isdecimal() and len(part) < 99 else f"x{part[1:]}x"
            return text[:start] + (other if "${" not in part else f"x{part}") + text[end:]
    return f"{text}/1" if "://" in text or text.endswith(("${state}", "${suite}")) else f"{text}1"
