"""Decides a call's access from what the suite and the server say of its tool."""

from typing import Any

from toolproof.records.access import AccessDecision, decide_access
from toolproof.records.trace import Tool
from toolproof.suite.server import Server


def access_of(
    tool: Tool, server: Server, arguments: Any, changed: list[str] | None = None, *, applied: bool = False
) -> AccessDecision:
    """Returns the access of a call to one of a server's tools."""
    declared = server.read_only is not None
    return decide_access(tool.name, arguments, tool.read_only, declared=declared, changed=changed, applied=applied)
