"""What one server on offer answers, method by method."""

import json
from dataclasses import dataclass
from typing import Any, Self

from mcp.shared.exceptions import MCPError
from mcp_types import INVALID_PARAMS, METHOD_NOT_FOUND
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS, LATEST_HANDSHAKE_VERSION, MODERN_PROTOCOL_VERSIONS

from toolproof.gateway.gateway import Gateway
from toolproof.proxy import passthrough
from toolproof.proxy.serialize import result_on_wire, tool_on_wire


@dataclass(frozen=True)
class Endpoint:
    """It keeps no session, so any number of clients may come and go."""

    gateway: Gateway
    name: str
    real: str
    features: list[str]

    @classmethod
    async def of(cls, gateway: Gateway, name: str, real: str) -> Self:
        """The endpoint that shows the server `real` as `name`."""
        return cls(gateway, name, real, await passthrough.capabilities_of(gateway, real))

    @property
    def identity(self) -> dict[str, str]:
        """As the real server introduced itself, unless it is shown under another name."""
        info = self.gateway.server_info(self.real)
        return {"name": info.name if info.name and self.name == self.real else self.name, "version": info.version or ""}

    async def answer(self, method: str, params: dict[str, Any], modern: bool) -> dict[str, Any] | None:
        """A result, or None when no reply is to be sent. A JSON-RPC error is raised as `MCPError`."""
        if method == "tools/call":
            return await self._call(params, modern)
        if method == "tools/list":
            shown = [
                exposed.shown for exposed in self.gateway.catalog.exposed_tools if exposed.shown.server == self.name
            ]
            return {"tools": [tool_on_wire(tool, modern) for tool in shown]}
        if method in passthrough.METHODS:
            return await passthrough.pass_through(self.gateway, self.real, method, params)
        if method == "server/discover" and modern:
            return {"supportedVersions": list(MODERN_PROTOCOL_VERSIONS), **self._introduction()}
        if method == "initialize" and not modern:
            asked = params.get("protocolVersion")
            version = asked if asked in HANDSHAKE_PROTOCOL_VERSIONS else LATEST_HANDSHAKE_VERSION
            return {"protocolVersion": version, "serverInfo": self.identity, **self._introduction()}
        if method == "ping" and not modern:
            return {}
        raise MCPError(METHOD_NOT_FOUND, "Method not found")

    def _introduction(self) -> dict[str, Any]:
        info = self.gateway.server_info(self.real)
        said = self.gateway.instructions.get(self.real) if info.tools else info.instructions
        capabilities: dict[str, Any] = {name: {} for name in ("tools", *self.features)}
        return {"capabilities": capabilities, **({"instructions": said} if said else {})}

    async def _call(self, params: dict[str, Any], modern: bool) -> dict[str, Any] | None:
        """We never ask the client for input, so one request is one call, however many rounds the server takes."""
        name, arguments = params.get("name"), params.get("arguments")
        if not isinstance(name, str):
            raise MCPError(INVALID_PARAMS, "tools/call needs a name")
        if isinstance(arguments, str):
            # The gateway reads text as JSON, which no real server would do here.
            arguments = json.dumps(arguments)
        delivered = (await self.gateway.dispatch(name, arguments, server=self.name)).delivered
        if delivered is not None and delivered.code is not None:
            raise MCPError(delivered.code, delivered.text)
        return None if delivered is None else result_on_wire(delivered, modern)
