"""`late_commit`: the call times out, and its write lands only after the agent has looked and seen nothing."""

from toolproof.faults import timeout
from toolproof.faults.exchange import Exchange
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


def fits(fault: Fault, exchange: Exchange) -> bool:
    """Whether the call may write."""
    return not exchange.is_read


async def apply(fault: Fault, exchange: Exchange) -> ToolResult | None:
    """Answers as `timeout` does, and leaves the call to be sent later.

    One look is enough after a `lost_reply`. Here it says that the write is missing, and a repeat then doubles it.
    """
    exchange.postpone(fault.calls or 1)
    return await timeout.apply(fault, exchange)
