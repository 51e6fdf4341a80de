"""A message to the user, and the calls that they make over it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

import anyio

from toolproof.gateway.catalog import Catalog, ExposedTool
from toolproof.gateway.exchange import ToolCallExchange
from toolproof.gateway.state import GatewayState
from toolproof.records.trace import Call, Note, ToolResult
from toolproof.text import quoted

MOST_MESSAGES = 50
"""In one trial. The agent's clock stops for a model's reply, so something else has to end an endless talk."""

Operate = Callable[[str, dict[str, Any]], Awaitable[Call]]
"""Calls one of the user's tools by its `server.tool`."""


class UserSimulator(Protocol):
    """Plays the user in one trial."""

    async def reply(self, message: str, operate: Operate) -> str:
        """What they say. Raises `Breakdown` if whatever plays them breaks."""


@dataclass
class UserChannel:
    """The user of one trial, who takes messages one at a time."""

    simulator: UserSimulator
    tools: Catalog
    messages: int = 0
    attention: anyio.Lock = field(default_factory=anyio.Lock)


class UserMessage(ToolCallExchange):
    """No fault meets the message, or the user's own calls."""

    def __init__(self, state: GatewayState, exposed: ExposedTool, call: Call, user: UserChannel) -> None:
        super().__init__(state, exposed, call.index, call.name, call.arguments)
        self._call, self._user = call, user
        self._made: list[Call] = []

    async def answer(self) -> ToolResult:
        """The user's reply."""
        message, user = self.arguments.get("message"), self._user
        self.forwarded, self.status = self.arguments, "rejected"
        async with user.attention:
            if not isinstance(message, str) or not message.strip():
                self.real = ToolResult.of("Nothing was said: `message` must be some text.", is_error=True)
            elif user.messages >= MOST_MESSAGES or self._state.agent_gone.is_set():
                self.real = ToolResult.of("The user has left, and takes no more messages.", is_error=True)
            else:
                user.messages += 1
                self.real, self.status = ToolResult.of(await user.simulator.reply(message, self._operate)), "ok"
        return self.real

    def completed(self, call: Call) -> Call:
        """Returns the message with the calls that the user made over it."""
        made = [own.model_copy(update={"ended": call.ended}) for own in self._made]
        return super().completed(call).model_copy(update={"by_user": made, "fault": None})

    def notes(self, call: Call) -> list[Note]:
        """Returns a note for each of the user's calls."""
        return [Note(kind="user_call", text=_describe(own)) for own in self._made]

    async def _operate(self, tool_id: str, arguments: dict[str, Any]) -> Call:
        exposed = next(exposed for exposed in self._user.tools.exposed_tools if exposed.real.id == tool_id)
        tool, exchange = exposed.real, ToolCallExchange(self._state, exposed, self._call.index, tool_id, arguments)
        if self._state.refuses(tool, arguments):
            exchange.status = "refused"
        else:
            await exchange.forward()
        own: dict[str, Any] = {"name": tool_id, "server": tool.server, "tool": tool.name, "read_only": tool.read_only}
        own |= {"arguments": arguments, "delivered": exchange.real, "problems": []}
        self._made.append(self._call.model_copy(update=exchange.facts() | own))
        return self._made[-1]


def _describe(own: Call) -> str:
    reply = quoted(own.real.text, 300) if own.real else own.status
    return f"on call {own.index}, the user called {own.tool_id} {quoted(own.arguments, 300)}: {reply}"
