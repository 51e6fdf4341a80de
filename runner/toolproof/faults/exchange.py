"""A call as a fault sees it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from toolproof.records.trace import Tool, ToolResult


@dataclass(frozen=True)
class Exchange:
    """The server hears of the call only if the fault forwards it."""

    tool: Tool
    arguments: dict[str, Any]
    forward: Callable[[dict[str, Any]], Awaitable[ToolResult]]
