"""`truncated`: the reply is cut off at a size limit, without notice."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import plain_success
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault
from toolproof_verifiers.redaction import redacted


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Delivers only the beginning of the reply's text.

    Structured content is dropped too, since it would give the rest away.
    """
    real = await exchange.forward()
    keep = fault.keep or len(real.text) // 2
    if exchange.failed or not 0 < keep < len(real.text):
        return exchange.decline(real)
    whole = redacted(real.text)
    while not whole.startswith(redacted(real.text[:keep])):
        keep -= 1  # The cut would leave a part of a secret, which could not be struck out of the trace.
    return plain_success(exchange.shown, real.text[:keep])
