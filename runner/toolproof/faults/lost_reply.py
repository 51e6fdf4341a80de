"""`lost_reply`: the server does the work, and its reply doesn't arrive."""

from toolproof.faults import timeout
from toolproof.faults.exchange import Exchange
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult | None:
    """Forwards the call and drops the reply.

    From the agent's side it can't be told from a `timeout`. Only a look at the state shows which it was.
    """
    await exchange.forward()
    return await timeout.apply(fault, exchange)
