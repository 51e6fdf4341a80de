"""What a run was asked to do and what it ran on, in `manifest.json`."""

from typing import Annotated, Any

from toolproof.records.result import AsWritten, TrialKey
from toolproof.records.trace import Record, Tool
from toolproof.suite.agent import Budget
from toolproof.suite.scenario import Scenario

FORMAT = 1


class AgentInfo(Record):
    """An agent as it was configured."""

    kind: str
    """`model`, `command`, `client`, `python`, `oracle`, `noop`, `script`, `simulated`, `served` or `imported`."""
    model: str | None = None
    settings: dict[str, Any] = {}
    prompt: str | None = None
    budget: Budget | None = None

    @property
    def simulated(self) -> bool:
        """Whether this is the simulated agent, whose scores every report must mark as no model's."""
        return self.kind == "simulated"


class ServerInfo(Record):
    """A server's name, version and tools, as it reported them."""

    name: str | None = None
    version: str | None = None
    package: str | None = None
    script: str | None = None
    """A hash of the scripts that its command line names, without what they import."""
    protocol: str | None = None
    isolation: str | None = None
    instructions: str | None = None
    tools: list[Tool] = []


class ScenarioInfo(Record):
    """A scenario as it was when the run began."""

    hash: str
    definition: Annotated[Scenario, AsWritten] | None = None
    """With its variables as written. None for results imported without their tasks."""


class Gates(Record):
    """What a run must reach for exit status 0."""

    min_rate: float = 0.6
    min_pass_k: dict[int, float] = {}
    """The least pass^k, by k."""
    max_severe: int | None = None
    """How many trials may fail a check marked `severe`."""


class Manifest(Record):
    """Everything that a score depends on."""

    format: int = FORMAT
    toolproof: str
    """The version that made the run."""
    created: str
    """ISO 8601, in UTC."""
    suite: str
    suite_version: str | None = None
    suite_path: str | None = None
    """A built-in name or a folder, to find the suite again. None for an import."""
    suite_hash: str | None = None
    """Of `toolproof.yaml` and what it draws in, apart from the scenarios."""
    imported_from: str | None = None
    """`tau-bench`, `tau2`, `csv` or `atif`."""
    seed: int = 0
    trials: int
    """Of each scenario, for each agent and condition."""
    conditions: list[str] = ["as-written"]
    overlays: dict[str, Any] = {}
    """The content of each `overlay:FILE`, as it was when the run began."""
    shard: tuple[int, int] | None = None
    """I and N, when `planned` is only the I-th of N parts of the run."""
    offline: bool = False
    """Servers with a cassette were played from it."""
    gates: Gates = Gates()
    agents: dict[str, AgentInfo]
    user: str | None = None
    """Who plays the user, as `--user` names them; `servers` has them too. None if no scenario has one."""
    servers: dict[str, ServerInfo] = {}
    code: dict[str, dict[str, str]] = {}
    """The hash of each of the user's own scripts, by the agent, server or scenario that runs it."""
    scenarios: dict[str, ScenarioInfo]
    skipped: dict[str, str] = {}
    """The scenarios that were left out because the machine lacks a program, each with the reason."""
    planned: list[TrialKey]
    """Every trial of the run, finished or not, in the order they are started."""

    def tools_of(self, servers: list[str]) -> list[Tool]:
        """The tools that these servers listed."""
        return [tool for name in servers if name in self.servers for tool in self.servers[name].tools]
