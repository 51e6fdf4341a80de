"""A read through the real server."""

from typing import Any

from toolproof_verifiers.model import Check, CheckContext, WrongState
from toolproof_verifiers.values import shown, to_json


async def read(check: Check, context: CheckContext) -> Any:
    """Calls the tool, and returns its result as JSON."""
    reply = await context.call_tool(str(check.tool), check.args)
    if reply.failed:
        raise WrongState(f"{check.tool} failed: {shown(reply.value, 200)}", missing=True)
    try:
        return to_json(reply.value)
    except ValueError as error:
        raise WrongState(f"{check.tool} returned {error}") from None
