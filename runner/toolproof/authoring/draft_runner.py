"""One go at a task that is being recorded: an ordinary trial, with the state looked at before and after."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import anyio

from toolproof.agents.base import Agent, AgentResult, TrustedAgent, TrustedContext, run_agent
from toolproof.authoring.draft_checks import Draft, Snapshot
from toolproof.authoring.values import portable
from toolproof.conditions import TrialSpec
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import Breakdown
from toolproof.records.folder import RunFolder
from toolproof.records.ids import trial_key
from toolproof.records.result import TrialResult
from toolproof.records.trace import Call
from toolproof.running.trial import Trial
from toolproof.suite.agent import Budget
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.scenario import Scenario
from toolproof_verifiers import snapshot


@dataclass(frozen=True)
class DraftTrial:
    """All but `result` and `calls` is spelt as a scenario would: with `${state}` and `${trial}`."""

    result: TrialResult
    calls: list[Call]
    before: Snapshot
    after: Snapshot
    probed: list[tuple[Any, Any]]
    """What each probe read, before and after."""


@dataclass
class _Watched(TrustedAgent):
    agent: Agent
    snapshots: list[Snapshot] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.info = self.agent.info

    async def run(self, context: TrustedContext) -> AgentResult:
        state = context.environment.state
        self.snapshots.append(await anyio.to_thread.run_sync(snapshot, state))
        reply = await run_agent(self.agent, context)
        self.snapshots.append(await anyio.to_thread.run_sync(snapshot, state))
        return reply

    async def close(self) -> None:
        await self.agent.close()


@dataclass(frozen=True)
class DraftRunner:
    """Runs versions of one scenario that is not in the suite yet. Nothing that it stores outlives it."""

    suite: Suite
    file: ScenarioFile
    pool: EnvironmentPool

    async def take(self, agent: Agent, budget: Budget, probes: Sequence[Draft] = (), **keys: Any) -> DraftTrial:
        """`keys` override the scenario's. `probes` are sources to read, which take the place of its checks."""
        written = self.file.scenario.model_dump(exclude_unset=True) | keys
        written |= {"checks": [probe | {"unchanged": True} for probe in probes]} if probes else {}
        file = replace(self.file, scenario=Scenario.model_validate(written))
        folder = RunFolder(self.pool.janitor.root / "takes")
        key, watched = trial_key(file.scenario.id, "recorded", "as-written", 0), _Watched(agent)
        trial_spec = TrialSpec(file, file.scenario, self.suite.config.servers)
        result = await Trial(key, trial_spec, watched, budget, 0, folder).run(self.pool)
        if result.error is not None:
            raise Breakdown(result.error.source, result.error.message, server=result.error.server)
        probed = [
            (seen.before and seen.before.value, seen.after and seen.after.value) for seen in folder.observations(key.id)
        ]
        before, after, *_ = portable([*watched.snapshots, {}], result.variables)
        return DraftTrial(result, folder.calls(key.id), before, after, portable(probed, result.variables))
