"""`error_as_success`: the tool fails, and the reply is not marked as an error."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import plain_success
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Answers with an error's text in a successful result, as servers do that catch every exception."""
    return plain_success(exchange.shown, fault.message or "Error: the request failed (503 Service Unavailable)")
