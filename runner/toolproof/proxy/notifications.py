"""Tells an endpoint's clients what the real server says of its own accord, and keeps their subscriptions."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from anyio.abc import TaskGroup
from mcp.server.connection import Connection
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler
from mcp.shared.exceptions import MCPError
from mcp.shared.subscriptions import event_from_wire
from mcp_types import SubscriptionsListenRequestParams, SubscriptionsListenResult

from toolproof.environment.caller import Json, passed_on
from toolproof.proxy.client import LOG_LEVEL, Context, passes

_URIS = "subscriptions"
"""A key of a session's `state`."""
_OF_THE_HOP = tuple(f"notifications/{name}" for name in ("cancelled", "subscriptions", "tasks", "toolproof"))
"""These are about our own connection to the real server."""


class Notifications:
    """`send` makes a request of the real server, and `sessions` gives the open sessions of the handshake era."""

    def __init__(
        self,
        send: Callable[[str, Json], Awaitable[Json]],
        sessions: Callable[[], Iterable[Connection]],
        tasks: TaskGroup,
    ) -> None:
        self._send, self._sessions, self._tasks = send, sessions, tasks
        self._bus = InMemorySubscriptionBus()
        self._listen = ListenHandler(self._bus)
        self._subscribers = Counter[str]()

    def take(self, method: str, params: Json) -> None:
        """Takes a notification from the real server."""
        if not method.startswith(_OF_THE_HOP):
            self._tasks.start_soon(self._tell, method, params)

    async def subscribe(self, session: Connection, uri: str) -> None:
        """Subscribes a session to a resource. The real server's refusal is raised."""
        if uri not in (uris := session.state.setdefault(_URIS, set())):
            await self._add(uri)
            uris.add(uri)

    async def unsubscribe(self, session: Connection, uri: str) -> None:
        """Ends a session's subscription."""
        if uri in session.state.get(_URIS, ()):
            session.state[_URIS].remove(uri)
            await self._drop(uri)

    async def listen(self, context: Context, params: SubscriptionsListenRequestParams) -> SubscriptionsListenResult:
        """Serves a modern client's stream, with the resources to which the real server has taken a subscription."""
        uris: list[str] = []
        try:
            for uri in params.notifications.resource_subscriptions or ():
                with suppress(MCPError):
                    await self._add(uri)
                    uris.append(uri)
            params.notifications.resource_subscriptions = uris
            return await self._listen(context, params)
        finally:
            for uri in uris:
                self._tasks.start_soon(self._drop, uri)

    async def _add(self, uri: str) -> None:
        if not self._subscribers[uri]:
            await self._send("resources/subscribe", {"uri": uri})
        self._subscribers[uri] += 1

    async def _drop(self, uri: str) -> None:
        self._subscribers[uri] -= 1
        if not self._subscribers[uri]:
            with suppress(MCPError):
                await self._send("resources/unsubscribe", {"uri": uri})

    async def _tell(self, method: str, params: Json) -> None:
        meta = passed_on(params.get("_meta"))
        params = {key: value for key, value in params.items() if key != "_meta"} | ({"_meta": meta} if meta else {})
        for session in list(self._sessions()):
            if _is_for(session, method, params):
                await session.notify(method, params or None)
        if (event := event_from_wire(method, params)) is not None:
            await self._bus.publish(event)


def _is_for(session: Connection, method: str, params: Json) -> bool:
    if method == "notifications/resources/updated":
        # An update may be of a part of the resource that was subscribed to.
        return str(params.get("uri")).startswith(tuple(session.state.get(_URIS, ())))
    return method != "notifications/message" or passes(params, session.state.get(LOG_LEVEL))
