"""One MCP session through the SDK's client, set up so that it changes and hides nothing."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import anyio
from anyio.abc import TaskGroup
from mcp import Client
from mcp.client import MCPMessage, NotificationFilter, SendNext
from mcp.shared.exceptions import MCPError
from mcp_types import (
    CLIENT_CAPABILITIES_META_KEY,
    METHOD_NOT_FOUND,
    CreateMessageResultWithTools,
    ElicitResult,
    ListRootsResult,
    Request,
)
from pydantic import BaseModel, TypeAdapter

from toolproof.environment.answers import Answers
from toolproof.environment.caller import Caller, Json
from toolproof.environment.listing import read_listing
from toolproof.environment.requests import Flight
from toolproof.environment.tasks import follow, task_in
from toolproof.environment.updates import listen
from toolproof.records.trace import Tool

Mode = Literal["auto", "legacy"]
_PAST_THE_SDK = "toolproof/wrapped"
"""A `_meta` key for what the SDK must not touch. It replaces a request's capabilities, and rejects a task."""
_ROOTS_SECONDS = 0.5
_JSON: TypeAdapter[Any] = TypeAdapter(dict[str, Any])


class _Request(Request[Any, str]):
    pass


class _TaskRequest(_Request):
    name_param = "taskId"


class Session:
    """The SDK's client for one session, with the requests in flight on it.

    `declared` is what a handshake announces. `notified` gets each notification that is about no request of ours.
    """

    def __init__(
        self, transport: Any, mode: Mode, answers: Answers, declared: Json, notified: Callable[[str, Json], None]
    ) -> None:
        self._answers, self.declared, self._notified = answers, declared, notified
        self._page: Json = {}
        self._flights: dict[object, Flight] = {}
        self._subscriptions: dict[str, anyio.CancelScope] = {}
        self.client = Client(
            transport,
            mode=mode,
            validate_tool_results=False,
            cache=None,
            middleware=[self._on_the_wire, NotificationFilter(self._on_notification)],
            sampling_callback=partial(self._asked, "sampling/createMessage", CreateMessageResultWithTools),
            elicitation_callback=partial(self._asked, "elicitation/create", ElicitResult),
            list_roots_callback=partial(self._asked, "roots/list", ListRootsResult),
        )

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[TaskGroup]:
        """Connects, and yields a task group that is cancelled as the session ends."""
        async with self.client, anyio.create_task_group() as self._background:
            has = self.client.server_capabilities
            lists = {"tools": has.tools, "prompts": has.prompts, "resources": has.resources}
            changing = {f"{name}_list_changed": True for name, each in lists.items() if each and each.list_changed}
            if self.modern and changing:
                await listen(self.client, self._background, **changing)
            elif not self.modern and "roots" in self.declared:
                # A server may ask for roots just after the handshake, and refuse calls until it has taken them in.
                with anyio.move_on_after(_ROOTS_SECONDS):
                    await self._answers.roots_given.wait()
                    await anyio.sleep(_ROOTS_SECONDS / 5)
            yield self._background
            self._background.cancel_scope.cancel()

    def declared_for(self, caller: Caller) -> Json:
        """Returns the capabilities that the server sees with this caller's requests."""
        return self._answers.capabilities_with(caller) if self.modern else self.declared

    @property
    def modern(self) -> bool:
        """Whether it speaks the protocol of 2026-07-28 or later, which has no handshake."""
        return self.client.protocol_version >= "2026"

    async def request(self, method: str, params: Json, caller: Caller) -> Json:
        """Returns a request's final result, after any rounds of input and any task. See `Flight.timed`."""
        flight = Flight(self._send, self._answers, caller, modern=self.modern)
        self._flights[flight.token] = flight
        try:
            with flight.timed():
                result = await flight.rounds(method, params)
                task = task_in(result) if method == "tools/call" else None
                result = await follow(flight, task) if task else result
        finally:
            del self._flights[flight.token]
        return result

    async def pass_on(self, method: str, params: Json, caller: Caller) -> Json:
        """Sends a request that is no tool call. One that the modern protocol has dropped is done in its new way."""
        if not self.modern or method not in ("logging/setLevel", "resources/subscribe", "resources/unsubscribe"):
            return await self.request(method, params, caller)
        if (subscription := self._subscriptions.pop(params.get("uri", ""), None)) is not None:
            subscription.cancel()
        if method == "resources/subscribe":
            uri = params["uri"]
            self._subscriptions[uri] = await listen(self.client, self._background, resource_subscriptions=[uri])
        return {}

    async def list_tools(self) -> list[Tool]:
        """Returns all the tools, hidden and broken ones included. A server may have none to list."""

        async def fetch(cursor: str | None) -> Json:
            try:
                await self.client.list_tools(cursor=cursor)
            except MCPError as error:
                if error.code != METHOD_NOT_FOUND or self.client.server_capabilities.tools is not None:
                    raise
            return self._page

        health = self._answers.health
        return await read_listing(health.name, self._answers.server, fetch, health.note)

    async def _send(self, method: str, params: Json) -> Json:
        meta = params["_meta"]
        if CLIENT_CAPABILITIES_META_KEY in meta:
            params = params | {"_meta": meta | {_PAST_THE_SDK: meta[CLIENT_CAPABILITIES_META_KEY]}}
        kind = _TaskRequest if method.startswith("tasks/") else _Request
        result = await self.client.session.send_request(kind(method=method, params=params), _JSON)
        unwrapped: Json = (result.get("_meta") or {}).get(_PAST_THE_SDK, result)
        return unwrapped

    async def _on_the_wire(self, message: MCPMessage[Any], call_next: SendNext) -> Json:
        """Announces our own capabilities, and gets past the SDK the results that it would reject.

        It would reject a whole listing for one bad tool, so it sees just the tools that need headers from it.
        """
        modern = CLIENT_CAPABILITIES_META_KEY in message.meta
        if message.method == "initialize":
            message = replace(message, params={**message.params, "capabilities": self.declared})
        elif modern:
            ours = message.meta.get(_PAST_THE_SDK, self._answers.capabilities)
            message = message.with_meta({CLIENT_CAPABILITIES_META_KEY: ours, _PAST_THE_SDK: None})
        reply = await call_next(message)
        if message.method == "tools/call" and task_in(reply):
            return {"resultType": "complete", "content": [], "_meta": {_PAST_THE_SDK: reply}}
        if message.method != "tools/list":
            # The protocol has a client take a result without a type for a complete one.
            return {"resultType": "complete", **reply} if modern else reply
        self._page = reply
        listed = reply["tools"] if self._answers.server.url and isinstance(reply.get("tools"), list) else []
        with_headers = [tool for tool in listed if "x-mcp-header" in str(tool)]
        return {"resultType": "complete", "ttlMs": 0, "cacheScope": "private", "tools": with_headers}

    def _on_notification(self, message: MCPMessage[Any]) -> None:
        """Hands a notification on, in the order of the wire. A log message goes to the latest request in flight."""
        method, params = message.method, dict(message.params)
        if method == "notifications/progress":
            if flight := self._flights.get(params.get("progressToken")):
                flight.progressed()
                flight.caller.notify(method, params)
            return
        if method == "notifications/message":
            self._answers.health.log(params)
        if method == "notifications/message" and self._flights:
            next(reversed(self._flights.values())).caller.notify(method, params)
        else:
            self._notified(method, params)

    async def _asked(self, method: str, kind: type[BaseModel], context: Any, params: BaseModel | None = None) -> Any:
        """Answers a request of the handshake era, which doesn't say what call it belongs to: the latest, we assume."""
        sent = params.model_dump(mode="json", by_alias=True, exclude_none=True) if params else {}
        requests = {"request": {"method": method, "params": sent}}
        if self._flights:
            *others, latest = self._flights.values()
            results = await latest.answer(requests, tuple(flight.caller for flight in others))
        else:
            results = await self._answers.to_all(requests, [])
        return kind.model_validate(results["request"], by_name=False)
