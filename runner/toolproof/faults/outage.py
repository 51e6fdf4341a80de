"""`outage`: the whole server is away, for `times` calls or for good."""

from toolproof.faults.exchange import Exchange, Hold, hold_for_calls
from toolproof.faults.replies import INTERNAL_ERROR
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Fails this call and later ones to any tool of the server, as a proxy's 503 would."""

    async def refuse(_: Exchange) -> ToolResult:
        return ToolResult.of(fault.message or "HTTP 503 Service Unavailable: no healthy upstream", code=INTERNAL_ERROR)

    return await hold_for_calls(fault.times, exchange, Hold(lambda _: True, refuse))
