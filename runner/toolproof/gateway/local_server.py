"""A server that is played inside this process, such as a scenario's user."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from toolproof.gateway.catalog import ExposedTool
    from toolproof.gateway.exchange import ToolCallExchange
    from toolproof.gateway.state import GatewayState
    from toolproof.records.manifest import ServerInfo
    from toolproof.records.trace import Call
    from toolproof.suite.server import Server


class LocalServer(Protocol):
    """It answers its own tools, so no call to it reaches the environment or meets a fault."""

    name: str
    info: ServerInfo
    server: Server

    def exchange(self, state: GatewayState, exposed: ExposedTool, call: Call) -> ToolCallExchange:
        """Returns the exchange that answers one call to its tools."""
