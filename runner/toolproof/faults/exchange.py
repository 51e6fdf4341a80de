"""A call as a fault sees it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol

from toolproof.records.trace import Tool, ToolResult
from toolproof.suite.server import Server


class Exchange(Protocol):
    """One tool call, and what a fault can do with it. The server hears of the call only if the fault forwards it."""

    name: str
    """What the agent called the tool."""
    tool: Tool
    """The real one."""
    shown: Tool
    """The tool as the agent knows it. Whatever a fault says must use these names."""
    server: Server
    sent: dict[str, Any]
    """The arguments under the names that the agent used."""
    arguments: dict[str, Any]
    """Under their real names."""
    retry_after: float | None
    """For a fault to set, if it holds for a time."""

    @property
    def is_read(self) -> bool:
        """Whether the call is not meant to change anything."""

    @property
    def failed(self) -> bool:
        """Whether the server rejected what was forwarded, plainly or in a reply dressed as a success."""

    @property
    def earlier(self) -> list[ToolResult]:
        """What this very read gave before the latest write, oldest first."""

    def shown_name(self, parameter: str) -> str:
        """The name under which the agent knows a real parameter."""

    async def forward(self, arguments: dict[str, Any] | None = None) -> ToolResult:
        """Makes the real call, with other arguments if given."""

    def postpone(self, looks: int) -> None:
        """Has the real call made after the agent's next `looks` reads, or else when the agent stops."""

    async def pause(self, seconds: float) -> None:
        """Waits, but not for an agent that has gone."""

    async def restart(self, told: ToolResult) -> None:
        """Kills the server and starts it again. Its calls in flight end with `told`."""

    def rename(self, old: str, new: str) -> None:
        """Shows a parameter that was shown as `old` as `new` from now on."""

    def withdraw(self) -> None:
        """Takes the tool off the listing from now on."""

    def hold(self, hold: "Hold") -> None:
        """Makes the fault last beyond this call."""

    def decline(self, real: ToolResult) -> ToolResult:
        """Records that the fault did not fire and is not used up, since the reply left it nothing to do."""


@dataclass(frozen=True)
class Hold:
    """What a fault does to later calls to the same server. Each call that it covers carries the fault."""

    covers: Callable[[Exchange], bool]
    answer: Callable[[Exchange], Awaitable[ToolResult]]


async def hold_for_calls(count: int | None, exchange: Exchange, hold: Hold) -> ToolResult:
    """Answers this call as `hold` does, and the later ones that it covers: `count` in all, or every one for None."""
    answered = 0

    async def answer(call: Exchange) -> ToolResult:
        nonlocal answered
        answered += 1
        return await hold.answer(call)

    exchange.hold(Hold(lambda call: answered != count and hold.covers(call), answer))
    return await answer(exchange)
