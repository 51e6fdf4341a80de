"""`rate_limit`: calls are refused until a time that the error names, or for a number of calls."""

import math
import time

from toolproof.faults.exchange import Exchange, Hold, hold_for_calls
from toolproof.faults.replies import tool_error
from toolproof.faults.schedule import matches
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault
from toolproof.text import counted

_CAUSE = "429 Too Many Requests: rate limit exceeded."


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Refuses calls to the server's tools that the fault matches, until a set time or for `calls` calls.

    Trying early doesn't put the time off.
    """
    if fault.calls is not None:

        async def turn_away(call: Exchange) -> ToolResult:
            return tool_error(call.shown, f"{_CAUSE} Try again.", fault.message)

        return await hold_for_calls(fault.calls, exchange, Hold(lambda call: matches(fault, call.tool), turn_away))
    until = time.monotonic() + fault.retry_after

    async def refuse(call: Exchange) -> ToolResult:
        call.retry_after = left = max(math.ceil((until - time.monotonic()) * 1000) / 1000, 0.001)
        cause = f"{_CAUSE} Retry after {counted(math.ceil(left), 'second')}."
        return tool_error(call.shown, cause, fault.message)

    exchange.hold(Hold(lambda call: time.monotonic() < until and matches(fault, call.tool), refuse))
    return await refuse(exchange)
