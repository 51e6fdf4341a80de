"""`timeout`: the request never reaches the server."""

from toolproof.faults.exchange import Exchange
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault

REQUEST_TIMEOUT = -32001


def client_timeout(message: str | None = None) -> ToolResult:
    """What an MCP client reports when it gives up waiting."""
    return ToolResult.of(message or "Request timed out", code=REQUEST_TIMEOUT)


async def apply(fault: Fault, exchange: Exchange) -> ToolResult | None:
    """The client's error without the wait, or, if `silent`, nothing."""
    return None if fault.silent else client_timeout(fault.message)
