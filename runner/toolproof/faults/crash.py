"""`crash`: the server's process is killed before it gets the call, and started again."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import CONNECTION_CLOSED
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


def fits(fault: Fault, exchange: Exchange) -> bool:
    """Whether the server is a process of ours. A server behind a URL is not ours to kill."""
    return exchange.server.url is None


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Kills and restarts the server. What it kept in memory is gone, and what it wrote to disk stays."""
    closed = ToolResult.of(fault.message or "Connection closed", code=CONNECTION_CLOSED)
    await exchange.restart(closed)
    return closed
