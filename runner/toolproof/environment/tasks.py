"""Follows a task that a server has made of a call, until it has a result."""

from contextlib import suppress

import anyio
from mcp.shared.exceptions import MCPError
from mcp_types import INTERNAL_ERROR, ErrorData

from toolproof.environment.caller import Json
from toolproof.environment.requests import Flight

_FIRST_POLL_SECONDS = 0.05
_SLOWEST_POLL_SECONDS = 1.0


def task_in(result: Json) -> Json | None:
    """Returns the task that a result stands for, in either era's form."""
    task = result if result.get("resultType") == "task" else None if result.get("content") else result.get("task")
    return task if isinstance(task, dict) and isinstance(task.get("taskId"), str) else None


async def follow(flight: Flight, task: Json) -> Json:
    """Returns the task's result, or raises its `MCPError`. If we give up on it, it is cancelled."""
    key = {"taskId": task["taskId"]}
    flight.caller.task_began()
    try:
        return await _until_done(flight, key, task)
    except anyio.get_cancelled_exc_class():
        with anyio.move_on_after(1, shield=True), suppress(MCPError):
            await flight.send("tasks/cancel", key)
        raise


async def _until_done(flight: Flight, key: Json, task: Json) -> Json:
    pause, answered = _FIRST_POLL_SECONDS, set[str]()
    while True:
        task = await flight.send("tasks/get", key)
        flight.progressed()
        status = task.get("status")
        if status == "cancelled":
            raise MCPError(INTERNAL_ERROR, str(task.get("statusMessage") or "The server cancelled the task"))
        if status != "working" and not flight.modern:
            return await flight.send("tasks/result", key)
        if status == "completed":
            return dict(task.get("result") or {})
        if status == "failed":
            raise MCPError.from_error_data(ErrorData.model_validate(task.get("error")))
        if new := {name: each for name, each in (task.get("inputRequests") or {}).items() if name not in answered}:
            answered |= set(new)
            await flight.send("tasks/update", key | {"inputResponses": await flight.answer(new)})
        else:
            wished = task.get("pollIntervalMs", task.get("pollInterval"))
            seconds = max(wished / 1000, _FIRST_POLL_SECONDS) if isinstance(wished, int | float) else pause
            await anyio.sleep(min(seconds, flight.answers.server.call_timeout / 2))
            pause = min(pause * 2, _SLOWEST_POLL_SECONDS)
