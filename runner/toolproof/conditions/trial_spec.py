"""A scenario as one condition arranges it."""

import random
from collections.abc import AsyncIterator, Callable, Container, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, Self

from toolproof.dialogue.model import UserModel
from toolproof.dialogue.session import open_user
from toolproof.environment.environment import Environment, EnvironmentSpec
from toolproof.faults import Schedule
from toolproof.gateway.catalog import Catalog, ExposedTool, expose_tools
from toolproof.gateway.dry_run import DryRun
from toolproof.gateway.gateway import Gateway
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.search import ToolSearch
from toolproof.records.trace import Tool
from toolproof.suite.model import ScenarioFile
from toolproof.suite.scenario import Scenario
from toolproof.suite.server import Server
from toolproof.suite.variables import expand_model

Reshape = Callable[[list[ExposedTool], random.Random], list[ExposedTool]]
"""Changes what the agent is shown. The real tool stays behind each offer."""


@dataclass(frozen=True)
class TrialSpec:
    """All that a trial needs to know of its scenario and its condition."""

    file: ScenarioFile
    scenario: Scenario
    """With the condition's decoys, faults and checks."""
    servers: Mapping[str, Server]
    """Every server that `scenario` may name."""
    mounts: Mapping[str, str] = field(default_factory=dict)
    """The copy of the state that a server works on, if not on the trial's own."""
    twins: Mapping[str, str] = field(default_factory=dict)
    """The server of which each twin is a copy."""
    setup_only: Sequence[str] = ()
    """Servers that are not on offer, but whose `setup` or `reset` the checks depend on."""
    reshape: Reshape = lambda exposed_tools, _: exposed_tools
    searched: bool = False
    """Whether the agent has to load each tool by a search."""
    user_model: UserModel | None = None
    """Plays the scenario's user in place of the script."""

    @property
    def offered(self) -> list[str]:
        """The servers on offer, by name, so that their order doesn't give the decoys away."""
        return sorted([*self.scenario.servers, *self.scenario.decoys])

    def environment_spec(self) -> EnvironmentSpec:
        """The servers on offer, and those that checks and snapshots read through."""
        checked = [check.tool.partition(".")[0] for check in self.scenario.checks if check.tool]
        checked += [source.server for name in self.offered for source in self.servers[name].snapshot if source.server]
        servers = {name: self.servers[name] for name in (*self.offered, *checked, *self.setup_only)}
        if (elicit := self.scenario.elicit) is not None:
            servers = {name: server.model_copy(update={"elicit": elicit}) for name, server in servers.items()}
        unstarted = frozenset(self.setup_only) - {*self.offered, *checked}
        return EnvironmentSpec(self.file, servers, self.mounts, set_up_copies=bool(self.twins), unstarted=unstarted)

    def tools_in(self, environment: Environment, *, so_far: bool = False) -> list[Tool]:
        """Returns the real tools of the servers on offer. `so_far` adds those that they have since removed."""
        connections = (environment.connections[name] for name in self.offered)
        return [tool for each in connections for tool in (each.info_so_far if so_far else each.info).tools]

    def original_id(self, tool: Tool) -> str:
        """Returns a tool's `server.tool`, or for a twin's tool that of its original."""
        return f"{self.twins.get(tool.server, tool.server)}.{tool.name}"

    @asynccontextmanager
    async def open_gateway(
        self, environment: Environment, schedule: Schedule, recorder: Recorder, dice: random.Random
    ) -> AsyncIterator[Gateway]:
        """Opens the gateway with the tools as this condition shows them.

        The tools that a user operates are left out. The tool for asking them comes last, and is never reworded.
        """
        user = self.scenario.user and expand_model(self.scenario.user, environment.variables)

        def arrange() -> list[ExposedTool]:
            offers = self.reshape(expose_tools(self.tools_in(environment)), dice)
            return [exposed for exposed in offers if not (user and user.operates(self.original_id(exposed.real)))]

        shown = arrange()
        replies = [expand_model(reply, environment.variables) for reply in self.scenario.replies]
        dry_run = DryRun(replies, self.scenario.known_writes)
        async with open_user(self.scenario, self.user_model, environment, recorder) as user_servers:
            local = [*user_servers, *([ToolSearch(shown)] if self.searched else [])]
            catalog = Catalog([*shown, *expose_tools([tool for each in local for tool in each.info.tools])])
            async with Gateway.open(environment, catalog, schedule, recorder, local, dry_run) as gateway:
                with gateway.following_changes(self.offered, arrange):
                    yield gateway

    def with_scenario(self, **changes: Any) -> Self:
        """With some of the scenario's keys replaced."""
        return replace(self, scenario=self.scenario.model_copy(update=changes))

    def then(self, reshape: Reshape) -> Self:
        """With one more change to what the agent is shown."""
        earlier = self.reshape
        return replace(self, reshape=lambda exposed_tools, dice: reshape(earlier(exposed_tools, dice), dice))

    def with_servers_on_copy(self, servers: Mapping[str, Server]) -> Self:
        """With more servers on offer that the task doesn't need, on the second copy of the state."""
        mounts = {**self.mounts, **dict.fromkeys(servers, "stage")}
        more = replace(self, servers={**self.servers, **servers}, mounts=mounts)
        return more.with_scenario(decoys=[*self.scenario.decoys, *servers])


def free_name(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or the first of `wanted_2`, `wanted_3` and so on that is not taken."""
    names = chain([wanted], (f"{wanted}_{number}" for number in count(2)))
    return next(name for name in names if name not in taken)
