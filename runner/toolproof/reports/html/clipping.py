"""Long values, cut to what a page has room for. Values travel as text, since a browser would round large numbers."""

import json
from typing import Any

from toolproof.text import printable

Clipped = str | tuple[str, int]
"""A text, or its beginning and how many characters follow."""

_ENCODER = json.JSONEncoder(ensure_ascii=False, default=str)


def clipped(text: str, most: int) -> Clipped:
    """At most `most` characters of it."""
    return printable(text) if len(text) <= most else (printable(text[:most]), len(text) - most)


def as_json(value: Any) -> str:
    """On one line, and exact: `"40"` is not `40`."""
    return _ENCODER.encode(value)
