"""Finds and hides the values of a `snapshot:` source that move by themselves, such as a request id or the time."""

import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from toolproof_verifiers.values import canonical

MOVING = "(moves by itself)"
_NEAR_SECONDS = 5
_NUMBERED = re.compile(r"[\w-]*\d[\w-]*")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?")

Place = tuple[str | None, ...]
"""The keys that lead to a value. None stands for every item of a list."""


class Drift:
    """What differs between two looks with no call between them.

    In text of several lines only the numbers of the lines that differ are hidden. A clock may show the same second
    in both looks, so where both show the present time, the present time is hidden as well.
    """

    def __init__(self, first: Any, second: Any) -> None:
        self._places: set[Place] = set()
        self._lines: dict[Place, set[str]] = {}
        self._compare([first], [second], ())
        self._clocks = {place for place, value in _leaves(second, ()) if _without_now(value) != value}

    @property
    def is_total(self) -> bool:
        """Whether nothing is left to see."""
        return () in self._places

    def hide(self, value: Any, place: Place = ()) -> Any:
        """A look that was just taken, with a marker for each such value."""
        if not (self._places or self._lines or self._clocks):
            return value
        if place in self._places:
            return MOVING
        if isinstance(value, dict):
            return {key: self.hide(item, (*place, key)) for key, item in value.items()}
        if isinstance(value, list):
            return [self.hide(item, (*place, None)) for item in value]
        if isinstance(value, str) and (shapes := self._lines.get(place)):
            value = "\n".join(shape if (shape := _shape(line)) in shapes else line for line in value.split("\n"))
        return _without_now(value) if place in self._clocks else value

    def _compare(self, firsts: list[Any], seconds: list[Any], place: Place) -> None:
        """Compares all the values at one place as multisets, so that a new order is no drift."""
        if Counter(map(canonical, firsts)) == Counter(map(canonical, seconds)):
            return
        kinds = {type(value) for value in (*firsts, *seconds)} if len(firsts) == len(seconds) else set()
        if kinds == {dict} and (keys := set().union(*firsts)) == set().union(*seconds):
            for key in keys:
                self._compare(
                    [v[key] for v in firsts if key in v], [v[key] for v in seconds if key in v], (*place, key)
                )
        elif kinds == {list} and sum(map(len, firsts)) == sum(map(len, seconds)):
            self._compare([i for v in firsts for i in v], [i for v in seconds for i in v], (*place, None))
        elif kinds == {str} and any("\n" in text for text in firsts) and (shapes := _moved_lines(firsts, seconds)):
            self._lines[place] = shapes
        else:
            self._places.add(place)


def _shape(line: str) -> str:
    return _NUMBERED.sub("#", line)


def _moved_lines(firsts: list[str], seconds: list[str]) -> set[str]:
    """The shapes of the lines that differ; none if they differ in more than their numbers."""
    one, other = (Counter("\n".join(texts).split("\n")) for texts in (firsts, seconds))
    gone, new = (Counter(map(_shape, lines.elements())) for lines in (one - other, other - one))
    return set(gone) if gone == new else set()


def _leaves(value: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    """The plain values outside lists: a time in a list's record is data, such as when it was made."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves(item, (*place, key))
    elif not isinstance(value, list):
        yield place, value


def _without_now(value: Any) -> Any:
    if isinstance(value, str):
        return _TIME.sub(lambda found: MOVING if _is_now(found[0]) else found[0], value)
    return MOVING if isinstance(value, int | float) and abs(value - int(time.time())) < _NEAR_SECONDS else value


def _is_now(text: str) -> bool:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text)
        readings = (moment, moment.replace(tzinfo=moment.tzinfo or UTC))
        return any(abs(reading.timestamp() - time.time()) < _NEAR_SECONDS for reading in readings)
    return False
