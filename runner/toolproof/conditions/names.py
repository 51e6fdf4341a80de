"""Reads a condition's name: parts joined by `+`."""

import re
from dataclasses import dataclass, replace

from toolproof import limits
from toolproof.conditions.bases import BASES
from toolproof.conditions.sweep import read_kind
from toolproof.errors import InputError, suggest
from toolproof.suite.fault import FaultKind

PLAIN = ("solo", "twin", "vague-names", "flat-names", "no-descriptions", "shuffled", "tool-search")
_WITH_A_VALUE = {"crowded": "crowded:N", "overlay": "overlay:FILE", "fault": "fault:KIND@STEP"}
_PART_BEGINS = re.compile(rf"\+(?=(?:{'|'.join([*BASES, *PLAIN])})(?:\+|$)|(?:{'|'.join(_WITH_A_VALUE)}):)")


@dataclass(frozen=True)
class Parts:
    """What a condition asks for. The order in which it does so makes no difference."""

    bases: tuple[str, ...] = ()
    plain: tuple[str, ...] = ()
    crowd: int | None = None
    overlay: str | None = None
    fault: tuple[FaultKind, str] | None = None


def read_name(condition: str) -> Parts:
    """Parses a condition's name into its parts.

    Raises `InputError` with a suggestion. A file's name may hold a `+` of its own.
    """
    pieces = _PART_BEGINS.split(condition)
    words = [word for piece in pieces for word in ([piece] if piece.startswith("overlay:") else piece.split("+"))]
    parts, seen = Parts(), set[str]()
    for word in map(str.strip, words):
        if (head := word.partition(":")[0]) in seen:
            raise InputError(f"the condition '{condition}' has {head} twice. Keep one")
        seen.add(head)
        parts = _with(parts, word)
    return parts


def _with(parts: Parts, word: str) -> Parts:
    if word in BASES:
        return replace(parts, bases=(*parts.bases, word))
    if word in PLAIN:
        return replace(parts, plain=(*parts.plain, word))
    head, _, value = word.partition(":")
    kind, _, step = value.partition("@")
    if head == "crowded" and re.fullmatch(r"[0-9]{1,9}", value) and 1 <= int(value) <= limits.LISTING_TOOLS:
        return replace(parts, crowd=int(value))
    if head == "overlay" and value:
        return replace(parts, overlay=value)
    if head == "fault" and step:
        return replace(parts, fault=(read_kind(kind), step))
    if head in _WITH_A_VALUE:
        bounds = f", with N from 1 to {limits.LISTING_TOOLS:,}" if head == "crowded" else ""
        raise InputError(f"the condition '{word}' is not complete. Write {_WITH_A_VALUE[head]}{bounds}")
    hint = (
        "Give --condition once for each." if "," in word else suggest(word, [*BASES, *PLAIN, *_WITH_A_VALUE.values()])
    )
    raise InputError(f"there is no condition '{word}'. {hint}")
