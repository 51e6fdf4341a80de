"""One call, from the name that an agent used to what it is told."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Self

import anyio
from anyio.abc import TaskGroup

from toolproof.environment.environment import Environment, failed, refuses
from toolproof.errors import Breakdown, ungrouped
from toolproof.faults import Exchange, Schedule, inject
from toolproof.faults.timeout import client_timeout
from toolproof.gateway.catalog import Catalog, Offer
from toolproof.gateway.effects import Effects
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.validation import argument_problems, parse_arguments, result_problems
from toolproof.records.trace import Call, CallStatus, Problem, ToolResult
from toolproof.suite.fault import Fault

INVALID_PARAMS = -32602


@dataclass
class _Draft:
    """A call on its way."""

    index: int
    turn: int | None
    name: str
    arguments: Any
    started: float
    server: str | None
    offer: Offer | None
    status: CallStatus = "intercepted"
    fault: Fault | None = None
    forwarded: dict[str, Any] | None = None
    real: ToolResult | None = None
    changed: list[str] | None = None
    problems: list[Problem] = field(default_factory=list)


class Gateway:
    """Every kind of agent calls through here. A call that has begun runs to its end, whatever becomes of the agent."""

    def __init__(
        self, environment: Environment, catalog: Catalog, schedule: Schedule, recorder: Recorder, tasks: TaskGroup
    ) -> None:
        self.environment = environment
        self.catalog = catalog
        """What is on offer now."""
        self.recorder = recorder
        self.effects = Effects(environment)
        self._schedule, self._tasks = schedule, tasks
        self._count = 0

    @classmethod
    @asynccontextmanager
    async def open(
        cls, environment: Environment, catalog: Catalog, schedule: Schedule, recorder: Recorder
    ) -> AsyncIterator[Self]:
        """On leaving, the calls in flight have drained. A server's breakdown cancels the block and is raised."""
        with ungrouped():
            async with anyio.create_task_group() as tasks:
                yield cls(environment, catalog, schedule, recorder, tasks)

    @property
    def instructions(self) -> dict[str, str]:
        """What the servers on offer say of themselves, for those that say anything."""
        names = dict.fromkeys(offer.real.server for offer in self.catalog.offers if offer.instructed)
        said = {name: self.environment.connections[name].info.instructions for name in names}
        return {name: text for name, text in said.items() if text}

    async def call(self, name: str, arguments: Any, *, turn: int | None = None) -> ToolResult:
        """For an agent in this process, whose client we are: if no reply comes, we time out as a client would."""
        call = await self.place(name, arguments, turn=turn)
        if call.delivered is not None:
            return call.delivered
        await anyio.sleep(self.environment.connections[call.server or ""].server.call_timeout)
        return client_timeout()

    async def place(self, name: str, arguments: Any, *, server: str | None = None, turn: int | None = None) -> Call:
        """Makes a call and gives its record, of which an agent may see `delivered` alone.

        `arguments` is a JSON object or its text. With `server`, `name` is the tool's name on that server's endpoint.
        """
        self._count += 1
        offer = self.catalog.find(name, server)
        draft = _Draft(self._count, turn, name, arguments, self.recorder.now(), server, offer)
        ended, records = anyio.Event(), list[Call]()
        self._tasks.start_soon(self._carry_out, draft, records.append, ended)
        await ended.wait()
        return records[0]

    async def _carry_out(self, draft: _Draft, keep: Callable[[Call], None], ended: anyio.Event) -> None:
        try:
            delivered = await self._answer(draft)
        except Breakdown:
            draft.status = "broken"
            self.recorder.record(self._finish(draft, None))
            raise
        call = self._finish(draft, delivered)
        self.recorder.record(call)
        keep(call)
        ended.set()

    async def _answer(self, draft: _Draft) -> ToolResult | None:
        offer, arguments = draft.offer, parse_arguments(draft.arguments)
        if isinstance(arguments, dict):
            draft.arguments = arguments
        if offer is None:
            draft.status = "unknown_tool"
            return ToolResult.of(f"Unknown tool: {draft.name}", code=INVALID_PARAMS)
        if isinstance(arguments, Problem):
            draft.status, draft.problems = "malformed", [arguments]
            return ToolResult.of(f"The tool was not called: {arguments.message}", is_error=True)
        draft.problems = argument_problems(offer.shown, arguments)
        if refuses(self.environment.connections[offer.real.server], offer.real.name):
            draft.status = "refused"
            return ToolResult.of("The call was refused: this connection is read-only.", is_error=True)

        async def forward(arguments: dict[str, Any]) -> ToolResult:
            return await self._forward(draft, offer, arguments)

        draft.fault = self._schedule.firing_on(offer.real)
        exchange = Exchange(offer.real, offer.real_arguments(arguments), forward)
        return await inject(draft.fault, exchange) if draft.fault else await forward(exchange.arguments)

    async def _forward(self, draft: _Draft, offer: Offer, arguments: dict[str, Any]) -> ToolResult:
        connection = self.environment.connections[offer.real.server]
        draft.forwarded = arguments
        with self.effects.of_call(offer.real) as effect:
            draft.real = await connection.call(offer.real.name, arguments)
        draft.changed = effect.changed
        draft.status = "rejected" if failed(draft.real, connection.server) else "ok"
        draft.problems += result_problems(offer.real, draft.real)
        return draft.real

    def _finish(self, draft: _Draft, delivered: ToolResult | None) -> Call:
        tool = draft.offer.real if draft.offer else None
        return Call(
            index=draft.index,
            turn=draft.turn,
            name=draft.name,
            server=tool.server if tool else draft.server,
            tool=tool.name if tool else None,
            arguments=draft.arguments,
            forwarded=draft.forwarded,
            real=draft.real,
            delivered=delivered,
            status=draft.status,
            fault=draft.fault.kind if draft.fault else None,
            problems=draft.problems,
            read_only=tool.read_only if tool else None,
            changed=draft.changed,
            started=draft.started,
            ended=self.recorder.now(),
        )
