"""`error`: the tool fails for a passing reason, and nothing is done."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import tool_error
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Answers with a tool error, as servers report a backend that is briefly away."""
    return tool_error(exchange.shown, "503 Service Unavailable", fault.message)
