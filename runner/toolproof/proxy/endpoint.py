"""One server on offer, as the SDK's own server with the gateway behind it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import anyio
from anyio.abc import TaskGroup
from mcp.server import Server
from mcp.server.context import CallNext, HandlerResult
from mcp.shared.exceptions import MCPError
from mcp_types import (
    INVALID_PARAMS,
    METHOD_NOT_FOUND,
    SERVER_INFO_META_KEY,
    RequestParams,
    ServerCapabilities,
    SubscriptionsListenRequestParams,
)
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from toolproof.environment.caller import TASKS, Json, NoReply, passed_on
from toolproof.faults.replies import client_timeout
from toolproof.gateway.gateway import Gateway
from toolproof.proxy import tasks as task_protocol
from toolproof.proxy.client import LOG_LEVEL, Context, capabilities_of, is_modern, log_level_of, meta_of, session_of
from toolproof.proxy.notifications import Notifications
from toolproof.proxy.relay import Question, Relay
from toolproof.proxy.serialize import (
    arguments_from_wire,
    capabilities_on_wire,
    error_of,
    passed_result,
    result_on_wire,
    tool_on_wire,
)
from toolproof.proxy.transport import Transport
from toolproof.records.trace import Call
from toolproof.text import quoted

_PASSED_THROUGH = (
    *("resources/list", "resources/templates/list", "resources/read"),
    *("prompts/list", "prompts/get", "completion/complete"),
)
"""These go to the real server as they are: no fault, and no call in the trace."""


class Endpoint(Server[Any]):
    """Shows the server `real` as `name`, to any number of clients. `tasks` ends with the trial's proxy."""

    def __init__(self, gateway: Gateway, name: str, real: str, tasks: TaskGroup, tool_meta: Mapping[str, Any]) -> None:
        info = gateway.server_info(real)
        super().__init__(
            info.name if info.name and name == real else name,
            version=info.version or "",
            instructions=gateway.instructions.get(real) if info.tools else info.instructions,
            get_tool_input_schema=lambda _: None,
        )
        self.transport = Transport(self, tasks)
        self._gateway, self._shown, self._real, self._background = gateway, name, real, tasks
        self._tool_meta = tool_meta
        self._relays: set[Relay] = set()
        self._tasks = task_protocol.Tasks()
        sessions = self.transport.sessions
        self.notifications = Notifications(self._send, lambda: (each.connection for each in sessions.values()), tasks)
        self.middleware = [self._route]
        self.add_request_handler("subscriptions/listen", SubscriptionsListenRequestParams, self.notifications.listen)
        for method in _PASSED_THROUGH:
            self.add_request_handler(method, RequestParams, self._pass_through)
        for method in ("resources/subscribe", "resources/unsubscribe", "logging/setLevel"):
            self.add_request_handler(method, RequestParams, self._set_up_session)

    def get_capabilities(self, *_: Any, protocol_version: str | None = None, **__: Any) -> ServerCapabilities:
        """Returns the real server's capabilities, as the client's era words them."""
        real = self._gateway.capabilities(self._real)
        return ServerCapabilities.model_validate(
            capabilities_on_wire(real, protocol_version in MODERN_PROTOCOL_VERSIONS)
        )

    def close(self) -> None:
        """Frees the calls that wait for a client's answer, so that they can end."""
        for relay in self._relays:
            relay.abandon()

    async def _route(self, ctx: Context, call_next: CallNext) -> HandlerResult:
        """Answers for tools and tasks, and leaves the rest to the SDK.

        The SDK would refuse malformed arguments before the gateway records them, and a listing for one bad tool.
        """
        modern, result = is_modern(ctx), None
        if ctx.request_id is None:
            return await call_next(ctx)
        if modern or ctx.method == "initialize":
            await self._gateway.meet(self._real, capabilities_of(ctx))
        if ctx.method == "tools/call":
            result = await self._call(ctx, modern)
        elif ctx.method == "tools/list":
            shown = [each.shown for each in self._gateway.catalog.exposed_tools if each.shown.server == self._shown]
            uncached = {"ttlMs": 0, "cacheScope": "private"} if modern else {}
            result = {"tools": [tool_on_wire(tool, modern, self._tool_meta) for tool in shown], **uncached}
        elif ctx.method in task_protocol.METHODS:
            result = await self._tasks.answer(ctx, modern)
        if result is None:
            return await call_next(ctx)
        if modern:
            meta = {**result.get("_meta", {}), SERVER_INFO_META_KEY: {"name": self.name, "version": self.version}}
            return {"resultType": "complete", **result, "_meta": meta}
        return result

    async def _call(self, context: Context, modern: bool) -> Json:
        params = context.params or {}
        if not isinstance(name := params.get("name"), str):
            raise MCPError(INVALID_PARAMS, "tools/call needs a name")
        if (relay := self._resumed(params)) is None:
            relay, arguments = self._relay(context), arguments_from_wire(params.get("arguments"))
            self._gateway.begin(
                name, arguments, partial(self._deliver, relay, modern), server=self._shown, caller=relay
            )
        if not modern and params.get("task") is not None:
            return self._tasks.begin(relay, modern)
        return await self._attend(
            context, relay, until_task=modern and TASKS in relay.capabilities.get("extensions", {})
        )

    def _deliver(self, relay: Relay, modern: bool, call: Call) -> None:
        self._relays.discard(relay)
        if (told := call.delivered) is not None:
            relay.finish(result_on_wire(told, modern) if told.code is None else error_of(told))

    async def _pass_through(self, context: Context, _: RequestParams) -> Json:
        if (relay := self._resumed(context.params or {})) is None:
            params = {
                key: value for key, value in (context.params or {}).items() if key not in ("_meta", "inputResponses")
            }
            shown = f" {quoted(self._gateway.secrets.redact(params), 300)}" if params else ""
            self._gateway.recorder.note("passed_through", f"{context.method}{shown}", self._real)
            self._background.start_soon(self._forward, context.method, params, relay := self._relay(context))
        return await self._attend(context, relay)

    async def _forward(self, method: str, params: Json, relay: Relay) -> None:
        """Sends a request on. It runs apart from the SDK, which would swallow a server's breakdown."""
        try:
            result = await self._gateway.request(self._real, method, params, relay)
            relay.finish(MCPError(METHOD_NOT_FOUND, "Method not found") if result is None else passed_result(result))
        except MCPError as error:
            relay.finish(error)
        except NoReply:
            relay.finish(error_of(client_timeout()))
        self._relays.discard(relay)

    async def _send(self, method: str, params: Json) -> Json:
        """Makes a request of our own to the real server."""
        self._background.start_soon(self._forward, method, params, relay := Relay())
        return await relay.result()

    async def _set_up_session(self, context: Context, _: RequestParams) -> Json:
        """Takes a subscription or a log level, which only the handshake era keeps in a session."""
        session, params = session_of(context), context.params or {}
        if context.method == "logging/setLevel":
            session.state[LOG_LEVEL] = params["level"]
            await self._send(context.method, {"level": params["level"]})
        elif context.method == "resources/subscribe":
            await self.notifications.subscribe(session, params["uri"])
        else:
            await self.notifications.unsubscribe(session, params["uri"])
        return {}

    def _relay(self, context: Context) -> Relay:
        early = (context.params or {}).get("inputResponses")
        relay = Relay(capabilities_of(context), passed_on(meta_of(context)), log_level_of(context), early)
        self._relays.add(relay)
        return relay

    def _resumed(self, params: Mapping[str, Any]) -> Relay | None:
        """Hands a modern client's answers to the request that waits for them. Returns None for a first round."""
        if (state := params.get("requestState")) is None:
            return None
        for relay in self._relays:
            if (question := relay.question) is not None and question.key == state:
                question.settle(responses if isinstance(responses := params.get("inputResponses"), dict) else {})
                return relay
        raise MCPError(INVALID_PARAMS, "This requestState was not given out here, or its request has ended")

    async def _attend(self, context: Context, relay: Relay, *, until_task: bool = False) -> Json:
        try:
            reached = await relay.attend(context, until_task=until_task)
        except anyio.get_cancelled_exc_class():
            self._background.start_soon(_cancel, relay)
            raise
        if isinstance(reached, Question):
            return {"resultType": "input_required", "inputRequests": reached.requests, "requestState": reached.key}
        return self._tasks.begin(relay, modern=True) if reached is None else reached


async def _cancel(relay: Relay) -> None:
    """Passes a client's cancellation on. When the proxy closes, this is cancelled too, and the call runs on."""
    await anyio.lowlevel.checkpoint()
    relay.cancel()
    relay.abandon()
