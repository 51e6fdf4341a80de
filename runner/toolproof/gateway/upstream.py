"""The gateway's side of the servers: real calls and restarts."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import anyio

from toolproof.environment.environment import Environment
from toolproof.records.trace import Tool, ToolResult


@dataclass(eq=False)
class InFlightCall:
    """A call that a server is at work on."""

    scope: anyio.CancelScope = field(default_factory=anyio.CancelScope)
    cut_off: ToolResult | None = None
    """What its caller is told, if we killed the server under it."""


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
        """Returns the server's reply, or None if a restart cut the call off."""
        await self.until_up(tool.server)
        connection, mount = self._environment.connections[tool.server], self._environment.mounts[tool.server]
        self._in_flight[tool.server].add(in_flight)
        try:
            with in_flight.scope:
                return mount.to_agent(await connection.call(tool.name, mount.to_server(arguments)))
            return None
        finally:
            self._in_flight[tool.server].remove(in_flight)

    async def restart(self, server: str, told: ToolResult) -> None:
        """Kills the real process and starts it again."""
        await self.until_up(server)
        self._restarts[server] = anyio.Event()
        for in_flight in self._in_flight[server]:
            in_flight.cut_off = told
            in_flight.scope.cancel()
        try:
            await self._environment.connections[server].restart()
        finally:
            self._restarts.pop(server).set()
