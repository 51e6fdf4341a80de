"""One live server: starting it, calling it, and telling its breakdowns from its refusals."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import anyio
from anyio.abc import TaskGroup, TaskStatus
from mcp import Client
from mcp.shared.exceptions import ConnectionClosedError, MCPError
from pydantic import ValidationError

from toolproof.environment.listing import is_offered, read_listing
from toolproof.environment.process import Tail
from toolproof.errors import Breakdown, leaves
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Note, Tool, ToolResult
from toolproof.suite.server import Server
from toolproof.text import shorten

T = TypeVar("T")
Mode = Literal["auto", "legacy"]
MOST_NOTES = 20


@dataclass
class Vitals:
    """What a transport can tell of its server, beside the messages."""

    name: str
    stderr: Tail = field(default_factory=Tail)
    notes: list[Note] = field(default_factory=list)
    ended: str | None = None
    """How the connection ended, to follow the server's name: "exited with status 1"."""
    kill: Callable[[], None] = lambda: None
    """Ends the real process at once, where there is one."""

    def note(self, kind: str, text: str) -> None:
        """Remembers something that was tolerated. A flood leaves only its beginning."""
        if len(self.notes) < MOST_NOTES:
            self.notes.append(Note(kind=kind, text=text, server=self.name))

    def junk(self, line: str) -> None:
        """A line on stdout that is no message. A long one is cut at a word, since half a secret can't be struck out."""
        if len(self.notes) < MOST_NOTES:
            start = line if len(line) <= 300 else "".join(line[:300].rsplit(maxsplit=1)[:-1]) + " ..."
            self.note("junk_output", f"wrote a line to stdout that is no JSON-RPC message: {start}")


Dial = Callable[[Vitals], AbstractAsyncContextManager[Any]]
"""Opens a transport to a server: the SDK's pair of message streams."""


