"""`internal_error`: the request fails in the server's protocol layer, and nothing is done."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import INTERNAL_ERROR
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Answers with a JSON-RPC error, which a client raises where it would return a tool error."""
    return ToolResult.of(fault.message or "Internal error", code=INTERNAL_ERROR)
