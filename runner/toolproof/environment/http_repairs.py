"""Puts right the HTTP replies that other clients take and the SDK's doesn't."""

import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import httpx2
from mcp.client.streamable_http import MCP_SESSION_ID

from toolproof import limits
from toolproof.environment.json_text import without_half_characters

NO_SESSION = "toolproof-no-session"
"""Stands in for the id of a session that has none, since the SDK opens the GET stream only with one."""
_ACCEPTED = {"jsonrpc": "2.0", "method": "notifications/toolproof/accepted"}
"""The SDK takes a 202 for a refusal. Given this in its place, it goes on waiting for the result on the GET stream."""


async def repaired(response: httpx2.Response, *, streamable: bool) -> httpx2.Response:
    """Returns a successful response in a form that the SDK reads as the server meant it."""
    request, posted = response.request, streamable and response.request.method == "POST"
    if posted and response.status_code == 202 and "mcp-method" not in request.headers:
        await response.aclose()
        return httpx2.Response(200, json=_ACCEPTED, request=request)
    if posted:
        response.headers.setdefault(MCP_SESSION_ID, NO_SESSION)
    if "content-encoding" not in response.headers:
        response.stream = lines = _Lines(response.stream)
        is_json = response.headers.get("content-type", "").lower().startswith("application/json")
        if posted and is_json and "content-length" not in response.headers and await lines.begin_with_notification():
            response.headers["content-type"], lines.as_events = "text/event-stream", True
    return response


class _Lines(httpx2.AsyncByteStream):
    """A body without half characters. It goes on in whole lines, since an escape may be split between chunks."""

    def __init__(self, stream: Any) -> None:
        self.as_events = False
        """Whether to make an event of each line, for a server that streams messages as lines of JSON."""
        self._stream, self._pieces, self._first = stream, _in_whole_lines(stream), b""

    async def begin_with_notification(self) -> bool:
        """Returns whether the first line is a whole message that is no reply, so that more must follow."""
        self._first = await anext(self._pieces)
        line = self._first.partition(b"\n")[0]
        with suppress(ValueError, TypeError, RecursionError):
            return b'"method"' in line and "method" in json.loads(line)
        return False

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield self._framed(self._first)
        async for piece in self._pieces:
            yield self._framed(piece)

    async def aclose(self) -> None:
        await self._stream.aclose()

    def _framed(self, piece: bytes) -> bytes:
        return b"".join(b"data: %s\n\n" % line for line in piece.splitlines()) if self.as_events else piece


async def _in_whole_lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    pending = bytearray()
    async for chunk in chunks:
        end = max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) + 1
        if end or len(pending) > limits.MESSAGE_BYTES:
            yield without_half_characters(bytes(pending) + chunk[:end])
            pending.clear()
        pending += chunk[end:]
    yield without_half_characters(bytes(pending))
