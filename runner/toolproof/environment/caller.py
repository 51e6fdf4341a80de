"""Whoever makes a request, as a server meets them while the request is in flight."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import anyio

from toolproof.errors import Breakdown

Json = dict[str, Any]
TASKS = "io.modelcontextprotocol/tasks"
"""The extension under which the modern protocol has tasks."""
TOOLS_CHANGED = "notifications/tools/list_changed"
CAPABILITY_FOR = {"elicitation/create": "elicitation", "sampling/createMessage": "sampling", "roots/list": "roots"}
"""What a client must declare for each request that a server may send it."""


def passed_on(meta: Mapping[str, Any] | None) -> Json:
    """Returns the entries of a `_meta` that are for the far end. The protocol's own belong to one connection."""
    own = ("io.modelcontextprotocol/", "progressToken")
    return {key: value for key, value in (meta or {}).items() if not key.startswith(own)}


class NoReply(Breakdown):
    """A request timed out or was cancelled. The gateway tells the agent; to any other caller it is a breakdown."""

    def __init__(self, status: Literal["timed_out", "cancelled"], message: str, server: str) -> None:
        super().__init__("server", message, server=server)
        self.status = status


@dataclass(eq=False)
class Caller:
    """A caller in this process, who can answer nothing. The proxy's subclass stands for another program's client."""

    capabilities: Json = field(default_factory=dict)
    """What its client has declared."""
    meta: Json = field(default_factory=dict)
    """The `_meta` to pass on."""
    log_level: str | None = None
    """The lowest level of the log messages that it has asked for."""
    input_responses: Json | None = None
    """Answers that it sent before it was asked."""
    gone: anyio.Event | None = None
    """Once this is set, progress earns the server no more time."""
    unmet: str | None = None
    """What the server asked for and nobody could give, with the setting that mends it."""
    in_flight: set[anyio.CancelScope] = field(default_factory=set)

    def cancel(self) -> None:
        """Cancels what a server is at work on. A call that a fault is holding up goes through all the same."""
        for scope in self.in_flight:
            scope.cancel()

    def can_answer(self, method: str) -> bool:
        """Returns whether its client has declared that it takes such a request."""
        return self.capabilities.get(CAPABILITY_FOR.get(method, "")) is not None

    async def answer(self, requests: Mapping[str, Json]) -> Json:
        """Returns the results of a server's requests, under the same keys. Only called if it `can_answer` them."""
        return {}

    def notify(self, method: str, params: Json) -> None:
        """Takes a notification about its request: progress, or a log message."""

    def task_began(self) -> None:
        """Learns that the server has made a task of its request."""