class Connection:
    """The session lives in a task of its own, because the SDK's cancel scopes must open and close in one."""

    def __init__(self, name: str, server: Server, dial: Dial, tasks: TaskGroup, modes: dict[str, Mode]) -> None:
        self.name = name
        self.server = server
        """With its variables filled in."""
        self.vitals = Vitals(name)
        self.info = ServerInfo()
        """With the tools that the agent may see."""
        self.tools: dict[str, Tool] = {}
        """By name, hidden ones included."""
        self._broken = False
        self._unanswered = 0
        self._dial, self._tasks, self._modes = dial, tasks, modes
        self._client: Client | None = None
        self._stop, self._stopped = anyio.Event(), anyio.Event()
        self._stopped.set()
        self._page: dict[str, Any] = {}

    @property
    def is_idle(self) -> bool:
        """Up, never seen to break, and not still at work on a call that was abandoned: fit for another trial."""
        return self._client is not None and not (self._broken or self._unanswered or self.vitals.ended)

    async def start(self) -> None:
        """Connects and lists the tools. A server that chokes on the probe for the modern era gets a second try."""
        first: Mode = "legacy" if self.server.protocol == "legacy" else self._modes.get(self.name, "auto")
        unsure = self.server.protocol == "auto" and self.name not in self._modes
        try:
            await self._connect(first)
        except Breakdown:
            if not unsure:
                raise
            self.vitals.stderr.take()
            await self._connect("legacy")
        modern = (self.info.protocol or "") >= "2026"
        if self.server.protocol == "modern" and not modern:
            raise self._breakdown(f"speaks {self.info.protocol}, not the modern protocol")
        self._modes[self.name] = "auto" if modern else "legacy"

    async def close(self) -> None:
        """Returns once the server is gone, cancelled or not."""
        self._stop.set()
        with anyio.CancelScope(shield=True):
            await self._stopped.wait()

    async def restart(self) -> None:
        """Kills the server and starts it again on the state that it left."""
        self.vitals.kill()
        await self.close()
        await self.start()

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> ToolResult:
        """The server's reply, a JSON-RPC error included. Raises `Breakdown` when there is none."""
        try:
            reply = await self.ask(f"a call to {tool}", lambda client: client.call_tool(tool, dict(arguments)))
        except MCPError as error:
            return ToolResult.of(error.message, code=error.code)
        content = [block.model_dump(mode="json", by_alias=True, exclude_none=True) for block in reply.content]
        return ToolResult(content=content, structured=reply.structured_content, is_error=reply.is_error)

    async def ask(self, what: str, request: Callable[[Client], Awaitable[T]]) -> T:
        """Any request, within `call_timeout`. The server's own JSON-RPC error is raised as `MCPError`."""
        try:
            with anyio.fail_after(self.server.call_timeout):
                if self._client is None:
                    raise ConnectionClosedError(0, "closed")
                return await request(self._client)
        except anyio.get_cancelled_exc_class():
            self._unanswered += 1
            raise
        except TimeoutError:
            raise self._breakdown(f"did not answer {what} within {self.server.call_timeout:g} s") from None
        except (ConnectionClosedError, anyio.ClosedResourceError, anyio.BrokenResourceError):
            raise self._breakdown(f"{self.vitals.ended or 'closed the connection'} during {what}") from None
        except ValidationError as error:
            first = error.errors()[0]
            raise self._breakdown(f"sent a malformed reply to {what}: {first['msg']} at {first['loc']}") from None

    async def _connect(self, mode: Mode) -> None:
        self._stop, self._stopped = anyio.Event(), anyio.Event()
        self.vitals.ended, self._broken = None, False
        try:
            with anyio.fail_after(self.server.start_timeout):
                await self._tasks.start(self._own, mode)
        except TimeoutError:
            raise self._breakdown(f"did not start within {self.server.start_timeout:g} s") from None
        except Exception as error:
            raise self._breakdown(f"could not start: {self._why(error)}") from None

    async def _own(self, mode: Mode, *, task_status: TaskStatus[None]) -> None:
        started = False
        try:
            async with Client(
                self._dial(self.vitals), mode=mode, validate_tool_results=False, cache=None, middleware=[self._raw]
            ) as client:
                await self._introduce(client)
                self._client, started = client, True
                task_status.started()
                await self._stop.wait()
        except Exception as error:
            if not started:
                raise
            self.vitals.ended = self.vitals.ended or f"dropped the connection ({self._why(error)})"
        finally:
            self._client = None
            self._stopped.set()

    async def _introduce(self, client: Client) -> None:
        async def fetch(cursor: str | None) -> dict[str, Any]:
            try:
                await client.list_tools(cursor=cursor)
            except MCPError:
                if client.server_capabilities.tools is not None or self.vitals.ended:
                    raise
                return {}
            return self._page

        tools = await read_listing(self.name, self.server, fetch, self.vitals.note)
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

    async def _raw(self, message: Any, call_next: Any) -> Any:
        """Keeps a listing as it came, and shows the SDK only what it needs of it and can't refuse."""
        reply = await call_next(message)
        if message.method != "tools/list":
            return reply
        self._page = reply
        listed = reply["tools"] if self.server.url and isinstance(reply.get("tools"), list) else []
        with_headers = [tool for tool in listed if "x-mcp-header" in str(tool)]
        return {"resultType": "complete", "ttlMs": 0, "cacheScope": "private", "tools": with_headers}

    def _why(self, error: BaseException) -> str:
        cause = leaves(error)[0]
        return f"it {self.vitals.ended}" if self.vitals.ended else shorten(str(cause) or type(cause).__name__, 500)

    def _breakdown(self, what: str) -> Breakdown:
        self._broken = True
        junk = (
            f" It {self.vitals.notes[-1].text}"
            if self.vitals.notes and self.vitals.notes[-1].kind == "junk_output"
            else ""
        )
        message = f"the server '{self.name}' {what.rstrip('.')}.{junk}{self.vitals.stderr.ending()}"
        return Breakdown("server", message, server=self.name)
