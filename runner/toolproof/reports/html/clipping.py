"""Cuts long values to fit the page. Values travel as text, since a browser would round large numbers."""

import json
from typing import Any

from toolproof.text import printable

Clipped = str | tuple[str, int]
"""A text, or its beginning and how many characters follow."""

_ENCODER = json.JSONEncoder(ensure_ascii=False, default=str)


def clipped(text: str, most: int) -> Clipped:
    """Returns the text, or its first `most` characters and the number cut off."""
    return printable(text) if len(text) <= most else (printable(text[:most]), len(text) - most)


def as_json(value: Any) -> str:
    """Returns the value as one line of JSON, so that `"40"` can be told from `40`."""
    return _ENCODER.encode(value)
