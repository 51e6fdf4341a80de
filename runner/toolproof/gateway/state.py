"""What the calls of one trial have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import anyio

from toolproof.environment.environment import Environment
from toolproof.faults import Hold, Schedule
from toolproof.gateway.access import access_of
from toolproof.gateway.catalog import Catalog
from toolproof.gateway.dry_run import DryRun
from toolproof.gateway.effects import EffectTracker
from toolproof.gateway.local_server import LocalServer
from toolproof.gateway.reads import EarlierReads
from toolproof.gateway.upstream import Upstream
from toolproof.records.trace import Tool
from toolproof.suite.fault import Fault

if TYPE_CHECKING:
    from toolproof.environment.connection import Connection


@dataclass
class GatewayState:
    """The servers, the catalog, the faults and the effects, as they stand now."""

    environment: Environment
    local: Mapping[str, LocalServer]
    catalog: Catalog
    schedule: Schedule
    effects: EffectTracker
    upstream: Upstream
    dry_run: DryRun
    reads: EarlierReads = field(default_factory=EarlierReads)
    holds: list[tuple[str, Fault, Hold]] = field(default_factory=list)
    """With the server that each is on."""
    withdrawn: Catalog = field(default_factory=lambda: Catalog([]))
    """The tools that a fault has removed. A call to one is no invention of the agent's."""
    agent_gone: anyio.Event = field(default_factory=anyio.Event)

    def server_named(self, name: str) -> "LocalServer | Connection":
        """Returns a local server, or the connection to a real one."""
        return self.local.get(name) or self.environment.connections[name]

    def refuses(self, tool: Tool, arguments: Any) -> bool:
        """Whether a call can be neither sent nor answered in the server's place.

        A `dry-run` server refuses what looks like a read but is not known as one: a guess never lets a call through,
        and a made-up reply to a read would mislead the agent.
        """
        server = self.server_named(tool.server).server
        if server.lets_through(tool.read_only):
            return False
        looks_like_read = access_of(tool, server, arguments).access == "read" and not self.dry_run.is_known_write(tool)
        return server.mode != "dry-run" or looks_like_read
