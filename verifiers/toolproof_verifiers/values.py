"""JSON values: making them, telling when two mean the same, and showing them."""

import hashlib
import json
import math
import re
from collections.abc import Iterator, Mapping
from datetime import date, time
from decimal import Decimal
from itertools import count
from typing import Any

from toolproof_verifiers import limits
from toolproof_verifiers.redaction import redacted

_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,3})?")
_CANONICAL = json.JSONEncoder(ensure_ascii=False, sort_keys=True, default=str)


def as_number(value: Any) -> Decimal | None:
    """The number that a value is or spells. `true` is none, and nor is `007`."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    # Doubles hold 15 digits for certain; what lies beyond is rounding, as in 0.1 + 0.2.
    text = f"{value:.15g}" if isinstance(value, float) and not value.is_integer() else str(value).strip()
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def same_value(one: Any, other: Any, *, exact: bool = False) -> bool:
    """Whether two values are equal in meaning: 40, 40.0 and "40" are, but not true and 1, nor "007" and "7".

    With `exact`, as for two versions of the same store, a change of type or of surrounding space counts too.
    """
    if exact:
        return bool(one == other) and canonical(one) == canonical(other)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same_value(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same_value, one, other))
    if isinstance(one, str) and isinstance(other, str):
        return one.strip() == other.strip()
    if isinstance(one, bool) or isinstance(other, bool):
        return str(one).strip().lower() == str(other).strip().lower()
    if one is None or other is None:
        return one is other
    return (number := as_number(one)) is not None and number == as_number(other)


def to_json(value: Any) -> Any:
    """Parsed or queried data as plain JSON. Raises `limits.Exceeded` if it is too large or too deep."""
    nodes = count()

    def convert(item: Any, depth: int) -> Any:
        if next(nodes) > limits.NODES or depth > limits.NESTING:
            raise limits.Exceeded(f"more than {limits.NODES:,} values or {limits.NESTING} levels")
        if item is None or type(item) is int or (type(item) is str and item.isascii()):
            return item
        if isinstance(item, Mapping):
            return {_key(key): convert(inner, depth + 1) for key, inner in item.items()}
        if isinstance(item, list | tuple | set | frozenset):
            ordered = item if isinstance(item, list | tuple) else sorted(item, key=str)
            return [convert(inner, depth + 1) for inner in ordered]
        return _plain(item)

    return convert(value, 0)


def _key(key: Any) -> str:
    return key if type(key) is str and key.isascii() else as_text(_plain(key))


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float | Decimal):
        if not math.isfinite(value):
            return str(value)
        return (
            int(value) if value == int(value) and (isinstance(value, Decimal) or abs(value) < 2**53) else float(value)
        )
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | bytearray | memoryview):
        return value.hex()
    return str(value).encode(errors="backslashreplace").decode()


def json_or_text(text: str) -> Any:
    """Output as data if it is a JSON object or list, else as stripped text."""
    text = text.replace("\r\n", "\n").strip()
    try:
        return to_json(json.loads(text)) if text.startswith(("{", "[")) else text
    except limits.Exceeded:
        raise
    except (ValueError, RecursionError):
        return text


def as_text(value: Any) -> str:
    """Text as it is; anything else as JSON."""
    return value if isinstance(value, str) else canonical(value)


def canonical(value: Any) -> str:
    """JSON that is the same whatever the order of keys."""
    return _CANONICAL.encode(value)


def digest(value: Any) -> str:
    """A fingerprint of a value."""
    return hashlib.sha256(canonical(value).encode(errors="backslashreplace")).hexdigest()[:32]


def listed(value: Any) -> list[Any]:
    """A list as it is; anything else as a list of one."""
    return value if isinstance(value, list) else [value]


def leaves(value: Any, *, keys: bool = False) -> Iterator[Any]:
    """The plain values at any depth, or with `keys` the keys."""
    if isinstance(value, dict | list):
        if keys and isinstance(value, dict):
            yield from value
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item, keys=keys)
    elif not keys:
        yield value


def cut(text: str, width: int) -> str:
    """Returns at most `width` characters. Secrets are struck out before the cut."""
    text = text if len(text) <= width else redacted(text)
    return text if len(text) <= width else text[: width - 3] + "..."


def shown(value: Any, width: int = 80) -> str:
    """A value as short JSON, for a sentence."""
    return cut(json.dumps(value, ensure_ascii=False, default=str), width)


def bounded(value: Any, width: int = 1000) -> Any:
    """A value itself if it is small, else the start of its text."""
    return (
        value if len(as_text(value)) <= width else cut(value if isinstance(value, str) else shown(value, width), width)
    )
