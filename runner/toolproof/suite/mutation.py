"""A plausible wrong value in place of a right one."""

import re
from typing import Any

from toolproof.suite.variables import VARIABLE

_PARTS = (r"(?<![A-Za-z\d])\d+(?![A-Za-z\d])", r"(?<=')[^'\s][^']*(?=')", r"\d+", r"[^\W\d_]+(?=\.\w+$)", r"\w+")
"""What to alter in text, the likeliest slip first: a number, quoted text, digits, a file's stem, a word."""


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


def _another_text(text: str) -> str:
    masked = VARIABLE.sub(lambda match: "\0" * len(match[0]), text)
    for pattern in _PARTS:
        if found := list(re.finditer(pattern, masked)):
            start, end = found[-1].span()
            part = text[start:end]
            other = str(int(part) + 1).zfill(len(part)) if part.isdecimal() and len(part) < 99 else f"x{part[1:]}x"
            return text[:start] + (other if "${" not in part else f"x{part}") + text[end:]
    return f"{text}1"
