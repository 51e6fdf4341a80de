"""One trial, from fresh state to a stored result."""

import errno
import random
import traceback
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Any

from toolproof.agents.base import Agent, AgentContext, AgentResult
from toolproof.conditions import TrialSpec
from toolproof.dialogue.session import UserSession
from toolproof.environment.environment import Environment
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import Breakdown, InputError, leaves
from toolproof.faults import Schedule
from toolproof.gateway.catalog import Catalog, expose_tools
from toolproof.gateway.gateway import Gateway
from toolproof.gateway.recorder import Recorder
from toolproof.records.claim import read_claim
from toolproof.records.folder import RunFolder
from toolproof.records.result import Observed, TrialError, TrialKey, TrialResult
from toolproof.records.trace import Tool, Turn, Usage
from toolproof.running.grading import grade
from toolproof.suite.agent import Budget
from toolproof.suite.user import USER
from toolproof.suite.variables import expand, expand_model, variables_in
from toolproof_verifiers import VerifierError, baseline, observe


class TrialSkipped(Exception):
    """Raised by a `turn` that doesn't come. The trial stays missing."""


@dataclass
class Trial:
    """One agent's attempt at one scenario under one condition."""

    key: TrialKey
    trial_spec: TrialSpec
    agent: Agent
    budget: Budget
    seed: int
    folder: RunFolder
    fatal: Breakdown | None = field(default=None, init=False)
    """Set if the trial broke in a way that every other one would."""

    def __post_init__(self) -> None:
        self._recorder = Recorder(lambda event: self.folder.append(self.key.id, event))
        self._schedule = Schedule(self.trial_spec.scenario.faults, self._seed_for("faults"))
        self._user_session = UserSession(None, self.trial_spec.user_model, self.trial_spec.twins)
        self._facts: dict[str, Any] = {}

    async def run(self, pool: EnvironmentPool, turn: AbstractAsyncContextManager[Any] | None = None) -> TrialResult:
        """Runs, grades and stores the trial. `turn` is held while the agent works, not while servers start."""
        self.folder.begin(self.key.id)
        try:
            async with pool.environment(self.trial_spec.environment_spec()) as environment:
                try:
                    tools, observed = await self._play(environment, turn or nullcontext())
                finally:
                    self._keep_server_output(environment)
            self.folder.write_observations(self.key.id, observed)
            result = grade(self._result(), self.trial_spec.scenario, self._recorder.events, tools, observed)
        except TrialSkipped:
            raise
        except Exception as error:
            result = self._result().model_copy(update={"error": self._explain(leaves(error)[0])})
        self.folder.write_result(result)
        return result

    async def _play(
        self, environment: Environment, turn: AbstractAsyncContextManager[Any]
    ) -> tuple[list[Tool], list[Observed]]:
        scenario, variables, check_context = (
            self.trial_spec.scenario,
            environment.variables,
            environment.check_context(),
        )
        used = ["state", "trial", *variables_in(scenario.model_dump(include={"task", "user", "solution", "solutions"}))]
        self._facts["variables"] = {name: value for name in used if (value := variables(name)) is not None}
        self._facts["task"] = task = expand(scenario.task, variables)
        checks = [expand_model(check, variables) for check in scenario.checks]
        tools = [tool for name in self.trial_spec.offered for tool in environment.connections[name].info.tools]
        self._user_session.user = scenario.user and expand_model(scenario.user, variables)
        exposed_tools = self.trial_spec.reshape(expose_tools(tools), random.Random(self._seed_for("catalog")))
        catalog = Catalog(exposed for exposed in exposed_tools if not self._user_session.hides(exposed.real))

        before = [await baseline(check, check_context) for check in checks]
        async with (
            turn,
            self._user_session.gateway(environment, catalog, self._schedule, self._recorder, task) as gateway,
        ):
            await self._attempt(task, gateway)
            environment.end_work()
        if changed := gateway.effects.unexplained():
            self._recorder.note("unrecorded_change", f"changed with no call that may write: {', '.join(changed)}")
        check_context = replace(check_context, answer=read_claim(self._facts["answer"]).text)
        after = [await observe(check, check_context, seen) for check, seen in zip(checks, before, strict=True)]
        return tools, [Observed(check=c, before=b, after=a) for c, b, a in zip(checks, before, after, strict=True)]

    async def _attempt(self, task: str, gateway: Gateway) -> None:
        scratch = gateway.environment.scratch / "agent"
        scratch.mkdir()
        context = AgentContext(
            task=task,
            gateway=gateway,
            budget=self.budget,
            random=random.Random(self._seed_for("agent")),
            lookup=gateway.environment.variables,
            scratch=scratch,
            keep_stderr=lambda text: self.folder.write_stderr(self.key.id, "agent", text),
            solutions=self.trial_spec.scenario.routes,
            user=self._user_session.user,
        )
        reply = AgentResult(stop="time")
        with self._recorder.start_clock(self.budget.seconds):
            reply = await self.agent.run(context)
        said = read_claim(reply.answer)
        self._facts |= {"answer": reply.answer, "stop": reply.stop, "claim": said.claim, "claim_tag": said.tag}
        self._facts["seconds"] = self._recorder.now()

    def _seed_for(self, purpose: str) -> str:
        """The same for every agent and condition, so that their trials pair up."""
        return f"{self.seed}/{self.key.scenario}/{self.key.trial}/{purpose}"

    def _keep_server_output(self, environment: Environment) -> None:
        for name, connection in environment.connections.items():
            while connection.health.notes:
                self._recorder.record(connection.health.notes.pop(0))
            if stderr := connection.health.stderr.take():
                self.folder.write_stderr(self.key.id, name, stderr)

    def _result(self) -> TrialResult:
        """What is known before grading. Until it is graded, a trial is an error."""
        calls, scenario = self._recorder.calls, self.trial_spec.scenario
        return TrialResult(
            **self.key.model_dump(),
            **self._facts,
            outcome="error",
            calls=len(calls),
            servers=[*scenario.servers, *([USER] if scenario.user else [])],
            decoys=scenario.decoys,
            faults_fired=[call.fault for call in calls if call.fault],
            faults_unfired=[f"{fault.kind} on {fault.tool}" for fault in self._schedule.unfired()],
            usage=_usage([event for event in self._recorder.events if isinstance(event, Turn)]),
            user_usage=Usage.total(self._user_session.spent) if self._user_session.spent else None,
        )

    def _explain(self, error: BaseException) -> TrialError:
        if isinstance(error, Breakdown):
            self.fatal = error if error.fatal else None
            return TrialError(source=error.source, message=str(error), server=error.server)
        if isinstance(error, VerifierError):
            return TrialError(source="verifier", message=str(error))
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise error
        if isinstance(error, InputError):
            return TrialError(source="harness", message=str(error))
        self.folder.write_stderr(self.key.id, "toolproof", "".join(traceback.format_exception(error)))
        return TrialError(source="harness", message=f"{type(error).__name__}: {error}")


def _usage(turns: Sequence[Turn]) -> Usage | None:
    """A turn that reports nothing makes the cost unknown."""
    return Usage.total([turn.usage or Usage() for turn in turns]) if any(turn.usage for turn in turns) else None
