"""`latency`: the server does the work at once, and its reply is slow to arrive."""

from toolproof.faults.exchange import Exchange
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Forwards the call, and delivers the true reply `seconds` late."""
    real = await exchange.forward()
    await exchange.pause(fault.seconds)
    return real
