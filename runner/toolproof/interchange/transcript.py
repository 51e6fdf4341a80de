"""Converts a conversation from another harness to the events of a trace."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from toolproof.interchange.files import loads
from toolproof.records.access import decide_access
from toolproof.records.failure_text import reads_as_failure
from toolproof.records.trace import Call, CallStatus, Event, Message, Tool, ToolResult, Turn, Usage
from toolproof.suite.user import ASK

SERVER = "tools"
"""The server of a tool whose name mentions none."""

_PREFIXED = re.compile(r"(?:mcp__)?([\w-]+?)__(.+)")
_NO_SUCH_TOOL = re.compile(r"\W*(error\W+)?(unknown (tool|action|function)|no such tool|tool \S+ not found)", re.I)


def tool_named(name: str, read_only: Sequence[str], known_reads: Sequence[str] = ()) -> Tool:
    """Returns the tool behind a name. Without `read_only` globs, only the `known_reads` are known not to write."""
    prefixed = _PREFIXED.fullmatch(name)
    server, tool = prefixed.groups() if prefixed else (SERVER, name)
    listed = any(fnmatchcase(spelling, glob) for glob in read_only for spelling in (name, tool, f"{server}.{tool}"))
    return Tool(server=server, name=tool, read_only=listed if read_only else tool in known_reads or None)


@dataclass
class Transcript:
    """Builds a trace from a conversation's messages, given in order."""

    read_only: Sequence[str]
    known_reads: Sequence[str] = ()
    """The source's own tools that change no data, though their names don't say so."""
    task: str = ""
    answer: str = ""
    """The agent's last words."""
    events: list[Event] = field(default_factory=list)
    tools: dict[str, Tool] = field(default_factory=dict)
    calls: int = 0
    _turns: int = 0

    def user(self, text: str) -> None:
        """Adds a message from the user. What they say before the agent's first turn is the task."""
        if self._turns:
            self.events.append(Message(speaker="user", text=text))
        else:
            self.task = f"{self.task}\n\n{text}".strip()

    def turn(self, text: str, usage: Usage | None = None) -> None:
        """Adds one reply of the model. Its calls are added after it."""
        self._turns += 1
        self.events.append(Turn(index=self._turns, text=text, usage=usage))
        self.answer = text or self.answer

    def register_tool(self, name: str, **listed: Any) -> Tool:
        """Records that a tool exists, and returns it."""
        tool = tool_named(name, self.read_only, self.known_reads).model_copy(update=listed)
        return self.tools.setdefault(tool.id, tool)

    def call(
        self, name: str, arguments: Any, reply: str | None, *, failed: bool = False, by_user: bool = False
    ) -> None:
        """Adds a call to the latest turn. Sources rarely mark errors, so a reply that reads like one counts as one.

        A call of the user's own is kept under a message to them, as in a scenario with a user.
        """
        try:
            arguments = loads(arguments or "{}") if isinstance(arguments, str) else arguments
        except ValueError:
            arguments = str(arguments)
        status: CallStatus = "rejected" if failed or reads_as_failure(reply or "") else "ok"
        if _NO_SUCH_TOOL.match(reply or ""):
            status = "unknown_tool"
        elif not isinstance(arguments, dict):
            status = "malformed"
        tool = self.register_tool(name) if status != "unknown_tool" else None
        result = None if reply is None else ToolResult.of(reply, is_error=status != "ok")
        reached = status in ("ok", "rejected")
        read_only = tool.read_only if tool else None
        access, basis = decide_access(tool.name if tool else name, arguments, read_only, declared=True)
        self.calls += 1
        call = Call(
            index=self.calls,
            turn=self._turns,
            name=name,
            server=tool.server if tool else None,
            tool=tool.name if tool else None,
            arguments=arguments,
            forwarded=arguments if reached else None,
            real=result if reached else None,
            delivered=result,
            status=status,
            read_only=read_only,
            access=access,
            access_basis=basis,
        )
        self.events.append(_over_a_message(call, self.answer) if by_user else call)


def _over_a_message(call: Call, message: str) -> Call:
    server, _, tool = ASK.partition(".")
    asked = {"message": message}
    return Call(
        index=call.index,
        name=ASK,
        server=server,
        tool=tool,
        arguments=asked,
        forwarded=asked,
        status="ok",
        read_only=True,
        by_user=[call.model_copy(update={"turn": None})],
    )


def text_of(content: Any) -> str:
    """Returns the text of a message whose content is a string or a list of parts."""
    if isinstance(content, list):
        return "\n".join(str(part.get("text") or f"[{part.get('type')}]") for part in content if isinstance(part, dict))
    return "" if content is None else str(content)
