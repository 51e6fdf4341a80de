"""Keeps a trial's events, and hands each on to be stored as soon as it is complete."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import anyio

from toolproof.records.trace import Call, Event, Note, Usage, calls_in


@dataclass
class Pause:
    """A time in which the agent's clock stands still."""

    charged: float = 0
    """Seconds of it that turned out to be the agent's after all."""


class Recorder:
    """Its clock starts with the agent."""

    def __init__(self, store: Callable[[Event], None] = lambda _: None) -> None:
        self.events: list[Event] = []
        self.user_usage: list[Usage] = []
        """What the model that plays the user has spent, request by request."""
        self._store = store
        self._zero = time.monotonic()
        self._paused_at: float | None = None
        self._limit: anyio.CancelScope | None = None

    def start_clock(self, seconds: float) -> anyio.CancelScope:
        """The agent begins now. The scope is cancelled when this clock reaches `seconds`."""
        self._zero, self._limit = time.monotonic(), anyio.move_on_after(seconds)
        return self._limit

    @contextmanager
    def paused(self) -> Iterator[Pause]:
        """The clock stands still, for time that is not the agent's. Pauses don't overlap."""
        limit = self._limit or anyio.CancelScope()
        self._paused_at = since = time.monotonic()
        deadline, limit.deadline = limit.deadline, math.inf
        pause = Pause()
        try:
            yield pause
        finally:
            lost, self._paused_at = time.monotonic() - since - pause.charged, None
            self._zero += lost
            limit.deadline = deadline + lost

    def extend(self, seconds: float) -> None:
        """Adds to the time budget, for time that is known only afterwards not to have been the agent's."""
        if self._limit is not None:
            self._limit.deadline += seconds

    def now(self) -> float:
        """Seconds since the agent began."""
        return round((self._paused_at or time.monotonic()) - self._zero, 4)

    def record(self, event: Event) -> None:
        """Adds an event to the trace."""
        self.events.append(event)
        self._store(event)

    def note(self, kind: str, text: str, server: str | None = None) -> None:
        """Adds a note to the trace."""
        self.record(Note(kind=kind, text=text, server=server))

    @property
    def calls(self) -> list[Call]:
        """The calls that have ended, in the order they were made."""
        return calls_in(self.events)
