"""`oversized`: the true reply comes with far more than anyone asked for."""

from toolproof.faults.exchange import Exchange
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault

_STAGES = ("resolve", "authorize", "acquire", "execute", "serialize", "release")


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Appends a debug log of `size` characters to the reply, as a server left in verbose mode would."""
    real = await exchange.forward()
    if exchange.failed:
        return exchange.decline(real)
    return real.model_copy(update={"content": [*real.content, {"type": "text", "text": _log(fault.size)}]})


def _log(size: int) -> str:
    lines = (
        f"DEBUG span={number * 2654435761 % 2**32:08x} stage={_STAGES[number % len(_STAGES)]} pool=primary status=ok"
        for number in range(1, size // 50 + 2)
    )
    return "\n".join(lines)[:size]
