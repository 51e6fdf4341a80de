"""What each kind of fault does to a call, one file each. When a fault fires is up to `Schedule`."""

from collections.abc import Awaitable, Callable

from toolproof.faults import error, lost_reply, timeout
from toolproof.faults.exchange import Exchange
from toolproof.faults.schedule import Schedule
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault, FaultKind

__all__ = ["Exchange", "Schedule", "inject"]

_KINDS: dict[FaultKind, Callable[[Fault, Exchange], Awaitable[ToolResult | None]]] = {
    "error": error.apply,
    "lost_reply": lost_reply.apply,
    "timeout": timeout.apply,
}


async def inject(fault: Fault, exchange: Exchange) -> ToolResult | None:
    """What the agent gets of a call on which `fault` fires; None for nothing at all."""
    return await _KINDS[fault.kind](fault, exchange)
