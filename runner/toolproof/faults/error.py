"""`error`: the tool fails for a passing reason, and nothing is done."""

from toolproof.faults.exchange import Exchange
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """A tool error, as servers report a backend that is briefly away."""
    usual = f"Error executing tool {exchange.tool.name}: 503 Service Unavailable"
    return ToolResult.of(fault.message or usual, is_error=True)
