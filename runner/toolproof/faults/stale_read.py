"""`stale_read`: a cache or a lagging replica answers with what was true before a write."""

from toolproof.faults.exchange import Exchange
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


def fits(fault: Fault, exchange: Exchange) -> bool:
    """Whether the agent has made the same read before, and has written since."""
    return bool(exchange.earlier)


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Answers with the latest earlier result that is no longer true. Nothing marks it as old."""
    earlier, real = exchange.earlier, await exchange.forward()
    return next((old for old in reversed(earlier) if old != real), None) or exchange.decline(real)
