"""One call, from the name that an agent used to what it is told."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Self

import anyio
from anyio.abc import TaskGroup

from toolproof.environment.environment import Environment, refuses
from toolproof.errors import Breakdown, ungrouped
from toolproof.faults import Schedule
from toolproof.faults.replies import client_timeout, unknown_tool
from toolproof.gateway.catalog import Catalog
from toolproof.gateway.effects import Effects
from toolproof.gateway.exchange import GatewayState, ToolCallExchange, access_of
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.upstream import Upstream
from toolproof.gateway.user_tool import UserChannel, UserMessage
from toolproof.gateway.validation import argument_problems, parse_arguments, result_problems
from toolproof.records.trace import Call, Problem, ToolResult
from toolproof.suite.user import ASK
from toolproof.text import quoted


class Gateway:
    """Every kind of agent calls through here. A call that has begun runs to its end, whatever becomes of the agent."""

    def __init__(
        self, environment: Environment, catalog: Catalog, schedule: Schedule, recorder: Recorder, tasks: TaskGroup
    ) -> None:
        self.environment = environment
        self.recorder = recorder
        self.effects = Effects(environment)
        self._state = GatewayState(environment, catalog, schedule, self.effects, Upstream(environment))
        self._tasks = tasks
        self._count = 0
        self._user: UserChannel | None = None

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        environment: Environment,
        catalog: Catalog,
        schedule: Schedule,
        recorder: Recorder,
        user: UserChannel | None = None,
    ) -> AsyncIterator[Self]:
        """On leaving, the calls in flight have drained. A server's breakdown cancels the block and is raised."""
        with ungrouped():
            async with anyio.create_task_group() as tasks:
                gateway = cls(environment, catalog, schedule, recorder, tasks)
                gateway._user = user
                yield gateway
                gateway._state.agent_gone.set()

    @property
    def catalog(self) -> Catalog:
        """What is on offer now. A fault may replace it, and never changes one in place."""
        return self._state.catalog

    @property
    def instructions(self) -> dict[str, str]:
        """What the servers on offer say of themselves, for those that say anything."""
        names = dict.fromkeys(exposed.real.server for exposed in self.catalog.exposed_tools if exposed.instructed)
        said = {name: self.environment.connections[name].info.instructions for name in names}
        return {name: self._state.upstream.as_first_copy(text) for name, text in said.items() if text}

    async def call(self, name: str, arguments: Any, *, turn: int | None = None) -> ToolResult:
        """For an agent in this process, whose client we are: if no reply comes, we time out as a client would."""
        call = await self.dispatch(name, arguments, turn=turn)
        if call.delivered is not None:
            return call.delivered
        await anyio.sleep(self.environment.connections[call.server or ""].server.call_timeout)
        return client_timeout()

    async def dispatch(self, name: str, arguments: Any, *, server: str | None = None, turn: int | None = None) -> Call:
        """Makes a call and gives its record, of which an agent may see `delivered` alone.

        `arguments` is a JSON object or its text. With `server`, `name` is the tool's name on that server's endpoint.
        """
        self._count += 1
        asked = Call(
            index=self._count,
            turn=turn,
            name=name,
            server=server,
            arguments=arguments,
            status="unknown_tool",
            access="unknown",
            started=self.recorder.now(),
        )
        ended, records = anyio.Event(), list[Call]()
        self._tasks.start_soon(self._execute, asked, records.append, ended)
        await ended.wait()
        return records[0]

    async def _execute(self, asked: Call, keep: Callable[[Call], None], ended: anyio.Event) -> None:
        call, exchange = self._admit(asked)
        if exchange is not None:
            try:
                delivered = await exchange.answer()
            except Breakdown:
                self._record(call, **exchange.facts() | {"status": "broken"})
                raise
            problems = result_problems(exchange.tool, exchange.real) if exchange.real else []
            keep(self._record(call, **exchange.facts(), delivered=delivered, problems=call.problems + problems))
        else:
            keep(self._record(call))
        ended.set()

    def _admit(self, call: Call) -> tuple[Call, ToolCallExchange | None]:
        """The call with what can be told at the door. One that is turned away there meets no fault."""
        exposed = self.catalog.find(call.name, call.server) or self._state.withdrawn.find(call.name, call.server)
        arguments = parse_arguments(call.arguments)
        if isinstance(arguments, dict):
            call = _with(call, arguments=arguments)
        if exposed is None:
            return _with(call, delivered=unknown_tool(call.name)), None
        tool = exposed.real
        access, basis = access_of(tool, self.environment.connections[tool.server].server, arguments)
        call = _with(call, server=tool.server, tool=tool.name, read_only=tool.read_only)
        call = _with(call, access=access, access_basis=basis)
        if isinstance(arguments, Problem):
            told = ToolResult.of(f"The tool was not called: {arguments.message}", is_error=True)
            return _with(call, status="malformed", problems=[arguments], delivered=told), None
        call = _with(call, problems=argument_problems(exposed.shown, arguments))
        if refuses(self.environment.connections[tool.server], tool.name):
            told = ToolResult.of("The call was refused: this connection is read-only.", is_error=True)
            return _with(call, status="refused", delivered=told), None
        if self._user is not None and tool.id == ASK:
            return call, UserMessage(self._state, exposed, call, self._user)
        return call, ToolCallExchange(self._state, exposed, call.name, arguments)

    def _record(self, call: Call, **facts: Any) -> Call:
        call = _with(call, **facts, ended=self.recorder.now())
        if call.by_user:
            call = _with(call, by_user=[_with(own, ended=call.ended) for own in call.by_user])
        self.recorder.record(call)
        for own in call.by_user or ():
            did = f"on call {call.index}, the user called {own.tool_id} {quoted(own.arguments, 300)}"
            self.recorder.note("user_call", f"{did}: {quoted(own.real.text, 300) if own.real else own.status}")
        return call


def _with(call: Call, **facts: Any) -> Call:
    return call.model_copy(update=facts)
