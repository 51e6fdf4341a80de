"""One call, from the name that an agent used to what it is told."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, Self, TypeVar

import anyio
from anyio.abc import TaskGroup

from toolproof.environment.environment import Environment
from toolproof.errors import Breakdown, ungrouped
from toolproof.faults import Schedule
from toolproof.faults.replies import client_timeout, unknown_tool
from toolproof.gateway.catalog import Catalog
from toolproof.gateway.dry_run import DryRun
from toolproof.gateway.effects import EffectTracker
from toolproof.gateway.exchange import GatewayState, ToolCallExchange, access_of
from toolproof.gateway.local_server import LocalServer
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.upstream import Upstream
from toolproof.gateway.validation import argument_problems, parse_arguments, result_problems
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Call, Problem, ToolResult

if TYPE_CHECKING:
    from mcp import Client

T = TypeVar("T")


class Gateway:
    """Every kind of agent calls through here. A call that has begun runs to its end, whatever becomes of the agent."""

    def __init__(self, state: GatewayState, recorder: Recorder, tasks: TaskGroup) -> None:
        self.recorder = recorder
        self.effects = state.effects
        self.secrets = state.environment.variables.secrets
        self._state, self._tasks = state, tasks
        self._count = 0

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        environment: Environment,
        catalog: Catalog,
        schedule: Schedule,
        recorder: Recorder,
        local: Sequence[LocalServer] = (),
        dry_run: DryRun | None = None,
    ) -> AsyncIterator[Self]:
        """On leaving, the calls in flight have drained. A server's breakdown cancels the block and is raised."""
        named = {each.name: each for each in local}
        offered = {exposed.real.server for exposed in catalog.exposed_tools} - named.keys()
        effects = EffectTracker(environment, sorted(offered), recorder)
        with ungrouped():
            await effects.look()
            async with anyio.create_task_group() as tasks:
                state = GatewayState(
                    environment, named, catalog, schedule, effects, Upstream(environment), dry_run or DryRun()
                )
                yield cls(state, recorder, tasks)
                state.agent_gone.set()

    @property
    def catalog(self) -> Catalog:
        """What is on offer now. A fault may replace it, and never changes one in place."""
        return self._state.catalog

    @property
    def instructions(self) -> dict[str, str]:
        """What the servers on offer say of themselves, for those that say anything."""
        names = dict.fromkeys(exposed.real.server for exposed in self.catalog.exposed_tools if exposed.instructed)
        said = {name: self.server_info(name).instructions for name in names}
        mounts = self._state.environment.mounts
        return {name: mounts[name].text_to_agent(text) for name, text in said.items() if text}

    @property
    def servers_on_offer(self) -> dict[str, str]:
        """The real server behind each name that the agent is shown, with those that have no tools at all."""
        environment = self._state.environment
        named = environment.spec.file.scenario.servers if environment.spec.file else []
        toolless = {
            name: name for name, each in environment.connections.items() if name in named and not each.info.tools
        }
        return {exposed.shown.server: exposed.real.server for exposed in self.catalog.exposed_tools} | toolless

    def server_info(self, server: str) -> ServerInfo:
        """Returns how a server introduced itself."""
        return self._state.server_named(server).info

    def call_timeout(self, server: str) -> float:
        """Returns the seconds that a client waits for a reply from a server."""
        return self._state.server_named(server).server.call_timeout

    async def request(self, server: str, what: str, send: "Callable[[Client], Awaitable[T]]") -> T:
        """Sends a request that is no tool call, such as `resources/read`. It meets no fault."""
        return await self._state.server_named(server).ask(what, send)

    async def call(self, name: str, arguments: Any, *, turn: int | None = None) -> ToolResult:
        """For an agent in this process, whose client we are: if no reply comes, we time out as a client would."""
        call = await self.dispatch(name, arguments, turn=turn)
        if call.delivered is not None:
            return call.delivered
        await anyio.sleep(self.call_timeout(call.server or ""))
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
                self._record(call, exchange, status="broken")
                raise
            problems = result_problems(exchange.tool, exchange.real) if exchange.real else []
            keep(self._record(call, exchange, delivered=delivered, problems=call.problems + problems))
        else:
            keep(self._record(call, None))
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
        access, basis = access_of(tool, self._state.server_named(tool.server).server, arguments)
        call = _with(call, server=tool.server, tool=tool.name, read_only=tool.read_only)
        call = _with(call, access=access, access_basis=basis)
        if isinstance(arguments, Problem):
            told = ToolResult.of(f"The tool was not called: {arguments.message}", is_error=True)
            return _with(call, status="malformed", problems=[arguments], delivered=told), None
        call = _with(call, problems=argument_problems(exposed.shown, arguments))
        if (local := self._state.local.get(tool.server)) is not None:
            return call, local.exchange(self._state, exposed, call)
        if self._state.refuses(tool, arguments):
            why = "this tool is not available here" if access == "read" else "this connection is read-only"
            told = ToolResult.of(f"The call was refused: {why}.", is_error=True)
            return _with(call, status="refused", delivered=told), None
        return call, ToolCallExchange(self._state, exposed, call.index, call.name, arguments)

    def _record(self, call: Call, exchange: ToolCallExchange | None, **facts: Any) -> Call:
        call = _with(call, ended=self.recorder.now())
        call = _with(exchange.completed(call) if exchange else call, **facts)
        for event in (call, *(exchange.notes(call) if exchange else ())):
            self.recorder.record(event)
        return call


def _with(call: Call, **facts: Any) -> Call:
    return call.model_copy(update=facts)
