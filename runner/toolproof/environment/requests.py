"""One request to a server, from its first round to its result, within its time."""

import itertools
import math
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager

import anyio
from mcp_types import CLIENT_CAPABILITIES_META_KEY, LOG_LEVEL_META_KEY

from toolproof import limits
from toolproof.environment.answers import Answers
from toolproof.environment.caller import Caller, Json

Send = Callable[[str, Json], Awaitable[Json]]
"""Sends a method with its parameters, and returns the result."""
_REPORT_PROGRESS = ("tools/call", "resources/read", "prompts/get")
_tokens = itertools.count(1)


class Cancelled(Exception):
    """The caller has cancelled its request."""


class Flight:
    """A request in flight. Its clock starts anew on progress, and stands still while the agent is being asked."""

    def __init__(self, send: Send, answers: Answers, caller: Caller, *, modern: bool) -> None:
        self._send, self.answers, self.caller, self.modern = send, answers, caller, modern
        self.token = next(_tokens)
        """Its `progressToken`."""
        self._seconds = answers.server.call_timeout
        self._last = anyio.current_time() + self._seconds * limits.TIMEOUTS_WITH_PROGRESS
        self._scope, self._pauses = anyio.CancelScope(), 0

    @contextmanager
    def timed(self) -> Iterator[None]:
        """Raises `TimeoutError` or `Cancelled` if the block is cut short. The SDK then tells the server."""
        self._scope.deadline = anyio.current_time() + self._seconds
        self.caller.in_flight.add(self._scope)
        try:
            with self._scope:
                yield
        finally:
            self.caller.in_flight.discard(self._scope)
        if self._scope.cancelled_caught:
            raise TimeoutError if anyio.current_time() >= self._scope.deadline else Cancelled

    def progressed(self) -> None:
        """Gives the server its time again, since it has shown that it is at work."""
        if not self._pauses and not (self.caller.gone and self.caller.gone.is_set()):
            self._scope.deadline = min(anyio.current_time() + self._seconds, self._last)

    async def answer(self, requests: Mapping[str, Json], others: tuple[Caller, ...] = ()) -> Json:
        """Returns the results of the server's own requests. `others` are callers who may have caused them as well."""
        since, self._pauses, self._scope.deadline = anyio.current_time(), self._pauses + 1, math.inf
        try:
            return await self.answers.to_all(requests, [self.caller, *others])
        finally:
            self._pauses, self._last = self._pauses - 1, self._last + anyio.current_time() - since
            if not self._pauses and not self._scope.cancel_called:
                self._scope.deadline = anyio.current_time() + self._seconds

    async def send(self, method: str, params: Json) -> Json:
        """Sends one message and returns its result, as it came."""
        reports = method in _REPORT_PROGRESS and self.answers.server.progress
        meta = self.caller.meta | ({"progressToken": self.token} if reports else {})
        if self.modern:
            meta[CLIENT_CAPABILITIES_META_KEY] = self.answers.capabilities_with(self.caller)
            meta |= {LOG_LEVEL_META_KEY: self.caller.log_level} if self.caller.log_level else {}
        return await self._send(method, params | {"_meta": meta})

    async def rounds(self, method: str, params: Json) -> Json:
        """Sends a request again, with our answers, for as long as the server asks for input."""
        early = self.caller.input_responses
        result = await self.send(method, params | ({"inputResponses": early} if early and self.modern else {}))
        for number in range(limits.INPUT_ROUNDS):
            if result.get("resultType") != "input_required":
                return result
            again = {key: result[key] for key in ("requestState",) if result.get(key) is not None}
            if requests := result.get("inputRequests"):
                again["inputResponses"] = await self.answer(requests)
            else:
                await anyio.sleep(min(0.05 * (number + 1), 1))
            result = await self.send(method, params | again)
        raise RuntimeError(f"it still asked for input after {limits.INPUT_ROUNDS} rounds")
