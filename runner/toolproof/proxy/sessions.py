"""A client's session in the handshake era. The SDK speaks the protocol, and we choose the stream for each message.

The SDK's own transport for this era answers with events always or never. Always would double the CPU time of a call,
and break replies past 1 MiB in the SDK's client. Never would lose progress and elicitation. So a reply is plain JSON
here, unless another message has to go before it.
"""

import itertools
import math
from collections.abc import Mapping
from contextlib import suppress
from secrets import token_hex
from typing import Any, Self

import anyio
from anyio.abc import TaskGroup
from anyio.streams.memory import MemoryObjectSendStream
from mcp.client.streamable_http import MCP_SESSION_ID
from mcp.server import Server
from mcp.server.connection import Connection
from mcp.server.runner import serve_connection
from mcp.shared.jsonrpc_dispatcher import JSONRPCDispatcher
from mcp.shared.message import ServerMessageMetadata, SessionMessage
from mcp_types import JSONRPCError, JSONRPCMessage, JSONRPCNotification, JSONRPCRequest, JSONRPCResponse

from toolproof.proxy.http_server import HttpRequest, HttpResponse

_Stream = MemoryObjectSendStream[JSONRPCMessage]


class HandshakeSession:
    """One client's session or, if `shared`, the one for all requests that come without a session."""

    def __init__(self, server: Server[Any], tasks: TaskGroup, *, shared: bool = False) -> None:
        self.id = token_hex(16)
        self._shared, self._ids, self._router = shared, itertools.count(), _Router()
        self._incoming, read = anyio.create_memory_object_stream[SessionMessage | Exception](math.inf)
        dispatcher = JSONRPCDispatcher[Any](read, self._router, inline_methods=frozenset({"initialize"}))
        self.connection = Connection.for_loop(dispatcher, session_id=None if shared else self.id)
        if shared:
            self.connection.initialized.set()

        async def serve() -> None:
            with self._incoming, read:
                await serve_connection(server, dispatcher, connection=self.connection, lifespan_state=None)

        tasks.start_soon(serve)

    def close(self) -> None:
        """Ends the session, and with it the requests in flight."""
        self._incoming.close()

    async def post(self, request: HttpRequest, message: JSONRPCMessage) -> HttpResponse:
        """Hands a message to the server, and returns the reply to it."""
        if not isinstance(message, JSONRPCRequest):
            # Among many clients, there is no telling whose request a cancellation means.
            if not self._shared:
                self._incoming.send_nowait(SessionMessage(message))
            return HttpResponse(202)
        # Clients without a session may all use the same id.
        key = next(self._ids) if self._shared else message.id
        stream, outgoing = anyio.create_memory_object_stream[JSONRPCMessage](math.inf)
        events, streamed = takes_events(request), False
        metadata = ServerMessageMetadata(request_context=self.connection, on_request_unanswered=stream.aclose)
        self._router.posts[key] = stream
        with stream, outgoing:
            try:
                self._incoming.send_nowait(SessionMessage(message.model_copy(update={"id": key}), metadata))
                async for reply in outgoing:
                    if isinstance(reply, JSONRPCResponse | JSONRPCError):
                        reply.id = message.id
                        return HttpResponse(200, _event(reply)) if streamed else as_response(reply, 200, self._headers)
                    if events and message.method != "initialize":
                        await request.stream(_event(reply))
                        streamed = True
            finally:
                self._router.posts.pop(key, None)
        return HttpResponse(202)

    async def listen(self, request: HttpRequest) -> HttpResponse:
        """Streams the messages that belong to no request, until the session ends or a newer stream takes over."""
        stream, outgoing = anyio.create_memory_object_stream[JSONRPCMessage](math.inf)
        if self._router.standalone is not None:
            self._router.standalone.close()
        self._router.standalone = stream
        with stream, outgoing:
            await request.stream(b": open\n\n")
            async for message in outgoing:
                await request.stream(_event(message))
        return HttpResponse(200)

    @property
    def _headers(self) -> dict[str, str]:
        return {} if self._shared else {MCP_SESSION_ID: self.id}


class _Router:
    """The SDK's write stream, which puts each message on the HTTP response that it belongs to."""

    def __init__(self) -> None:
        self.posts: dict[object, _Stream] = {}
        self.standalone: _Stream | None = None

    async def send(self, item: SessionMessage, /) -> None:
        """Sends a message. One of no request goes with a request in flight if there is one, so that it comes first."""
        if isinstance(item.message, JSONRPCRequest | JSONRPCNotification):
            related = item.metadata.related_request_id if isinstance(item.metadata, ServerMessageMetadata) else None
            stream = self.posts.get(related) or next(iter(self.posts.values()), self.standalone)
        else:
            stream = self.posts.pop(item.message.id, None)
        if stream is not None:
            with suppress(anyio.ClosedResourceError, anyio.BrokenResourceError):
                stream.send_nowait(item.message)

    async def aclose(self) -> None:
        """Ends every stream."""
        for stream in filter(None, [*self.posts.values(), self.standalone]):
            stream.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def takes_events(request: HttpRequest) -> bool:
    """Returns whether the client has said that it can read an event stream."""
    return "text/event-stream" in request.headers.get("accept", "")


def as_response(message: JSONRPCMessage, status: int, headers: Mapping[str, str] | None = None) -> HttpResponse:
    """Returns a message as a plain JSON response."""
    return HttpResponse(status, _json(message), {"content-type": "application/json", **(headers or {})})


def _event(message: JSONRPCMessage) -> bytes:
    return b"event: message\ndata: %s\n\n" % _json(message)


def _json(message: JSONRPCMessage) -> bytes:
    return message.model_dump_json(by_alias=True, exclude_unset=True).encode()
