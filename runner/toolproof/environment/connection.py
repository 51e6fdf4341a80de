"""One live server: starting it, calling it, and telling its breakdowns from its refusals."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

import anyio
from anyio.abc import TaskGroup, TaskStatus
from mcp import Client
from mcp.shared.exceptions import ConnectionClosedError, MCPError, SessionNotFoundError
from mcp_types import MISSING_REQUIRED_CLIENT_CAPABILITY, PARSE_ERROR
from pydantic import ValidationError

from toolproof.environment.listing import is_offered
from toolproof.environment.server_health import ServerHealth
from toolproof.environment.session import Mode, Session
from toolproof.errors import Breakdown, leaves
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool, ToolResult
from toolproof.suite.server import Server
from toolproof.text import shorten

T = TypeVar("T")
Dial = Callable[[ServerHealth], AbstractAsyncContextManager[Any]]
"""Opens a transport to a server: the SDK's pair of message streams."""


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
        self._dial, self._tasks, self._modes = dial, tasks, modes
        self._client: Client | None = None
        self._suspect = False
        self._stop, self._reopening = anyio.Event(), anyio.Lock()
        self._sessions_ended: list[anyio.Event] = []

    @property
    def is_idle(self) -> bool:
        """Whether another trial may reuse it: it is up, never broke, and is not at work on an abandoned call."""
        return self._client is not None and not (self._suspect or self.health.ended)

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

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> ToolResult:
        """Calls a tool and returns the reply, a JSON-RPC error included. Raises `Breakdown` when there is none."""
        try:
            reply = await self.ask(f"a call to {tool}", lambda client: client.call_tool(tool, dict(arguments)))
        except MCPError as error:
            if error.code == MISSING_REQUIRED_CLIENT_CAPABILITY:
                self.health.note("refused_request", f"needs what this client refuses: {error.message}")
            return ToolResult.of(error.message, code=error.code)
        content = [block.model_dump(mode="json", by_alias=True, exclude_none=True) for block in reply.content]
        return ToolResult(content=content, structured=reply.structured_content, is_error=reply.is_error)

    async def ask(self, what: str, request: Callable[[Client], Awaitable[T]]) -> T:
        """Sends any request, within `call_timeout`. The server's own JSON-RPC error is raised as `MCPError`."""
        try:
            with anyio.fail_after(self.server.call_timeout):
                return await self._in_a_live_session(request)
        except anyio.get_cancelled_exc_class():
            self._suspect = True
            raise
        except TimeoutError:
            raise self._breakdown(f"did not answer {what} within {self.server.call_timeout:g} s") from None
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

    async def _in_a_live_session(self, request: Callable[[Client], Awaitable[T]]) -> T:
        """Sends a request, and again in a new session if the old one had expired, which means it never ran."""
        client = self._live_client()
        try:
            return await request(client)
        except SessionNotFoundError:
            async with self._reopening:
                if self._client is client:
                    self.health.note("session_reopened", "had dropped the session, so a new one was opened")
                    await self._connect("legacy")
            return await request(self._live_client())

    def _live_client(self) -> Client:
        if self._client is None:
            raise anyio.ClosedResourceError
        return self._client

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
        session, started = Session(self._dial(self.health), mode, self.server, self.health), False
        self._sessions_ended.append(ended := anyio.Event())
        stop = self._stop
        try:
            async with session.client as client:
                self._introduce(client, await session.list_tools())
                self._client, started = client, True
                task_status.started()
                await stop.wait()
        except Exception as error:
            if not started:
                raise
            self.health.ended = self.health.ended or f"dropped the connection ({self._why(error)})"
        finally:
            self._client = None if self._client is session.client else self._client
            ended.set()

    def _introduce(self, client: Client, tools: list[Tool]) -> None:
        self.tools = {tool.name: tool for tool in tools}
        identity, package = client.server_info, self.server.package
        self.info = ServerInfo(
            name=identity.name if identity else None,
            version=identity.version if identity else None,
            package=(package.pypi or package.npm) if package else self.server.image,
            protocol=client.protocol_version,
            isolation=self.server.mode,
            instructions="\n".join(filter(None, [self.server.description, client.instructions])) or None,
            tools=[tool for tool in tools if is_offered(tool, self.server)],
        )

    def _why(self, error: BaseException) -> str:
        cause = leaves(error)[0]
        return f"it {self.health.ended}" if self.health.ended else shorten(str(cause) or type(cause).__name__, 500)

    def _breakdown(self, what: str) -> Breakdown:
        self._suspect = True
        junk = [f" It {note.text}" for note in self.health.notes if note.kind == "junk_output"][-1:]
        message = f"the server '{self.name}' {what.rstrip('.')}.{''.join(junk)}{self.health.stderr.ending()}"
        return Breakdown("server", message, server=self.name)
