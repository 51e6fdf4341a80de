"""The two ways in which toolproof itself says no."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Literal

Culprit = Literal["provider", "server", "verifier", "harness", "agent", "user"]


class InputError(Exception):
    """Something the user gave us is wrong. The message names the place and the fix; the exit status is 2."""


class Breakdown(Exception):
    """Something other than the agent's work broke, so the trial is an `error`, never a failure."""

    def __init__(self, source: Culprit, message: str, *, server: str | None = None, fatal: bool = False) -> None:
        super().__init__(message)
        self.source: Culprit = source
        self.server = server
        self.fatal = fatal
        """Every other trial would break too (a bad key, an unknown model): stop the run."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to follow "unknown X": the nearest known word, else all of them."""
    names = {name.lower(): name for name in known}
    if near := get_close_matches(word.lower(), names, n=1):
        return f"Did you mean '{names[near[0]]}'?"
    listed = sorted(names.values())
    return (
        f"Choose from: {', '.join(listed[:30])}{', ...' if len(listed) > 30 else ''}." if listed else "There are none."
    )


def leaves(error: BaseException) -> list[BaseException]:
    """The exceptions inside nested exception groups."""
    if isinstance(error, BaseExceptionGroup):
        return [leaf for inner in error.exceptions for leaf in leaves(inner)]
    return [error]


@contextmanager
def ungrouped() -> Iterator[None]:
    """Raises the first failure of a task group as itself, so that callers can catch it by its kind."""
    try:
        yield
    except ExceptionGroup as group:
        raise leaves(group)[0] from None
