"""One live server: starting it, calling it, and telling its breakdowns from its refusals."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

import anyio
from anyio.abc import TaskGroup, TaskStatus
from mcp import Client
from mcp.shared.exceptions import ConnectionClosedError, MCPError, SessionNotFoundError
from mcp_types import PARSE_ERROR, CallToolResult
from pydantic import ValidationError

from toolproof.environment.answers import Answers
from toolproof.environment.caller import TOOLS_CHANGED, Caller, Json, NoReply, passed_on
from toolproof.environment.failures import is_failure
from toolproof.environment.listing import is_offered
from toolproof.environment.requests import Cancelled
from toolproof.environment.server_health import ServerHealth
from toolproof.environment.session import Mode, Session
from toolproof.environment.updates import Updates
from toolproof.errors import Breakdown, leaves
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool, ToolResult
from toolproof.suite.server import Server
from toolproof.suite.unexpanded import describe_unexpanded
from toolproof.text import shorten

T = TypeVar("T")
Dial = Callable[[ServerHealth], AbstractAsyncContextManager[Any]]
"""Opens a transport to a server: the SDK's pair of message streams."""
_RELAYED = ("elicitation", "sampling")
"""What a handshake declares for an agent's client. Its roots would move a server away from the trial's state."""


class Connection:
    """The client of one server. Each session has a task of its own, since the SDK's cancel scopes need one."""

    def __init__(self, name: str, server: Server, dial: Dial, tasks: TaskGroup, modes: dict[str, Mode]) -> None:
        self.name = name
        self.server = server
        """With its variables filled in."""
        self.health = ServerHealth(name)
        self.info = ServerInfo()
        """With the tools that the agent may see."""
        self.tools: dict[str, Tool] = {}
        """By name, hidden ones included."""
        self.capabilities: Json = {}
        """The server's own."""
        self.client_capabilities: Json = {}
        """What the agent's client can answer. An agent's trials share one dict, so only the first must `meet` it."""
        self.updates = Updates(self.relist)
        self._dial, self._tasks, self._modes = dial, tasks, modes
        self._answers = Answers(server, self.health)
        self._session: Session | None = None
        self._first_tools = self.tools
        self._suspect = False
        self._stop, self._reopening = anyio.Event(), anyio.Lock()
        self._sessions_ended: list[anyio.Event] = []
        self._ever_offered: dict[str, Tool] = {}

    @property
    def info_so_far(self) -> ServerInfo:
        """Its `info` with every tool that it has offered, as it was first listed. A server may add and remove some."""
        return self.info.model_copy(update={"tools": list(self._ever_offered.values())})

    @property
    def is_idle(self) -> bool:
        """Whether it is up, never broke, and is not at work on an abandoned call."""
        return self._session is not None and not (self._suspect or self.health.ended)

    def suits(self, server: Server, client_capabilities: Json) -> bool:
        """Whether it is idle and is as a new one would be, for a trial with these settings and this client."""
        session, declared = self._session, client_capabilities | self._answers.capabilities
        same = session is not None and (session.modern or session.declared == declared)
        return self.is_idle and same and self.server.elicit == server.elicit and self.tools == self._first_tools

    async def start(self) -> None:
        """Connects and lists the tools. A server that chokes on the probe for the modern era gets a second try."""
        legacy = self.server.protocol == "legacy" or (self.server.url and self.server.transport == "sse")
        known: Mode | None = "legacy" if legacy else self._modes.get(self.name)
        try:
            await self._connect(known or "auto")
        except Breakdown:
            if known or self.server.protocol == "modern":
                raise
            self.health.stderr.take()
            await self._connect("legacy")
        modern = (self.info.protocol or "") >= "2026"
        if self.server.protocol == "modern" and not modern:
            raise self._breakdown(f"speaks {self.info.protocol}, not the modern protocol")
        self._modes[self.name] = "auto" if modern else "legacy"

    async def close(self) -> None:
        """Ends the session and waits until the server is gone, even when cancelled."""
        self._stop.set()
        with anyio.CancelScope(shield=True):
            while self._sessions_ended:
                await self._sessions_ended.pop().wait()
        self._stop = anyio.Event()

    async def restart(self) -> None:
        """Kills the server and starts it again on the state that it left."""
        self.health.kill()
        await self.close()
        await self.start()

    async def meet(self, capabilities: Json) -> None:
        """Declares what an agent's client can answer. A handshake says that once, so the server starts anew."""
        self.client_capabilities.update(
            {key: capabilities[key] for key in _RELAYED if capabilities.get(key) is not None}
        )
        if self._session is not None and not self._session.modern and self._session.declared != self._to_declare:
            await self.close()
            await self.start()

    async def call(self, tool: str, arguments: Mapping[str, Any], caller: Caller | None = None) -> ToolResult:
        """Calls a tool and returns the reply, a JSON-RPC error included. Raises `Breakdown` when there is none."""
        caller, params = caller or Caller(), {"name": tool, "arguments": dict(arguments)}

        async def send(session: Session) -> CallToolResult:
            as_task = not session.modern and tool in self.tools and self.tools[tool].task_support == "required"
            result = await session.request("tools/call", params | ({"task": {}} if as_task else {}), caller)
            return CallToolResult.model_validate(result, by_name=False)

        try:
            reply = await self._ask(f"a call to {tool}", send)
            content = [block.model_dump(mode="json", by_alias=True, exclude_none=True) for block in reply.content]
            meta = passed_on(reply.meta) or None
            result = ToolResult(
                content=content, structured=reply.structured_content, is_error=reply.is_error, meta=meta
            )
        except MCPError as error:
            result = ToolResult.of(error.message, code=error.code).model_copy(update={"data": error.data})
        if is_failure(result, self.server) and self._session is not None:
            self._answers.explain(result, self._session.declared_for(caller), caller)
        await self.updates.settle()
        return result

    async def request(self, method: str, params: Json, caller: Caller) -> Json:
        """Sends a request that is no tool call. The server's own JSON-RPC error is raised as `MCPError`."""
        return await self._ask(method, lambda session: session.pass_on(method, params, caller))

    async def relist(self) -> None:
        """Lists the tools again. If the server won't list them now, the old listing stands."""
        try:
            with anyio.fail_after(self.server.call_timeout):
                self._take_tools(await self._live_session().list_tools())
        except Exception as error:
            self.health.note("broken_listing", f"its tools could not be listed again: {self._why(error)}")

    async def _ask(self, what: str, request: Callable[[Session], Awaitable[T]]) -> T:
        try:
            return await self._in_a_live_session(request)
        except anyio.get_cancelled_exc_class():
            self._suspect = True
            raise
        except TimeoutError:
            late = self._breakdown(f"did not answer {what} within {self.server.call_timeout:g} s")
            raise NoReply("timed_out", str(late), self.name) from None
        except Cancelled:
            raise NoReply("cancelled", str(self._breakdown(f"was told to cancel {what}")), self.name) from None
        except (ConnectionClosedError, SessionNotFoundError, anyio.ClosedResourceError, anyio.BrokenResourceError):
            raise self._breakdown(f"{self.health.ended or 'closed the connection'} during {what}") from None
        except ValidationError as error:
            first = error.errors()[0]
            raise self._breakdown(f"sent a malformed reply to {what}: {first['msg']} at {first['loc']}") from None
        except MCPError as error:
            if self.health.ended or error.code == PARSE_ERROR:
                raise self._breakdown(f"{self.health.ended or 'sent a reply that is no JSON'} during {what}") from None
            raise
        except RuntimeError as error:
            raise self._breakdown(f"left the protocol during {what}: {error}") from None

    async def _in_a_live_session(self, request: Callable[[Session], Awaitable[T]]) -> T:
        """Sends a request, and again in a new session if the old one had expired, which means it never ran."""
        session = self._live_session()
        try:
            return await request(session)
        except SessionNotFoundError:
            async with self._reopening:
                if self._session is session:
                    self.health.note("session_reopened", "had dropped the session, so a new one was opened")
                    await self._connect("legacy")
            return await request(self._live_session())

    def _live_session(self) -> Session:
        if self._session is None:
            raise anyio.ClosedResourceError
        return self._session

    @property
    def _to_declare(self) -> Json:
        return self.client_capabilities | self._answers.capabilities

    async def _connect(self, mode: Mode) -> None:
        self.health.ended, self._suspect = None, False
        try:
            with anyio.fail_after(self.server.start_timeout):
                await self._tasks.start(self._own_session, mode)
        except TimeoutError:
            raise self._breakdown(f"did not start within {self.server.start_timeout:g} s") from None
        except Exception as error:
            raise self._breakdown(f"could not start: {self._why(error)}") from None

    async def _own_session(self, mode: Mode, *, task_status: TaskStatus[None]) -> None:
        self._answers = Answers(self.server, self.health)
        session = Session(self._dial(self.health), mode, self._answers, self._to_declare, self.updates.notified)
        self._sessions_ended.append(ended := anyio.Event())
        stop, started = self._stop, False
        try:
            async with session.opened() as background:
                self._introduce(session.client)
                self._take_tools(await session.list_tools())
                self._session, started = session, True
                await self.updates.settle()
                self._first_tools = self.tools
                background.start_soon(self.updates.keep_settled)
                task_status.started()
                await stop.wait()
        except Exception as error:
            if not started:
                raise
            self.health.ended = self.health.ended or f"dropped the connection ({self._why(error)})"
        finally:
            self._session = None if self._session is session else self._session
            ended.set()

    def _introduce(self, client: Client) -> None:
        identity, package = client.server_info, self.server.package
        self.capabilities = client.server_capabilities.model_dump(mode="json", by_alias=True, exclude_none=True)
        self.info = ServerInfo(
            name=identity.name if identity else None,
            version=identity.version if identity else None,
            package=(package.pypi or package.npm) if package else self.server.image,
            protocol=client.protocol_version,
            isolation=self.server.mode,
            instructions="\n".join(filter(None, [self.server.description, client.instructions])) or None,
            tools=self.info.tools,
        )

    def _take_tools(self, tools: list[Tool]) -> None:
        self.tools = {tool.name: tool for tool in tools}
        offered = [tool for tool in tools if is_offered(tool, self.server)]
        self._ever_offered |= {tool.name: tool for tool in offered if tool.name not in self._ever_offered}
        if offered != self.info.tools:
            self.info = self.info.model_copy(update={"tools": offered})
            self.updates.tell(TOOLS_CHANGED, {})

    def _why(self, error: BaseException) -> str:
        cause = leaves(error)[0]
        return f"it {self.health.ended}" if self.health.ended else shorten(str(cause) or type(cause).__name__, 500)

    def _breakdown(self, what: str) -> Breakdown:
        self._suspect = True
        junk = [f" It {note.text}" for note in self.health.notes if note.kind == "junk_output"][-1:]
        hint = f" Note that {unexpanded}" if (unexpanded := describe_unexpanded(self.server)) else ""
        message = f"the server '{self.name}' {what.rstrip('.')}.{''.join(junk)}{hint}{self.health.stderr.ending()}"
        return Breakdown("server", message, server=self.name)
