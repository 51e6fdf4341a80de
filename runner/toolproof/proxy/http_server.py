"""HTTP/1.1 on a loopback port. Unlike an ASGI server it opens and closes at once, and can leave a request hanging."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, Self

import anyio
import h11
from anyio.abc import SocketAttribute, SocketStream
from anyio.streams.memory import MemoryObjectSendStream

from toolproof import limits
from toolproof.errors import ungrouped

HOST = "127.0.0.1"


@dataclass(frozen=True)
class HttpRequest:
    """A request, whose body is read only once it has been let in."""

    method: str
    path: str
    headers: Mapping[str, str]
    """By lower-case name."""
    read: Callable[[], Awaitable[bytes]]
    stream: Callable[[bytes], Awaitable[None]]
    """Sends a piece of an event stream. The body of the handler's response is then the last piece."""


@dataclass(frozen=True)
class HttpResponse:
    """A whole reply."""

    status: int
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)
    then: Callable[[], None] = lambda: None
    """Called once it has been sent."""

    @classmethod
    def text(cls, status: int, text: str, **more: Any) -> Self:
        """Returns a response that is a line of plain text."""
        headers = {"content-type": "text/plain; charset=utf-8", **more.pop("headers", {})}
        return cls(status, f"{text}\n".encode(), headers, **more)


Handler = Callable[[HttpRequest], Awaitable[HttpResponse]]
"""It is cancelled if the client closes the connection."""


@asynccontextmanager
async def listening(handle: Handler) -> AsyncIterator[int]:
    """Serves HTTP and yields the port. On leaving, all is closed. A handler's exception ends the block."""
    with ungrouped():
        async with await anyio.create_tcp_listener(local_host=HOST) as listener, anyio.create_task_group() as tasks:
            tasks.start_soon(listener.serve, lambda stream: _Peer(stream).serve(handle), tasks)
            yield listener.extra(SocketAttribute.local_port)
            tasks.cancel_scope.cancel()


class _Peer:
    def __init__(self, stream: SocketStream) -> None:
        self._stream = stream
        self._http = h11.Connection(h11.SERVER)
        self._arriving, self._chunks = anyio.create_memory_object_stream[bytes](0)

    async def serve(self, handle: Handler) -> None:
        async with self._stream, self._arriving, self._chunks, anyio.create_task_group() as tasks:
            tasks.start_soon(self._read, self._arriving, tasks.cancel_scope)
            try:
                while await self._exchange(handle):
                    self._http.start_next_cycle()
            except h11.RemoteProtocolError as error:
                if self._http.our_state in (h11.IDLE, h11.SEND_RESPONSE):
                    await self._reply(HttpResponse.text(error.error_status_hint, str(error)), close=True)
            # Closing first, with bytes unread, could cost the client our reply.
            tasks.cancel_scope.deadline = anyio.current_time() + 2
            async for _ in self._chunks:
                pass

    async def _read(self, arriving: MemoryObjectSendStream[bytes], connection: anyio.CancelScope) -> None:
        """Reads even while a request is being handled, so that the client's leaving is seen."""
        with suppress(anyio.BrokenResourceError):
            async for chunk in self._stream:
                await arriving.send(chunk)
        connection.cancel()

    async def _exchange(self, handle: Handler) -> bool:
        """Answers one request, and returns whether the connection can take another."""
        head = await self._next()
        if not isinstance(head, h11.Request):
            return False
        headers = {name.decode(): value.decode("latin-1") for name, value in head.headers}
        path = head.target.decode("latin-1").partition("?")[0]
        response = await handle(HttpRequest(head.method.decode(), path, headers, self._body, self._stream_piece))
        try:
            if self._http.our_state is h11.SEND_BODY:
                await self._send(h11.Data(response.body), h11.EndOfMessage())
            else:
                await self._reply(response, close=self._http.their_state is not h11.DONE, bare=head.method == b"HEAD")
        finally:
            response.then()
        return self._http.our_state is h11.DONE

    async def _body(self) -> bytes:
        if self._http.they_are_waiting_for_100_continue:
            await self._send(h11.InformationalResponse(status_code=100, headers=[]))
        body = bytearray()
        while isinstance(event := await self._next(), h11.Data):
            body += event.data
            if len(body) > limits.MESSAGE_BYTES:
                raise h11.RemoteProtocolError(f"the limit is {limits.MESSAGE_BYTES:,} bytes", error_status_hint=413)
        return bytes(body)

    async def _next(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._http.receive_data(await self._chunks.receive())
        return event

    async def _stream_piece(self, piece: bytes) -> None:
        headers = [("content-type", "text/event-stream"), ("cache-control", "no-cache")]
        begun = self._http.our_state is h11.SEND_BODY
        await self._send(
            *([] if begun else [h11.Response(status_code=200, reason="OK", headers=headers)]), h11.Data(piece)
        )

    async def _reply(self, response: HttpResponse, *, close: bool, bare: bool = False) -> None:
        headers = {**response.headers, "content-length": str(len(response.body))}
        if close:
            headers["connection"] = "close"
        reason = HTTPStatus(response.status).phrase
        head = h11.Response(status_code=response.status, reason=reason, headers=list(headers.items()))
        await self._send(head, *([] if bare else [h11.Data(response.body)]), h11.EndOfMessage())

    async def _send(self, *events: h11.Event) -> None:
        with suppress(anyio.BrokenResourceError):
            await self._stream.send(b"".join(self._http.send(event) or b"" for event in events))
