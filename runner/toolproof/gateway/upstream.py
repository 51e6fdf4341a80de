"""The gateway's side of the servers: real calls and restarts."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import anyio

from toolproof.environment.caller import Caller, Json, NoReply
from toolproof.environment.environment import Environment
from toolproof.faults.replies import client_timeout
from toolproof.records.trace import CallStatus, Tool, ToolResult


@dataclass(eq=False)
class InFlightCall:
    """A call that a server is at work on."""

    scope: anyio.CancelScope = field(default_factory=anyio.CancelScope)
    caller: Caller = field(default_factory=Caller)
    cut_off: ToolResult | None = None
    """What its caller is told, if no reply came."""
    ending: CallStatus = "broken"
    """Why none came."""


class Upstream:
    """Sends calls to the real servers, and knows which calls a restart would cut off."""

    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._in_flight: dict[str, set[InFlightCall]] = defaultdict(set)
        self._restarts: dict[str, anyio.Event] = {}

    async def until_up(self, server: str) -> None:
        """Waits out a restart."""
        while server in self._restarts:
            await self._restarts[server].wait()

    async def call(self, tool: Tool, arguments: dict[str, Any], in_flight: InFlightCall) -> ToolResult | None:
        """Returns the server's reply, or None if the call timed out, was cancelled or was cut off by a restart."""
        await self.until_up(tool.server)
        connection, mount = self._environment.connections[tool.server], self._environment.mounts[tool.server]
        self._in_flight[tool.server].add(in_flight)
        try:
            with in_flight.scope:
                return mount.to_agent(await connection.call(tool.name, mount.to_server(arguments), in_flight.caller))
        except NoReply as silence:
            in_flight.ending = silence.status
            in_flight.cut_off = client_timeout("Request cancelled" if silence.status == "cancelled" else None)
        finally:
            self._in_flight[tool.server].remove(in_flight)
        return None

    def has_been_called(self, server: str) -> bool:
        """Returns whether any call has gone to the server."""
        return server in self._in_flight

    async def meet(self, server: str, capabilities: Json) -> None:
        """Tells a server what the agent's client can answer, unless it is too late, since that may restart it."""
        await self.until_up(server)
        if not self.has_been_called(server):
            with self._down(server):
                await self._environment.connections[server].meet(capabilities)

    async def restart(self, server: str, told: ToolResult) -> None:
        """Kills the real process and starts it again."""
        await self.until_up(server)
        for in_flight in self._in_flight[server]:
            in_flight.cut_off = told
            in_flight.scope.cancel()
        with self._down(server):
            await self._environment.connections[server].restart()

    @contextmanager
    def _down(self, server: str) -> Iterator[None]:
        self._restarts[server] = anyio.Event()
        try:
            yield
        finally:
            self._restarts.pop(server).set()
