"""What a server says of its own accord: that its tools or resources have changed, and its log."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import anyio
from anyio.abc import TaskGroup
from mcp import Client

from toolproof.environment.caller import TOOLS_CHANGED, Json

_ACKNOWLEDGE_SECONDS = 2
Listener = Callable[[str, Json], None]


class Updates:
    """Lists the tools again when they have changed, and hands other notifications to `listeners`."""

    def __init__(self, relist: Callable[[], Awaitable[None]]) -> None:
        self.listeners: list[Listener] = []
        """They hear of changed tools from the connection, once the new listing is in."""
        self._relist, self._stale, self._relisting = relist, anyio.Event(), anyio.Lock()

    def notified(self, method: str, params: Json) -> None:
        """Takes a notification from the server."""
        if method == TOOLS_CHANGED:
            self._stale.set()
        else:
            self.tell(method, params)

    async def settle(self) -> None:
        """Returns once the listing shows every change that the server has announced."""
        if self._stale.is_set() or self._relisting.locked():
            async with self._relisting:
                if self._stale.is_set():
                    self._stale = anyio.Event()
                    await self._relist()

    async def keep_settled(self) -> None:
        """Follows changes that come between calls, until cancelled."""
        while True:
            await self._stale.wait()
            await self.settle()
            # A server may answer every listing with word of another change.
            await anyio.sleep(0.25)

    def tell(self, method: str, params: Json) -> None:
        """Hands a notification to the listeners."""
        for listener in self.listeners:
            listener(method, params)


async def listen(client: Client, tasks: TaskGroup, **wanted: Any) -> anyio.CancelScope:
    """Opens a modern server's stream of notifications, and returns the scope that closes it.

    A server that refuses, or doesn't acknowledge, just sends none.
    """
    scope, opened = anyio.CancelScope(), anyio.Event()

    async def hold() -> None:
        with scope, suppress(Exception):
            async with client.listen(**wanted):
                opened.set()
                await anyio.sleep_forever()
        opened.set()

    tasks.start_soon(hold)
    with anyio.move_on_after(_ACKNOWLEDGE_SECONDS):
        await opened.wait()
    return scope
