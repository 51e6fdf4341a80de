"""Text from users, models and servers, made fit to show."""

import json
import re
from collections.abc import Sequence
from typing import Any

from toolproof_verifiers.redaction import redacted

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """With every character that a terminal would obey, or that XML forbids, spelt out. Lines and tabs stay."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def shorten(text: str, width: int = 120) -> str:
    """Returns one line of at most `width` characters. Secrets are struck out first."""
    text = redacted(text)
    line = " ".join(text[: width * 8].split())
    return line if len(line) <= width and len(text) <= width * 8 else line[: width - 3] + "..."


def quoted(value: Any, width: int = 120) -> str:
    """A value as short JSON."""
    return shorten(json.dumps(value, ensure_ascii=False, default=str), width)


def counted(number: int, noun: str) -> str:
    """`1 trial`, `2 trials`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def first_few(names: Sequence[str], most: int) -> str:
    """Joins the first `most` names and counts the rest: `a, b and 7 more`."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
