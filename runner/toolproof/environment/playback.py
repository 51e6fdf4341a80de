"""Connections that record a server's replies to a cassette, or answer from one in its place."""

from collections.abc import Mapping
from typing import Any

from mcp.shared.exceptions import MCPError

from toolproof.environment.caller import Caller, Json
from toolproof.environment.cassette import SERVER, TOOL
from toolproof.environment.cassette_cursor import CassetteCursor
from toolproof.environment.connection import Connection
from toolproof.environment.failures import is_failure
from toolproof.environment.listing import tool_from_wire
from toolproof.errors import Breakdown, InputError
from toolproof.records.manifest import ServerInfo
from toolproof.records.secrets import REDACTED
from toolproof.records.trace import Tool, ToolResult
from toolproof.text import quoted

_CALL = "tools/call"
_WITHOUT_RESULT = ("ping", "logging/setLevel", "resources/subscribe", "resources/unsubscribe")
_OURS = {"server", "read_only"}
"""The fields of a tool that come from the suite. They are left out, so that a changed suite needs no new cassette."""


class RecordingConnection(Connection):
    """A live connection that keeps the listing and the replies to reads."""

    cursor: CassetteCursor
    _has_written = False

    async def start(self) -> None:
        """Connects, and keeps what the server says of itself."""
        await super().start()
        self.cursor.restart()
        own = (self.info.instructions or "").removeprefix(self.server.description or "").lstrip("\n")
        said = self.info.model_dump(include={"name", "version", "package", "protocol"}, exclude_none=True)
        listing = {"instructions": own, "capabilities": self.capabilities, "tools": list(self.tools)}
        self.cursor.keep(SERVER, None, said | listing)
        for tool in self.tools.values():
            self.cursor.keep(TOOL, tool.name, _as_listed(tool))

    async def call(self, tool: str, arguments: Mapping[str, Any], caller: Caller | None = None) -> ToolResult:
        """Calls a tool. After a real write nothing more is kept, since a trial that plays it has not made that."""
        known, tools = self.tools.get(tool), self.tools
        if known is None or not known.read_only:
            self._has_written = True
            return await super().call(tool, arguments, caller)
        request = {"name": tool, "arguments": dict(arguments)}
        self.cursor.before_call(known, arguments)
        result = await super().call(tool, arguments, caller)
        if not self._has_written:
            reply = result.model_dump(exclude_defaults=True)
            reply |= {} if self.tools == tools else {"tools": [_as_listed(each) for each in self.tools.values()]}
            self.cursor.keep(_CALL, request, reply, is_failure=is_failure(result, self.server))
        self.cursor.after_call(known, request)
        return result

    async def request(self, method: str, params: Json, caller: Caller) -> Json:
        """Sends a request that is no tool call, and keeps its result or its error."""
        try:
            result = await super().request(method, params, caller)
        except MCPError as error:
            self._keep(method, params, {"error": {"code": error.code, "message": error.message}})
            raise
        self._keep(method, params, {"result": result})
        return result

    def _keep(self, method: str, params: Json, reply: Json) -> None:
        if method not in _WITHOUT_RESULT and not self._has_written:
            self.cursor.keep(method, _without_meta(params), reply, is_failure="error" in reply)


class OfflineConnection(Connection):
    """Answers from a cassette, and never dials."""

    cursor: CassetteCursor

    async def start(self) -> None:
        """Introduces the server as it was recorded."""
        self.cursor.restart()
        if (said := next(iter(self.cursor.find(SERVER)), None)) is None:
            path = self.cursor.cassette.path
            raise InputError(f"the cassette of '{self.name}', {path}, is not recorded yet. Run once without --offline")
        self.capabilities = said.get("capabilities", {})
        instructions = "\n".join(filter(None, [self.server.description, said.get("instructions")])) or None
        ours = {"instructions": instructions, "isolation": self.server.mode, "tools": self.info.tools}
        self.info = ServerInfo.model_validate(said | ours)
        self._list([self._reply(TOOL, name, f"the tool {name}") for name in said.get("tools", [])])

    async def relist(self) -> None:
        """Does nothing: a listing that changed is kept with the reply that changed it."""

    async def call(self, tool: str, arguments: Mapping[str, Any], caller: Caller | None = None) -> ToolResult:
        """Returns the recorded reply. Raises `Breakdown` if there is none."""
        known, request = self.tools[tool], {"name": tool, "arguments": dict(arguments)}
        self.cursor.before_call(known, arguments)
        reply = self._reply(_CALL, request, f"{self.name}.{tool} {quoted(dict(arguments), 200)}")
        self.cursor.after_call(known, request)
        if "tools" in reply:
            self._list(reply["tools"])
        return ToolResult.model_validate(reply)

    async def request(self, method: str, params: Json, caller: Caller) -> Json:
        """Returns the recorded result of a request that is no tool call, or raises its recorded error."""
        if method in _WITHOUT_RESULT:
            return {}
        reply = self._reply(method, _without_meta(params), f"{method} {quoted(_without_meta(params), 200)}")
        if "error" in reply:
            raise MCPError(**reply["error"])
        return dict(reply["result"])

    def _list(self, listed: list[Json]) -> None:
        ours = (tool_from_wire(self.name, tool, self.server).model_dump(include=_OURS) for tool in listed)
        self._take_tools([Tool.model_validate(tool | own) for tool, own in zip(listed, ours, strict=True)])

    def _reply(self, kind: str, request: Any, what: str) -> Json:
        if not (replies := self.cursor.find(kind, request)):
            message = f"the cassette {self.cursor.cassette.path.name} has no reply for {what}"
            message += f" after {quoted(self.cursor.moves, 200)}" if self.cursor.moves else ""
            raise Breakdown("harness", f"{message}. Run without --offline to record one", server=self.name)
        reply = replies[0]
        if len(replies) > 1:
            why = "was recorded only after other calls than this trial's, and it depends on them"
            self.health.note("borrowed_reply", f"the cassette's reply for {what} {why}")
        if kind != TOOL and REDACTED in str(reply):
            self.health.note("redacted_reply", f"the cassette's reply for {what} has {REDACTED} for a secret")
        return reply


def _as_listed(tool: Tool) -> Json:
    return tool.model_dump(exclude=_OURS, exclude_defaults=True)


def _without_meta(params: Json) -> Json:
    return {key: value for key, value in params.items() if key != "_meta"}
