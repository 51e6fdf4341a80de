"""What every kind of agent is given, and what it gives back."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from toolproof.gateway.gateway import Gateway
from toolproof.records.manifest import AgentInfo
from toolproof.records.result import Stop
from toolproof.suite.agent import Budget
from toolproof.suite.scenario import Step
from toolproof.suite.user import User
from toolproof.suite.variables import Lookup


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
    keep_stderr: Callable[[str], None]
    """Stores what the agent's program wrote to stderr."""
    solutions: list[list[Step]]
    """Only for the agents that play a solution. No model may see it."""
    user: User | None = None
    """Likewise, with its variables filled in."""


@dataclass(frozen=True)
class AgentResult:
    """How the agent ended."""

    answer: str = ""
    stop: Stop = "finished"


class Agent(Protocol):
    """One object serves all the trials of a run, several at a time."""

    @property
    def info(self) -> AgentInfo:
        """What the manifest records."""

    async def run(self, context: AgentContext) -> AgentResult:
        """Attempts the task. Raises `Breakdown` for what is not the agent's doing."""

    async def close(self) -> None:
        """Releases connections at the end of the run."""
