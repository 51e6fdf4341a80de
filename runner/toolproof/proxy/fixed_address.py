"""One port and one token for several trials in a row, so that a person sets up their client once."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from secrets import token_hex

from mcp.client.streamable_http import MCP_SESSION_ID

from toolproof.proxy.http_server import Handler, HttpRequest, HttpResponse, listening


class FixedAddress:
    """Hands each request to the trial that is open."""

    def __init__(self) -> None:
        self.token, self.port = token_hex(16), 0
        self.folder = Path()
        """Where the client's config files stay from one trial to the next."""
        self._handler: Handler | None = None
        self._sessions: set[str] = set()

    @asynccontextmanager
    async def open(self, *, listen: bool = True) -> AsyncIterator[None]:
        """Listens until the block ends, if told to."""
        if not listen:
            yield
            return
        with tempfile.TemporaryDirectory(prefix="toolproof-") as folder:
            self.folder = Path(folder)
            async with listening(self._handle) as self.port:
                yield

    @asynccontextmanager
    async def serving(self, handler: Handler) -> AsyncIterator[int]:
        """Serves one trial, and yields the port."""
        self._handler, self._sessions = handler, set()
        try:
            yield self.port
        finally:
            self._handler = None

    async def _handle(self, request: HttpRequest) -> HttpResponse:
        if self._handler is None:
            return HttpResponse.text(503, "No task is open. Wait until the next one is shown.")
        # A client that stays connected still names its session of an earlier trial, and is served without one.
        if request.headers.get(MCP_SESSION_ID) not in self._sessions:
            request = replace(request, headers={k: v for k, v in request.headers.items() if k != MCP_SESSION_ID})
        response = await self._handler(request)
        self._sessions |= {response.headers[MCP_SESSION_ID]} if MCP_SESSION_ID in response.headers else set()
        return response
