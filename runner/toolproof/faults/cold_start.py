"""`cold_start`: the server has been scaled to zero, and does nothing until it is up."""

import time

from toolproof.faults.exchange import Exchange, Hold
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Delays this call, and every other to its server meanwhile, until the server is up."""
    up = time.monotonic() + fault.seconds

    async def wait(call: Exchange) -> ToolResult:
        await call.pause(up - time.monotonic())
        return await call.forward()

    exchange.hold(Hold(lambda _: time.monotonic() < up, wait))
    return await wait(exchange)
