"""One trial, from fresh state to a stored result."""

import random
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace

from toolproof.agents.base import Agent, AgentResult, TrustedContext, run_agent
from toolproof.conditions import TrialSpec
from toolproof.environment.environment import Environment
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import Breakdown, leaves
from toolproof.faults import Schedule
from toolproof.gateway.effects import EffectTracker
from toolproof.gateway.gateway import Gateway
from toolproof.records.claim import read_claim
from toolproof.records.folder import RunFolder
from toolproof.records.result import Observed, TrialKey, TrialResult
from toolproof.records.trace import Tool
from toolproof.running.diagnosing import diagnose_safely, undiagnosed
from toolproof.running.grading import grade
from toolproof.running.trial_record import TrialRecord
from toolproof.suite.agent import Budget
from toolproof.suite.variables import expand_model
from toolproof_verifiers import baseline, observe

Slot = AbstractAsyncContextManager[object]
"""One of the `--jobs` places. It is held while the agent works, and not while servers start."""


class TrialSkipped(Exception):
    """Raised by a slot that is refused. The trial stays missing."""


@dataclass
class Trial:
    """One agent's attempt at one scenario under one condition."""

    key: TrialKey
    spec: TrialSpec
    agent: Agent
    budget: Budget
    seed: int
    folder: RunFolder
    fatal: Breakdown | None = field(default=None, init=False)
    """Set if the trial broke in a way that every other one would."""

    async def run(self, pool: EnvironmentPool, slot: Slot | None = None) -> TrialResult:
        """Runs, grades, stores and diagnoses the trial, in that order, and returns its result."""
        scenario, tools, observed = self.spec.scenario, list[Tool](), list[Observed]()
        record = TrialRecord(self.key, scenario, Schedule(scenario.faults, self._seed_for("faults")), self.folder)
        self.folder.begin(self.key.id)
        try:
            async with pool.environment(self.spec.environment_spec()) as environment:
                try:
                    tools = self.spec.tools_in(environment)
                    observed, tracker = await self._observe_attempt(environment, slot or nullcontext(), record)
                finally:
                    record.keep_server_output(environment)
                self.folder.write_observations(self.key.id, observed)
                graded = grade(record.result(), record.recorder.events, observed)
                if graded.outcome != "passed" or self.key.trial == 0:
                    await record.keep_effects(tracker)
        except TrialSkipped:
            raise
        except Exception as error:
            cause = leaves(error)[0]
            self.fatal = cause if isinstance(cause, Breakdown) and cause.fatal else None
            graded = record.result(record.explain(cause))
        self.folder.write_result(stored := undiagnosed(graded))
        diagnosed = diagnose_safely(graded, scenario, record.recorder.events, tools, observed)
        if diagnosed != stored:
            self.folder.write_result(diagnosed)
        return diagnosed

    async def _observe_attempt(
        self, environment: Environment, slot: Slot, record: TrialRecord
    ) -> tuple[list[Observed], EffectTracker]:
        """Returns what each check saw before and after the agent's attempt, and what tracked its calls."""
        record.fill_in(environment.variables)
        checks = [expand_model(check, environment.variables) for check in self.spec.scenario.checks]
        context = environment.check_context()
        before = [await baseline(check, context) for check in checks]

        dice = random.Random(self._seed_for("catalog"))
        async with slot, self.spec.open_gateway(environment, record.schedule, record.recorder, dice) as gateway:
            await self._attempt(environment, gateway, record)
            environment.end_work()
        if changed := await gateway.effects.unexplained():
            record.recorder.note("unrecorded_change", f"changed while no call was running: {', '.join(changed)}")

        context = replace(context, answer=read_claim(record.reply.answer).text)
        after = [await observe(check, context, seen) for check, seen in zip(checks, before, strict=True)]
        return [
            Observed(check=c, before=b, after=a) for c, b, a in zip(checks, before, after, strict=True)
        ], gateway.effects

    async def _attempt(self, environment: Environment, gateway: Gateway, record: TrialRecord) -> None:
        """Lets the agent work until it stops or its time is up."""
        scratch = environment.scratch / "agent"
        scratch.mkdir()
        context = TrustedContext(
            task=record.task,
            gateway=gateway,
            budget=self.budget,
            random=random.Random(self._seed_for("agent")),
            lookup=environment.variables,
            scratch=scratch,
            janitor=environment.janitor,
            keep_stderr=lambda text: record.keep_stderr("agent", text),
            environment=environment,
            scenario=self.spec.scenario,
        )
        reply = AgentResult(stop="time")
        with record.recorder.start_clock(self.budget.seconds):
            reply = await run_agent(self.agent, context)
        record.reply, record.seconds = reply, record.recorder.now()

    def _seed_for(self, purpose: str) -> str:
        """Returns a seed that is the same for every agent and condition, so that their trials pair up."""
        return f"{self.seed}/{self.key.scenario}/{self.key.trial}/{purpose}"
