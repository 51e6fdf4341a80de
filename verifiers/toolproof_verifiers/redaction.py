"""Strikes secrets out of text that is about to be cut, since a part of a secret can't be recognised later."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_redact: ContextVar[Callable[[str], str]] = ContextVar("redact", default=str)


@contextmanager
def redacting(redact: Callable[[str], str]) -> Iterator[None]:
    """Makes `redacted` use this function inside the block, and in the tasks and threads that it starts."""
    outer = _redact.get()
    _redact.set(redact)
    try:
        yield
    finally:
        _redact.set(outer)


def redacted(text: str) -> str:
    """Returns the text without the secrets of the run that is under way. Call it before any cut."""
    return _redact.get()(text)
