"""A server that is played inside this process, such as a scenario's user."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    from mcp import Client

    from toolproof.gateway.catalog import ExposedTool
    from toolproof.gateway.exchange import GatewayState, ToolCallExchange
    from toolproof.records.manifest import ServerInfo
    from toolproof.records.trace import Call
    from toolproof.suite.server import Server

T = TypeVar("T")


class LocalServer(Protocol):
    """It answers its own tools, so no call to it reaches the environment or meets a fault."""

    name: str
    info: ServerInfo
    server: Server

    def exchange(self, state: GatewayState, exposed: ExposedTool, call: Call) -> ToolCallExchange:
        """Returns the exchange that answers one call to its tools."""

    async def ask(self, what: str, request: Callable[[Client], Awaitable[T]]) -> T:
        """Answers a request that is no tool call."""
