"""`auth_expired`: the server's token for its backend has run out."""

from toolproof.faults.exchange import Exchange
from toolproof.faults.replies import tool_error
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault


async def apply(fault: Fault, exchange: Exchange) -> ToolResult:
    """Answers with a 401 from the backend.

    An agent can't sign in, so the text has to say that the server sees to it.
    """
    cause = "401 Unauthorized: the access token has expired and is being refreshed."
    return tool_error(exchange.shown, cause, fault.message)
