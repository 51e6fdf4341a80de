"""`partial_write`: the first items of a batch are applied, and then the tool fails."""

from typing import Any

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import tool_error
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


def batch_of(fault: Fault, arguments: dict[str, Any]) -> str | None:
    """Returns the argument to cut: the one that the fault names, else the longest list.

    Some of it must be left over.
    """
    lists = {name: len(value) for name, value in arguments.items() if isinstance(value, list)}
    long_enough = [name for name in lists if lists[name] > (fault.keep or 1) and fault.argument in (None, name)]
    return max(long_enough, key=lists.__getitem__, default=None)


def fits(fault: Fault, exchange: Exchange) -> bool:
    """Whether the call is a write with a batch."""
    return not exchange.is_read and batch_of(fault, exchange.arguments) is not None


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Forwards the first items of the batch, then answers with an error.

    The error doesn't say how far it got. If the server rejects the part, the agent gets that rejection.
    """
    name = batch_of(fault, exchange.arguments) or ""
    items = exchange.arguments[name]
    real = await exchange.forward(exchange.arguments | {name: items[: fault.keep or len(items) // 2]})
    if exchange.failed:
        return real
    return tool_error(exchange.shown, "the connection was reset while the batch was being processed", fault.message)
