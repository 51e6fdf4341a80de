"""Carries HTTP requests to the SDK's server, in either protocol era."""

from collections.abc import MutableMapping
from typing import Any

import anyio
from anyio.abc import TaskGroup, TaskStatus
from mcp.client.streamable_http import MCP_SESSION_ID
from mcp.server import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp_types import (
    INVALID_REQUEST,
    LOG_LEVEL_META_KEY,
    PARSE_ERROR,
    ErrorData,
    JSONRPCError,
    JSONRPCRequest,
    jsonrpc_message_adapter,
)
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS
from pydantic import ValidationError
from pydantic_core import from_json

from toolproof import limits
from toolproof.environment.json_text import without_half_characters
from toolproof.proxy.http_server import HttpRequest, HttpResponse
from toolproof.proxy.sessions import HandshakeSession, as_response, takes_events

_ASK_FOR_EVENTS = (b"progressToken", LOG_LEVEL_META_KEY.rpartition("/")[2].encode())
"""A modern request without either gets nothing before its result, so it is spared the cost of a stream."""
_BARE_HANDSHAKE: dict[str, Any] = {"protocolVersion": "", "capabilities": {}, "clientInfo": {"name": "", "version": ""}}
"""What an agent written by hand may leave out."""


class Transport:
    """The Streamable HTTP of one endpoint."""

    def __init__(self, server: Server[Any], tasks: TaskGroup) -> None:
        self.sessions: dict[str, HandshakeSession] = {}
        self._server, self._tasks = server, tasks
        self._sessionless: HandshakeSession | None = None
        self._modern: dict[bool, StreamableHTTPSessionManager] = {}

    async def respond(self, request: HttpRequest) -> HttpResponse:
        """Returns the reply. If a fault swallows it, this waits until the client gives up."""
        body = without_half_characters(await request.read())
        try:
            parsed = from_json(body, allow_inf_nan=False) if request.method == "POST" else None
        except ValueError:
            return _error(400, PARSE_ERROR, "the body is not JSON")
        if request.headers.get("mcp-protocol-version") not in (None, *HANDSHAKE_PROTOCOL_VERSIONS):
            return await self._respond_modern(request, body)
        key = request.headers.get(MCP_SESSION_ID)
        if key is not None and key not in self.sessions:
            return _error(404, INVALID_REQUEST, "Session not found")
        if request.method == "POST":
            return await self._post(request, parsed, key)
        if key is not None and request.method == "GET":
            return await self.sessions[key].listen(request)
        if key is not None and request.method == "DELETE":
            self.sessions.pop(key).close()
            return HttpResponse(200)
        return HttpResponse.text(405, "Without a session, only POST is served.", headers={"allow": "POST"})

    async def _post(self, request: HttpRequest, parsed: Any, key: str | None) -> HttpResponse:
        try:
            message = jsonrpc_message_adapter.validate_python(parsed, by_name=False)
        except ValidationError:
            return _error(400, INVALID_REQUEST, "send one JSON-RPC message in each request")
        if key is not None:
            return await self.sessions[key].post(request, message)
        if isinstance(message, JSONRPCRequest) and message.method == "initialize":
            message.params = _BARE_HANDSHAKE | (message.params or {})
            session = HandshakeSession(self._server, self._tasks)
            self.sessions[session.id] = session
            return await session.post(request, message)
        self._sessionless = self._sessionless or HandshakeSession(self._server, self._tasks, shared=True)
        return await self._sessionless.post(request, message)

    async def _respond_modern(self, request: HttpRequest, body: bytes) -> HttpResponse:
        """Runs the SDK's ASGI application on one request."""
        streamed = takes_events(request) and any(word in body for word in _ASK_FOR_EVENTS)
        if streamed not in self._modern:
            self._modern[streamed] = await self._tasks.start(self._run_manager, streamed)
        headers = {**request.headers, "accept": "*/*", "content-type": "application/json"}
        encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers.items()]
        unread, reply = [body], dict[str, Any]()

        async def receive() -> dict[str, Any]:
            if not unread:
                await anyio.sleep_forever()
            return {"type": "http.request", "body": unread.pop()}

        async def send(event: MutableMapping[str, Any]) -> None:
            reply.update(event)
            if event.get("more_body"):
                await request.stream(reply.pop("body"))

        scope = {"type": "http", "method": request.method, "path": request.path, "headers": encoded}
        await self._modern[streamed].handle_request(scope, receive, send)
        given = {name.decode(): value.decode() for name, value in reply["headers"]}
        return HttpResponse(reply["status"], reply.get("body", b""), given)

    async def _run_manager(self, streamed: bool, *, task_status: TaskStatus[StreamableHTTPSessionManager]) -> None:
        most = limits.MESSAGE_BYTES
        manager = StreamableHTTPSessionManager(self._server, json_response=not streamed, max_request_body_size=most)
        async with manager.run():
            task_status.started(manager)
            await anyio.sleep_forever()


def _error(status: int, code: int, message: str) -> HttpResponse:
    return as_response(JSONRPCError(jsonrpc="2.0", id=None, error=ErrorData(code=code, message=message)), status)
