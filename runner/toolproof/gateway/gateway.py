"""One call, from the name that an agent used to what it is told."""

from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, contextmanager
from functools import partial
from typing import Any, Self, TypeVar

import anyio
from anyio.abc import TaskGroup

from toolproof.environment.caller import Caller, Json
from toolproof.environment.environment import Environment
from toolproof.errors import Breakdown, ungrouped
from toolproof.faults import Schedule
from toolproof.faults.replies import client_timeout, unknown_tool
from toolproof.gateway.access import access_of
from toolproof.gateway.catalog import Catalog
from toolproof.gateway.dry_run import DryRun
from toolproof.gateway.effects import EffectTracker
from toolproof.gateway.exchange import ToolCallExchange
from toolproof.gateway.local_server import LocalServer
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.search import ToolSearch
from toolproof.gateway.state import GatewayState
from toolproof.gateway.tool_changes import Arrange, settle, take_change
from toolproof.gateway.upstream import Upstream
from toolproof.gateway.validation import argument_problems, parse_arguments, result_problems
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Call, Problem, ToolResult

ListenerT = TypeVar("ListenerT")


class Gateway:
    """Every kind of agent calls through here. A call that has begun runs to its end, whatever becomes of the agent."""

    def __init__(self, state: GatewayState, recorder: Recorder, tasks: TaskGroup) -> None:
        self.recorder = recorder
        self.effects = state.effects
        self.secrets = state.environment.variables.secrets
        self._state, self._tasks = state, tasks
        self._count = 0
        self._search = next((each for each in state.local.values() if isinstance(each, ToolSearch)), None)
        self._postponed: dict[ToolCallExchange, Call] = {}
        self._landing = anyio.Lock(fast_acquire=True)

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
                gateway = cls(state, recorder, tasks)
                try:
                    yield gateway
                    state.agent_gone.set()
                    await gateway.land_postponed()
                finally:
                    for exchange, call in gateway._postponed.items():
                        gateway._record(call, exchange)

    @property
    def catalog(self) -> Catalog:
        """What is on offer now. A fault, a server or a search may replace it, and never changes one in place."""
        return self._search.loaded_part(self.whole_catalog) if self._search else self.whole_catalog

    @property
    def whole_catalog(self) -> Catalog:
        """The catalog with the tools that no search has loaded yet."""
        return self._state.catalog

    @property
    def instructions(self) -> dict[str, str]:
        """What the servers on offer say of themselves, for those that say anything."""
        names = dict.fromkeys(exposed.real.server for exposed in self.whole_catalog.exposed_tools if exposed.instructed)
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
        return {exposed.shown.server: exposed.real.server for exposed in self.whole_catalog.exposed_tools} | toolless

    def server_info(self, server: str) -> ServerInfo:
        """Returns how a server introduced itself."""
        return self._state.server_named(server).info

    def call_timeout(self, server: str) -> float:
        """Returns the seconds that a client waits for a reply from a server."""
        return self._state.server_named(server).server.call_timeout

    def capabilities(self, server: str) -> Json:
        """Returns the capabilities that a server has declared. Under a search, every server's tools can change."""
        if server in self._state.local:
            return {}
        declared = self._state.environment.connections[server].capabilities
        return declared | {"tools": {"listChanged": True}} if self._search else declared

    def following_searches(self, listener: Callable[[str], None]) -> AbstractContextManager[None]:
        """Hands a listener the shown name of each server of which a search has loaded more tools."""
        return _subscribed(self._search.listeners if self._search else [], listener)

    def listening(self, server: str, listener: Callable[[str, Json], None]) -> AbstractContextManager[None]:
        """Hands a listener each notification that a server sends of its own accord."""
        listeners = [] if server in self._state.local else self._state.environment.connections[server].updates.listeners
        return _subscribed(listeners, listener)

    @contextmanager
    def following_changes(self, servers: Sequence[str], arrange: Arrange) -> Iterator[None]:
        """Replaces the catalog whenever one of the servers changes its tools."""
        with ExitStack() as stack:
            for server in servers:
                stack.enter_context(
                    self.listening(server, partial(take_change, self._state, self.recorder, arrange, server))
                )
            yield

    async def settle(self, *, ask: bool = False) -> None:
        """Returns once the catalog is up to date. With `ask`, servers whose tools may change list them again."""
        await settle(self._state, ask=ask)

    async def meet(self, server: str, capabilities: Json) -> None:
        """Tells a server what the agent's own client can answer. A breakdown over it ends the trial."""

        async def tell() -> None:
            await self._state.upstream.meet(server, capabilities)
            told.set()

        if server not in self._state.local and not self._state.upstream.has_been_called(server):
            told = anyio.Event()
            self._tasks.start_soon(tell)
            await told.wait()

    async def request(self, server: str, method: str, params: Json, caller: Caller) -> Json | None:
        """Sends a request that is no tool call, such as `resources/read`, past the faults. None for a local server."""
        if server in self._state.local:
            return None
        await self._state.upstream.until_up(server)
        return await self._state.environment.connections[server].request(method, params, caller)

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
        ended, records = anyio.Event(), list[Call]()

        def keep(call: Call) -> None:
            records.append(call)
            ended.set()

        self.begin(name, arguments, keep, server=server, turn=turn)
        await ended.wait()
        return records[0]

    def begin(
        self,
        name: str,
        arguments: Any,
        keep: Callable[[Call], None],
        *,
        server: str | None = None,
        turn: int | None = None,
        caller: Caller | None = None,
    ) -> None:
        """Starts a call as `dispatch` does, and hands its record to `keep`. `caller` stands for the agent's client."""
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
        self._tasks.start_soon(self._execute, asked, keep, caller or Caller())

    async def _execute(self, asked: Call, keep: Callable[[Call], None], caller: Caller) -> None:
        if self.catalog.find(asked.name, asked.server) is None:
            await self.settle(ask=True)
        call, exchange = self._admit(asked)
        if exchange is not None:
            caller.gone, exchange.in_flight.caller = self._state.agent_gone, caller
            try:
                delivered = await exchange.answer()
            except (Breakdown, anyio.get_cancelled_exc_class()):
                self._record(call, exchange, status="broken")
                raise
            call = _with(call, delivered=delivered)
        if exchange is not None and exchange.looks_to_wait:
            self._postponed[exchange] = call
            if self._state.agent_gone.is_set():
                await self.land_postponed()
            return keep(exchange.completed(call))
        call = self._record(call, exchange)
        if self._postponed and call.real and call.access != "write" and call.server not in self._state.local:
            for waiting in self._postponed:
                waiting.looks_to_wait -= 1
            await self.land_postponed(only_due=True)
        return keep(call)

    async def land_postponed(self, *, only_due: bool = False) -> list[Call]:
        """Makes the real calls that `late_commit` has held up, and returns their records."""
        landed = []
        async with self._landing:
            for exchange in [each for each in self._postponed if each.looks_to_wait <= 0 or not only_due]:
                call = self._postponed[exchange] = _with(self._postponed[exchange], landed_after=self._count)
                # The agent's client has given up on it, so the server's questions and progress reach nobody.
                exchange.in_flight.caller = Caller()
                try:
                    await exchange.forward()
                except Breakdown:
                    exchange.status = "broken"
                    raise
                finally:
                    del self._postponed[exchange]
                    landed.append(self._record(call, exchange))
        return landed

    def _admit(self, call: Call) -> tuple[Call, ToolCallExchange | None]:
        """The call with what can be told at the door. One that is turned away there meets no fault."""
        exposed = self.catalog.find(call.name, call.server) or self._state.withdrawn.find(call.name, call.server)
        arguments = parse_arguments(call.arguments)
        if isinstance(arguments, dict):
            call = _with(call, arguments=arguments)
        if exposed is None and (unloaded := self.whole_catalog.find(call.name, call.server)):
            self.recorder.note("tool_not_loaded", f"call {call.index} named {unloaded.real.id}", unloaded.real.server)
            said = f"The tool {call.name} is not loaded. Search for it first."
            return _with(call, delivered=unknown_tool(call.name, said)), None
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
        if exchange and exchange.real:
            call = _with(call, problems=call.problems + result_problems(exchange.tool, exchange.real))
        for event in (call, *(exchange.notes(call) if exchange else ())):
            self.recorder.record(event)
        return call


def _with(call: Call, **facts: Any) -> Call:
    return call.model_copy(update=facts)


@contextmanager
def _subscribed(listeners: list[ListenerT], listener: ListenerT) -> Iterator[None]:
    listeners.append(listener)
    try:
        yield
    finally:
        listeners.remove(listener)
