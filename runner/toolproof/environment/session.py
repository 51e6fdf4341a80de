"""One MCP session through the SDK's client, set up so that it changes and hides nothing."""

from dataclasses import replace
from typing import Any, Literal

from mcp import Client
from mcp.shared.exceptions import MCPError
from mcp_types import CLIENT_CAPABILITIES_META_KEY, INVALID_REQUEST, METHOD_NOT_FOUND, ElicitResult, ErrorData

from toolproof.environment.listing import read_listing
from toolproof.environment.server_health import ServerHealth
from toolproof.records.trace import Tool
from toolproof.suite.server import Server

Mode = Literal["auto", "legacy"]


class Session:
    """The SDK's client for one session, and its tool listing. Enter `client` to connect."""

    def __init__(self, transport: Any, mode: Mode, server: Server, health: ServerHealth) -> None:
        self._server, self._health = server, health
        self._page: dict[str, Any] = {}
        self.client = Client(
            transport,
            mode=mode,
            validate_tool_results=False,
            cache=None,
            middleware=[self._on_the_wire],
            sampling_callback=self._refuse_sampling,
            elicitation_callback=self._refuse_elicitation,
        )

    async def list_tools(self) -> list[Tool]:
        """Returns all the tools, hidden and broken ones included. A server may have none to list."""

        async def fetch(cursor: str | None) -> dict[str, Any]:
            try:
                await self.client.list_tools(cursor=cursor)
            except MCPError as error:
                if error.code != METHOD_NOT_FOUND or self.client.server_capabilities.tools is not None:
                    raise
            return self._page

        return await read_listing(self._health.name, self._server, fetch, self._health.note)

    async def _on_the_wire(self, message: Any, call_next: Any) -> Any:
        """Announces no capabilities, and keeps each page of the tool listing as it came.

        The SDK, which would reject a whole listing for one bad tool, sees just the tools that need headers from it.
        """
        if message.method == "initialize":
            message = replace(message, params={**message.params, "capabilities": {}})
        elif CLIENT_CAPABILITIES_META_KEY in message.meta:
            message = message.with_meta({CLIENT_CAPABILITIES_META_KEY: {}})
        reply = await call_next(message)
        if message.method != "tools/list":
            return reply
        self._page = reply
        listed = reply["tools"] if self._server.url and isinstance(reply.get("tools"), list) else []
        with_headers = [tool for tool in listed if "x-mcp-header" in str(tool)]
        return {"resultType": "complete", "ttlMs": 0, "cacheScope": "private", "tools": with_headers}

    async def _refuse_sampling(self, context: Any, params: Any) -> ErrorData:
        self._health.note("refused_request", "asked for sampling, which was refused")
        return ErrorData(code=INVALID_REQUEST, message="This client does not support sampling")

    async def _refuse_elicitation(self, context: Any, params: Any) -> ElicitResult:
        self._health.note(
            "refused_request", f"asked the user for input (elicitation), which was declined: {params.message}"
        )
        return ElicitResult(action="decline")
