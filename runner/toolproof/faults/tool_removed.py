"""`tool_removed`: a new release of the server no longer has the tool."""

from toolproof.faults.exchange import Exchange, Hold
from toolproof.faults.replies import unknown_tool
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Removes the tool from the listing for good. Calls to it fail like those to an unknown tool."""

    async def reject(call: Exchange) -> ToolResult:
        return unknown_tool(call.name, fault.message)

    exchange.withdraw()
    exchange.hold(Hold(lambda call: call.tool.id == exchange.tool.id, reject))
    return await reject(exchange)
