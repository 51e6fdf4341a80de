"""Arguments compared by meaning."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from toolproof.suite.variables import VARIABLE
from toolproof_verifiers.values import leaves

DEPTH = 32
_WORD = re.compile(r"\d+\.\d+|[^\W_]+")
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{1,15})?")
_SQL = re.compile(r"\s*(select|insert|update|delete|create|alter|drop|with|replace)\s", re.I)
_SQL_TOKEN = re.compile(r"'[^']*'|[\w.]+|[^\s;\"`]")


class Unknown(str):
    """An argument as written, because the trace doesn't show the value of one of its variables."""

    @property
    def fixed(self) -> frozenset[str]:
        """The words around the variables."""
        return words(VARIABLE.sub(" ", self))


@dataclass(frozen=True)
class ArgumentMismatch:
    """One argument that is not as the step has it. None stands for a missing value."""

    path: tuple[str | int, ...]
    expected: Any
    actual: Any
    doubtful: bool = False
    """It may well mean the same: another spelling, an extra key, or a value that we can't know."""

    @property
    def in_wording(self) -> bool:
        """It is in a long text, such as SQL, which only its effect can show to be wrong."""
        return is_prose(self.expected) and is_prose(self.actual)

    @property
    def field(self) -> str:
        """Such as `rows[0].id`."""
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path).lstrip(".")


def clipped(value: Any, depth: int = DEPTH) -> Any:
    """Plain data, cut off below `depth` levels so that it is safe to recurse into."""
    if isinstance(value, dict):
        return {str(key): clipped(item, depth - 1) for key, item in value.items()} if depth else "..."
    if isinstance(value, list | tuple):
        return [clipped(item, depth - 1) for item in value] if depth else "..."
    return str(value) if isinstance(value, Unknown) else value


def word_list(value: Any) -> list[str]:
    """Returns the words and numbers in the plain values of JSON-like data, in one spelling."""
    found = _WORD.findall(" ".join(str(leaf) for leaf in leaves(value) if leaf is not None).lower())
    return [word.rstrip("0").rstrip(".") if "." in word else word for word in found]


def words(value: Any) -> frozenset[str]:
    """Returns the same as a set."""
    return frozenset(word_list(value))


def is_prose(value: Any) -> bool:
    """Returns whether a value is a text of several words, such as a message or a query, which has many wordings."""
    return isinstance(value, str) and len(value.split(maxsplit=3)) > 3


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    """From 0 for nothing in common to 1 for the same."""
    shared = len(one & other)
    return shared / (len(one) + len(other) - shared) if shared else 0.0


def meaning(value: Any, state: str = "") -> Any:
    """A hashable form in which values that mean the same are equal. `state` is the folder that paths start from."""
    if isinstance(value, dict):
        return frozenset((key, meaning(item, state)) for key, item in value.items() if item is not None)
    if isinstance(value, list):
        return tuple(meaning(item, state) for item in value)
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    return _text_meaning(value.strip(), state)


@lru_cache(maxsize=2048)
def _text_meaning(text: str, state: str) -> str | float:
    """Cached, since every call of a tool is compared with every step that uses it."""
    if _NUMBER.fullmatch(text):
        return float(text)
    if _SQL.match(text):
        return " ".join(token if token[0] == "'" else token.lower() for token in _SQL_TOKEN.findall(text))
    if "/" in text and "\n" not in text and "://" not in text:
        path = posixpath.normpath(text)
        return (
            posixpath.normpath(path.removeprefix(state).lstrip("/"))
            if f"{path}/".startswith(f"{state or '?'}/")
            else path
        )
    return text


def mismatches(expected: Any, actual: Any, state: str, path: tuple[str | int, ...] = ()) -> Iterator[ArgumentMismatch]:
    """Where `actual` departs from `expected`, each at the narrowest place."""
    if isinstance(expected, Unknown):
        yield ArgumentMismatch(path, expected, actual, doubtful=actual is not None and expected.fixed <= words(actual))
    elif isinstance(expected, dict) and isinstance(actual, dict):
        for key, item in expected.items():
            yield from mismatches(item, actual.get(key), state, (*path, key))
        for key, item in actual.items():
            if key not in expected and item is not None:
                yield ArgumentMismatch((*path, key), None, item, doubtful=True)
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for position, pair in enumerate(zip(expected, actual, strict=True)):
            yield from mismatches(*pair, state, (*path, position))
    elif expected != actual:
        yield ArgumentMismatch(path, expected, actual, doubtful=meaning(expected, state) == meaning(actual, state))
