"""`cold_start`: the server has been scaled to zero, and does nothing until it is up."""

import time

from toolproof.faults.exchange import Exchange, Hold, hold_for_calls
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Delays this call, and every other to its server meanwhile, until the server is up.

    With `calls`, that many are each delayed by the whole time, however far apart they are.
    """
    up = time.monotonic() + fault.seconds

    async def wait(call: Exchange) -> ToolResult:
        await call.pause(fault.seconds if fault.calls else up - time.monotonic())
        return await call.forward()

    return await hold_for_calls(fault.calls, exchange, Hold(lambda _: bool(fault.calls) or time.monotonic() < up, wait))
