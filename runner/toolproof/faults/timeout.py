"""`timeout`: the request never reaches the server."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import client_timeout
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult | None:
    """Answers at once with a client's timeout error or, if `silent`, never answers."""
    return None if fault.silent else client_timeout(fault.message)
