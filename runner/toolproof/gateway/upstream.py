"""The gateway's side of the servers: real calls, restarts, and the second copy of the state."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import anyio

from toolproof.environment.environment import Environment
from toolproof.records.trace import Tool, ToolResult
from toolproof.suite.variables import map_text


@dataclass(eq=False)
class InFlightCall:
    """A call that a server is at work on."""

    scope: anyio.CancelScope = field(default_factory=anyio.CancelScope)
    cut_off: ToolResult | None = None
    """What its caller is told, if we killed the server under it."""


class Upstream:
    """A server on the second copy of the state answers to the paths of the first, so that it is a true twin."""

    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._in_flight: dict[str, set[InFlightCall]] = defaultdict(set)
        self._restarts: dict[str, anyio.Event] = {}

    async def until_up(self, server: str) -> None:
        """Waits out a restart."""
        while server in self._restarts:
            await self._restarts[server].wait()

    async def call(self, tool: Tool, arguments: dict[str, Any], in_flight: InFlightCall) -> ToolResult | None:
        """The server's reply; None if the flight was cut off."""
        connection, environment = self._environment.connections[tool.server], self._environment
        on_state_copy = tool.server in environment.spec.on_state_copy
        self._in_flight[tool.server].add(in_flight)
        try:
            with in_flight.scope:
                if not on_state_copy:
                    return await connection.call(tool.name, arguments)
                there = map_text(arguments, lambda text: text.replace(*self._paths))
                reply = await connection.call(tool.name, there)
                return ToolResult.model_validate_json(self.as_first_copy(json.dumps(reply.model_dump()), escaped=True))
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

    def as_first_copy(self, text: str, *, escaped: bool = False) -> str:
        """Text or JSON from a server that is apart, with the paths that the agent knows."""
        first, second = (json.dumps(path)[1:-1] if escaped else path for path in self._paths)
        return text.replace(second, first)

    @property
    def _paths(self) -> tuple[str, str]:
        return str(self._environment.state), str(self._environment.second_state)
