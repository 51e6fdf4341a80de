"""One request of an agent's client, with all that the real server sends about it before the result."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any

import anyio
from mcp.shared.exceptions import MCPError
from mcp.shared.message import ServerMessageMetadata
from mcp_types import INTERNAL_ERROR, INVALID_PARAMS, Notification, Request, Result
from pydantic import ConfigDict

from toolproof.environment.caller import Caller, Json
from toolproof.proxy.client import Context, is_modern, passes


class _AnyResult(Result):
    model_config = ConfigDict(extra="allow")


@dataclass(eq=False)
class Question:
    """Requests of the real server that wait for the client's results."""

    requests: Mapping[str, Json]
    key: str = field(default_factory=lambda: token_hex(16))
    """The `requestState` with which a modern client comes back."""
    results: Json | MCPError | None = None
    answered: anyio.Event = field(default_factory=anyio.Event)

    def settle(self, results: Json | MCPError) -> None:
        """Gives the server its results, or an error in their place."""
        if not self.answered.is_set():
            self.results = results
            self.answered.set()


@dataclass(eq=False)
class Relay(Caller):
    """The real server's view of an agent's client. It outlives one HTTP request, so many rounds are still one call."""

    outcome: Json | MCPError | None = None
    """None until the request has ended, and for good if a fault swallows the reply."""
    questions: list[Question] = field(default_factory=list)
    is_task: bool = False
    """Whether the real server has made a task of it."""
    _notifications: deque[tuple[str, Json]] = field(default_factory=lambda: deque(maxlen=1000))
    _news: anyio.Event | None = None
    _abandoned: bool = False

    def notify(self, method: str, params: Json) -> None:
        """Queues a notification for the client."""
        self._notifications.append((method, params))
        self._wake()

    def task_began(self) -> None:
        """Notes that the client may be given a task too."""
        self.is_task = True
        self._wake()

    def finish(self, outcome: Json | MCPError) -> None:
        """Takes the result, or the error."""
        self.outcome = outcome
        self._wake()

    async def answer(self, requests: Mapping[str, Json]) -> Json:
        """Waits until the client has answered. Raises `MCPError` if it refuses, or leaves."""
        question = Question(requests)
        self.questions.append(question)
        self._wake()
        try:
            if not self._abandoned:
                await question.answered.wait()
        finally:
            self.questions.remove(question)
        if isinstance(question.results, dict):
            return question.results
        raise question.results or MCPError(INTERNAL_ERROR, "The client has gone")

    def abandon(self) -> None:
        """Tells the server that no question will be answered, now or later."""
        self._abandoned = True
        for question in self.questions:
            question.answered.set()

    @property
    def question(self) -> Question | None:
        """The first question that is still open."""
        return next((each for each in self.questions if not each.answered.is_set()), None)

    async def attend(self, context: Context, *, until_task: bool = False) -> Json | Question | None:
        """Passes on what the server sends, and returns the result or raises the error.

        A modern client can't be sent requests, so for one a `Question` is returned. None means that a task has begun.
        """
        while True:
            if self._notifications:
                await self._pass_on(context, *self._notifications.popleft())
            elif self.outcome is not None:
                return await self.result()
            elif until_task and self.is_task:
                return None
            elif (question := self.question) is None:
                await self._until_news()
            elif is_modern(context):
                return question
            else:
                await _ask(context, question)

    async def result(self) -> Json:
        """Returns the result or raises the error, for a request that no client attends."""
        while self.outcome is None:
            await self._until_news()
        if isinstance(self.outcome, MCPError):
            raise self.outcome
        return self.outcome

    async def _until_news(self) -> None:
        self._news = self._news or anyio.Event()
        await self._news.wait()

    async def _pass_on(self, context: Context, method: str, params: Json) -> None:
        if method == "notifications/progress":
            token = (context.meta or {}).get("progress_token")
            wanted, params = token is not None, params | {"progressToken": token}
        else:
            wanted = passes(params, self.log_level) and not (is_modern(context) and self.log_level is None)
        if wanted:
            notification: Any = Notification[Any, str](method=method, params=params)
            await context.session.send_notification(notification, context.request_id)

    def _wake(self) -> None:
        if self._news is not None:
            self._news.set()
        self._news = None


async def _ask(context: Context, question: Question) -> None:
    """Puts a question to a client of the handshake era."""
    related, results = ServerMessageMetadata(related_request_id=context.request_id), {}
    try:
        for key, each in question.requests.items():
            request: Any = Request[Any, str](method=each["method"], params=each.get("params") or None)
            result = await context.session.send_request(request, _AnyResult, metadata=related)
            results[key] = result.model_dump(mode="json", by_alias=True, exclude_none=True)
        question.settle(results)
    except MCPError as error:
        question.settle(error)
    except ValueError:
        question.settle(MCPError(INVALID_PARAMS, "The client's result is malformed"))
