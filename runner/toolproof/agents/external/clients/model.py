"""The types that an agent CLI's adapter takes and returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from re import Pattern
from typing import Any

from toolproof.records.result import Stop
from toolproof.records.trace import Usage


@dataclass(frozen=True)
class ClientSettings:
    """The settings of one trial that a CLI needs. The task itself goes to its stdin."""

    system_prompt: str
    """To add to the client's own."""
    model: str | None
    base_url: str | None
    api_key: str | None
    urls: Mapping[str, str]
    """By server names of letters, digits, `_` and `-`."""
    headers: Mapping[str, str]
    call_seconds: Mapping[str, float]
    """How long to wait for each server's replies."""
    turns: int
    home: Path


@dataclass(frozen=True)
class Invocation:
    """The arguments, environment and files with which to start a CLI."""

    args: Sequence[str]
    env: Mapping[str, str | None]
    """None is left unset."""
    files: Mapping[str, str]
    """To write first, relative to its HOME."""


@dataclass
class ClientReport:
    """The answer, usage and ending that a CLI has reported so far."""

    answer: str = ""
    usage: list[Usage] = field(default_factory=list)
    stop: Stop | None = None
    """Set once it has said that the attempt is over."""
    failure: str | None = None
    """What kept it from finishing, in its own words. A failure that it is retrying is cleared by its next step."""


@dataclass(frozen=True)
class AgentClient:
    """The adapter for one agent CLI."""

    program: str
    package: str
    """Its name on npm."""
    key_variable: Callable[[str], str | None]
    """Where the key for a model is by custom. It raises `InputError` for a model that the client can't take."""
    invoke: Callable[[ClientSettings], Invocation]
    read: Callable[[ClientReport, dict[str, Any]], None]
    """Takes in one line of its output."""
    retrying: Pattern[str] | None = None
    """How it says on stderr that a request to its model failed, if its output doesn't."""
    tool_meta: Mapping[str, Any] = field(default_factory=dict)
    """Settings that it reads only from a tool's `_meta`."""
