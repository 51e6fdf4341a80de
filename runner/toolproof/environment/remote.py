"""Servers at a URL: Streamable HTTP and SSE.

The SDK turns an HTTP failure into an ordinary error reply, which would be held against the agent. Here it ends the
connection instead, with its real status.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import anyio
import httpx2
from mcp.client.oauth import OAuthError
from mcp.client.sse import sse_client
from mcp.client.streamable_http import MCP_SESSION_ID, streamable_http_client

from toolproof import limits
from toolproof.environment.http_repairs import NO_SESSION, repaired
from toolproof.environment.login import refusal
from toolproof.environment.server_health import TOO_LARGE, ServerHealth
from toolproof.records.secrets import Secrets
from toolproof.suite.server import Server

_HINTS = {
    401: " (run `toolproof login {name}`, or check its headers, bearer_token or oauth)",
    403: " (check its headers, bearer_token or oauth)",
    404: " (check its url)",
    405: " (if it is an SSE server, set 'transport: sse')",
}
_STREAM_SECONDS = 0.25
"""How long a request waits for the GET stream to open, on which its result may come."""


class HttpFailure(Exception):
    """Ends a connection whose `ServerHealth.ended` says why."""


@asynccontextmanager
async def dial_url(
    server: Server, auth: httpx2.Auth | None, secrets: Secrets, health: ServerHealth
) -> AsyncIterator[Any]:
    """Connects to a URL and yields the message streams. With all but `health` bound, it is a `Dial`."""

    bearer = {"Authorization": f"Bearer {server.bearer_token}"} if server.bearer_token else {}
    # Uncompressed, so that the limit on a message's size holds.
    http = _Http(headers={"Accept-Encoding": "identity", **server.headers, **bearer}, auth=auth, timeout=None)
    http.server, http.secrets, http.health = server, secrets, health
    url, most = server.url or "", limits.MESSAGE_BYTES
    if server.transport == "sse":
        async with sse_client(url, httpx_client_factory=lambda *_, **__: http, max_sse_event_size=most) as streams:
            yield streams
        return
    with anyio.CancelScope() as goodbye:
        async with http, streamable_http_client(url, http_client=http, max_sse_event_size=most) as streams:
            try:
                yield streams
            finally:
                # Ending the session is a courtesy, and a hung server must not hold us to it.
                goodbye.deadline = anyio.current_time() + 2


class _Http(httpx2.AsyncClient):
    """An HTTP client that inspects each response after any token is renewed, and before the SDK sees it."""

    server: Server
    secrets: Secrets
    health: ServerHealth
    _stream_opening: anyio.Event | None = None

    async def send(self, request: httpx2.Request, *, stream: bool = False, **options: Any) -> httpx2.Response:
        if request.headers.get(MCP_SESSION_ID) == NO_SESSION:
            del request.headers[MCP_SESSION_ID]
            if request.method == "DELETE":
                return httpx2.Response(204, request=request)
        needed = request.method == "POST" or self.server.transport == "sse"
        try:
            response = await self._after_the_stream(request, options)
        except OAuthError as error:
            if not needed:
                raise
            raise _failure(self.health, refusal(error, self.health.name, self.server)) from None
        except httpx2.TransportError as error:
            if needed:
                self.health.ended = f"could not be reached ({str(error) or type(error).__name__})"
            raise
        self.secrets.add(response.request.headers.get("Authorization", "").rpartition(" ")[2])
        if needed:
            await _inspect(response, self.health)
        if response.is_success:
            response = await repaired(response, streamable=self.server.transport == "http")
        if not stream:
            await response.aread()
        return response

    async def _after_the_stream(self, request: httpx2.Request, options: dict[str, Any]) -> httpx2.Response:
        """Sends a request. A POST first gives a GET stream that is opening a moment to do so."""
        opening = self._stream_opening
        if request.method == "GET":
            self._stream_opening = opening = anyio.Event()
        elif opening is not None and not opening.is_set():
            with anyio.move_on_after(_STREAM_SECONDS):
                await opening.wait()
        try:
            return await super().send(request, stream=True, **options)
        finally:
            if opening is not None:
                opening.set()


async def _inspect(response: httpx2.Response, health: ServerHealth) -> None:
    status, kind = response.status_code, response.headers.get("content-type", "").lower()
    if status < 300 and kind.startswith("text/event-stream"):
        return
    response.stream = _Bounded(response.stream, health)
    if status == 200 and kind.startswith("text/html"):
        raise _failure(health, "answered with a web page (check its url)")
    if status < 400:
        return
    body = (await response.aread()).lower()
    if MCP_SESSION_ID in response.request.headers and (status == 404 or (status == 400 and b"session" in body)):
        # The session has expired. Many servers say so with a 400, and the SDK knows only the 404.
        response.status_code = 404
    elif b'"jsonrpc"' not in body or status in (401, 403, 429, 502, 503, 504):
        raise _failure(health, f"answered HTTP {status}{_HINTS.get(status, '').format(name=health.name)}")


def _failure(health: ServerHealth, what: str) -> HttpFailure:
    health.ended = what
    return HttpFailure(what)


class _Bounded(httpx2.AsyncByteStream):
    def __init__(self, stream: Any, health: ServerHealth) -> None:
        self._stream, self._health = stream, health

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > limits.MESSAGE_BYTES:
                raise _failure(self._health, TOO_LARGE)
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
