"""What one trial runs in."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from toolproof.environment.failures import is_failure
from toolproof.environment.janitor import Janitor
from toolproof.environment.mount import StateMount
from toolproof.environment.process_spec import bare_environment
from toolproof.environment.provider import EnvironmentProvider, LocalProvider
from toolproof.environment.variables import Variables
from toolproof.errors import suggest
from toolproof.suite.model import ScenarioFile
from toolproof.suite.server import Server
from toolproof_verifiers import CheckContext, ToolReply, VerifierError

if TYPE_CHECKING:
    from toolproof.environment.connection import Connection


@dataclass(frozen=True)
class EnvironmentSpec:
    """The state and the servers to set up."""

    file: ScenarioFile | None
    """None for servers on an empty state."""
    servers: Mapping[str, Server]
    """All that start, as written: those on offer, and those that only checks read through."""
    mounts: Mapping[str, str] = field(default_factory=dict)
    """The copy of the state that a server works on, by name. Any other server works on the trial's own."""
    set_up_copies: bool = True
    """Whether the scenario's `setup` and `teardown` run for those copies too."""
    unstarted: frozenset[str] = frozenset()
    """The servers whose systems are set up and taken down, though they themselves aren't needed."""
    agent: str | None = None
    """Whose trial it is. Servers are told what this agent's client has declared in earlier trials."""


@dataclass(frozen=True)
class Environment:
    """Running servers on a starting state."""

    spec: EnvironmentSpec
    state: Path
    mounts: Mapping[str, StateMount]
    """The state that each server works on."""
    variables: Variables
    connections: Mapping[str, Connection]
    scratch: Path
    """For the agent and the checks; removed after the trial."""
    janitor: Janitor
    suite: Path
    """The `${suite}` of the servers' entries. That of an included scenario is another."""
    provider: EnvironmentProvider = field(default_factory=LocalProvider)

    def end_work(self) -> None:
        """Kills what the agent has left running, once the agent is done or out of time."""
        self.provider.end_work()

    def check_context(self) -> CheckContext:
        """Returns what checks observe the state through. No fault applies to their reads."""
        env = bare_environment(self.scratch / "checks")
        return CheckContext(state=self.state, suite=self.variables.root, env=env, call_tool=self._read_through)

    async def _read_through(self, tool_id: str, arguments: dict[str, Any]) -> ToolReply:
        if (reply := await self.provider.observe(tool_id, arguments)) is not None:
            return reply
        server, _, tool = tool_id.partition(".")
        connection = self.connections[server]
        if tool not in connection.tools:
            raise VerifierError(f"the server '{server}' has no tool '{tool}'. {suggest(tool, connection.tools)}")
        if not connection.server.lets_through(connection.tools[tool].read_only):
            mode = connection.server.mode
            raise VerifierError(f"{tool_id} is not known to be read-only, and '{server}' is {mode}. See read_only:")
        result = await connection.call(tool, arguments)
        return ToolReply(result.value, is_failure(result, connection.server))
