"""What every kind of agent is given, and what it gives back."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Protocol

from toolproof.environment.environment import Environment
from toolproof.environment.janitor import Janitor
from toolproof.gateway.gateway import Gateway
from toolproof.records.manifest import AgentInfo
from toolproof.records.result import Stop
from toolproof.suite.agent import Budget
from toolproof.suite.scenario import Scenario, Step
from toolproof.suite.user import User
from toolproof.suite.variables import Lookup, expand_model


@dataclass(frozen=True)
class AgentContext:
    """One trial, from the agent's side."""

    task: str
    gateway: Gateway
    """The only way to the servers, and where turns and notes are recorded."""
    budget: Budget
    """The runner enforces `seconds` by cancelling the agent; the agent keeps to the rest."""
    random: random.Random
    """Seeded for this trial."""
    lookup: Lookup
    """The trial's variables."""
    scratch: Path
    """An empty folder of the agent's own, away from the state and the suite, removed after the trial."""
    janitor: Janitor
    """Ends the processes that the agent starts, even if we are killed."""
    keep_stderr: Callable[[str], None]
    """Stores what the agent's program wrote to stderr."""


@dataclass(frozen=True)
class TrustedContext(AgentContext):
    """The trial with what no agent under test may have: the state, the servers without faults, and the solutions."""

    environment: Environment
    scenario: Scenario

    @property
    def solutions(self) -> list[list[Step]]:
        """The scenario's solutions."""
        return self.scenario.routes

    @property
    def user(self) -> User | None:
        """The scenario's user, with the variables filled in."""
        return self.scenario.user and expand_model(self.scenario.user, self.lookup)


@dataclass(frozen=True)
class AgentResult:
    """How the agent ended."""

    answer: str = ""
    stop: Stop = "finished"


class AgentUnderTest(Protocol):
    """A model or a program. One object serves all the trials of a run, several at a time."""

    @property
    def info(self) -> AgentInfo:
        """What the manifest records."""

    async def run(self, context: AgentContext) -> AgentResult:
        """Attempts the task. Raises `Breakdown` for what is not the agent's doing."""

    async def close(self) -> None:
        """Releases connections at the end of the run."""


class TrustedAgent(ABC):
    """An agent of our own, such as the oracle. Only these are given a `TrustedContext`."""

    info: AgentInfo

    @abstractmethod
    async def run(self, context: TrustedContext) -> AgentResult:
        """Attempts the task."""

    async def close(self) -> None:  # noqa: B027
        """Does nothing: such an agent holds no connection."""


Agent = AgentUnderTest | TrustedAgent


async def run_agent(agent: Agent, context: TrustedContext) -> AgentResult:
    """Runs an agent on as much of the context as it may have."""
    if isinstance(agent, TrustedAgent):
        return await agent.run(context)
    return await agent.run(AgentContext(**{each.name: getattr(context, each.name) for each in fields(AgentContext)}))
