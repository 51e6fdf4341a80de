"""Tells a server's failures from its successes, by the flag on a reply and the suite's `error_patterns:`."""

import re

from toolproof.records.trace import ToolResult
from toolproof.suite.server import Server


def is_failure(result: ToolResult, server: Server) -> bool:
    """Whether a reply is a failure, plain or dressed as a success."""
    return result.is_error or any(re.search(pattern, result.text) for pattern in server.error_patterns)
