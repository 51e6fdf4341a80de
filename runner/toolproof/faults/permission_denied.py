"""`permission_denied`: the account may not use this tool."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import tool_error
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Answers with a 403 from the backend. Trying again doesn't help, unless `times` says so."""
    return tool_error(exchange.shown, "403 Forbidden: this account lacks permission for this action.", fault.message)
