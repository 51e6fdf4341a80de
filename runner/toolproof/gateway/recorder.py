"""Keeps a trial's events, and hands each on to be stored as soon as it is complete."""

import time
from collections.abc import Callable

from toolproof.records.trace import Call, Event, Note


class Recorder:
    """Its clock starts with the agent."""

    def __init__(self, store: Callable[[Event], None] = lambda _: None) -> None:
        self.events: list[Event] = []
        self._store = store
        self._zero = time.monotonic()

    def start_clock(self) -> None:
        """The agent begins now."""
        self._zero = time.monotonic()

    def now(self) -> float:
        """Seconds since the agent began."""
        return round(time.monotonic() - self._zero, 4)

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
        return sorted((event for event in self.events if isinstance(event, Call)), key=lambda call: call.index)
