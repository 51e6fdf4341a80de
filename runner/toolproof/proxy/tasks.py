"""Calls that an agent's client follows as tasks, in either era's form."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from secrets import token_hex

from mcp.shared.exceptions import MCPError
from mcp_types import INVALID_PARAMS

from toolproof.environment.caller import Json
from toolproof.proxy.client import Context
from toolproof.proxy.relay import Question, Relay

METHODS = ("tasks/get", "tasks/result", "tasks/list", "tasks/cancel", "tasks/update")
_POLL_MILLISECONDS = 200


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass
class _Task:
    relay: Relay
    id: str = field(default_factory=lambda: token_hex(16))
    created: str = field(default_factory=_now)
    cancelled: bool = False
    responses: Json = field(default_factory=dict)

    def status(self, modern: bool) -> str:
        """A result with `isError` is a failure only in the handshake era."""
        outcome = self.relay.outcome
        if self.cancelled or outcome is None:
            return "cancelled" if self.cancelled else "input_required" if self.relay.question else "working"
        return "failed" if isinstance(outcome, MCPError) or (outcome.get("isError") and not modern) else "completed"

    def on_wire(self, modern: bool) -> Json:
        task = {"taskId": self.id, "status": self.status(modern), "createdAt": self.created, "lastUpdatedAt": _now()}
        ttl, interval = ("ttlMs", "pollIntervalMs") if modern else ("ttl", "pollInterval")
        return task | {ttl: None, interval: _POLL_MILLISECONDS}

    def details(self) -> Json:
        """What the modern protocol adds to a task: its result, its error, or the input that it waits for."""
        outcome, question = self.relay.outcome, self.relay.question
        if self.cancelled:
            return {}
        if isinstance(outcome, MCPError):
            return {"error": outcome.error.model_dump(exclude_none=True)}
        if outcome is not None:
            return {"result": outcome | {"resultType": "complete"}}
        return (
            {"inputRequests": {_key(question, name): each for name, each in question.requests.items()}}
            if question
            else {}
        )

    def update(self, responses: Json) -> None:
        """Takes answers, which may come a few at a time."""
        self.responses |= responses
        question = self.relay.question
        if question and all(_key(question, name) in self.responses for name in question.requests):
            question.settle({name: self.responses[_key(question, name)] for name in question.requests})


def _key(question: Question, name: str) -> str:
    """Returns a request's key, which must not come twice in one task."""
    return f"{name}-{question.key[:8]}"


class Tasks:
    """The tasks of one endpoint. The gateway follows the real server's own task, so each is still one call."""

    def __init__(self) -> None:
        self._tasks: dict[str, _Task] = {}

    def begin(self, relay: Relay, modern: bool) -> Json:
        """Returns the result that tells the client of a new task."""
        task = _Task(relay)
        self._tasks[task.id] = task
        return {"resultType": "task", **task.on_wire(modern)} if modern else {"task": task.on_wire(modern)}

    async def answer(self, context: Context, modern: bool) -> Json | None:
        """Returns the result of one of `METHODS`, or None if the client's era has no such method."""
        method, params = context.method, context.params or {}
        if method in (("tasks/list", "tasks/result") if modern else ("tasks/update",)):
            return None
        if method == "tasks/list":
            return {"tasks": [task.on_wire(modern) for task in self._tasks.values()]}
        if (task := self._tasks.get(str(params.get("taskId")))) is None:
            raise MCPError(INVALID_PARAMS, "There is no such task")
        if method == "tasks/result":
            await task.relay.attend(context)
            result = await task.relay.result()
            return result | {
                "_meta": {**result.get("_meta", {}), "io.modelcontextprotocol/related-task": {"taskId": task.id}}
            }
        if method == "tasks/update":
            task.update(responses if isinstance(responses := params.get("inputResponses"), dict) else {})
        elif method == "tasks/cancel" and task.relay.outcome is None:
            task.cancelled = True
            task.relay.cancel()
        if modern:
            return task.on_wire(modern) | task.details() if method == "tasks/get" else {}
        return task.on_wire(modern)
