"""`outage`: the whole server is away, for `times` calls or for good."""

from toolproof.faults.exchange import Exchange, Hold
from toolproof.faults.replies import INTERNAL_ERROR
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Fails this call and later ones to any tool of the server, as a proxy's 503 would."""
    refused = 0

    async def refuse(_: Exchange) -> ToolResult:
        nonlocal refused
        refused += 1
        return ToolResult.of(fault.message or "HTTP 503 Service Unavailable: no healthy upstream", code=INTERNAL_ERROR)

    exchange.hold(Hold(lambda _: refused != fault.times, refuse))
    return await refuse(exchange)
