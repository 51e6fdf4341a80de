"""What a trial stores as it goes, and the result that it adds up to."""

import errno
import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field

from toolproof.agents.base import AgentResult
from toolproof.environment.environment import Environment
from toolproof.errors import Breakdown, InputError
from toolproof.faults import Schedule
from toolproof.gateway.effects import EffectTracker
from toolproof.gateway.recorder import Recorder
from toolproof.records.claim import read_claim
from toolproof.records.effects import Effects
from toolproof.records.folder import RunFolder
from toolproof.records.result import TrialError, TrialKey, TrialResult
from toolproof.records.trace import Turn, Usage
from toolproof.suite.scenario import Scenario
from toolproof.suite.user import USER
from toolproof.suite.variables import Lookup, expand, variables_in
from toolproof_verifiers import VerifierError


@dataclass
class TrialRecord:
    """The facts of one trial. Each keeps its default until the trial gets that far."""

    key: TrialKey
    scenario: Scenario
    schedule: Schedule
    folder: RunFolder
    task: str = ""
    variables: dict[str, str] = field(default_factory=dict)
    reply: AgentResult = field(default_factory=AgentResult)
    seconds: float | None = None
    effects: Effects | None = None
    error: TrialError | None = None
    """What cut the trial short."""

    def __post_init__(self) -> None:
        self.recorder = Recorder(lambda event: self.folder.append(self.key.id, event))

    def fill_in(self, lookup: Lookup) -> None:
        """Keeps the task as the agent gets it, and the values of the variables that the scenario uses."""
        used = variables_in(self.scenario.model_dump(include={"task", "user", "solution", "solutions"}))
        self.variables = {name: value for name in ("state", "trial", *used) if (value := lookup(name)) is not None}
        self.task = expand(self.scenario.task, lookup)

    def keep_stderr(self, program: str, text: str) -> None:
        """Stores what a program wrote to stderr."""
        self.folder.write_stderr(self.key.id, program, text)

    def keep_server_output(self, environment: Environment) -> None:
        """Stores what the servers wrote beside their replies."""
        for name, connection in environment.connections.items():
            while connection.health.notes:
                self.recorder.record(connection.health.notes.pop(0))
            if stderr := connection.health.stderr.take():
                self.keep_stderr(name, stderr)

    async def keep_effects(self, tracker: EffectTracker) -> None:
        """Stores what each call changed. The outcome does not depend on it, so a failure here is only noted."""
        try:
            self.effects = await tracker.effects()
            self.folder.write_effects(self.key.id, self.effects)
        except Exception as error:
            self.recorder.note("effects_unknown", f"what the calls changed could not be worked out: {error}")

    def explain(self, error: BaseException) -> TrialError:
        """Returns who broke the trial, and how. A full disk is raised again, since nothing more can be stored."""
        if isinstance(error, Breakdown):
            return TrialError(source=error.source, message=str(error), server=error.server)
        if isinstance(error, VerifierError):
            return TrialError(source="verifier", message=str(error))
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise error
        if isinstance(error, InputError):
            return TrialError(source="harness", message=str(error))
        self.keep_stderr("toolproof", "".join(traceback.format_exception(error)))
        return TrialError(source="harness", message=f"{type(error).__name__}: {error}")

    def result(self) -> TrialResult:
        """Returns what is known before grading. Until it is graded, a trial is an error."""
        recorder, scenario, said = self.recorder, self.scenario, read_claim(self.reply.answer)
        return TrialResult(
            **self.key.model_dump(),
            outcome="error",
            error=self.error,
            damage_unknown=bool(recorder.calls) and any(check.severe for check in scenario.checks),
            task=self.task,
            variables=self.variables,
            answer=self.reply.answer,
            stop=self.reply.stop,
            claim=said.claim,
            claim_tag=said.tag,
            seconds=self.seconds,
            calls=len(recorder.calls),
            servers=[*scenario.servers, *([USER] if scenario.user else [])],
            decoys=scenario.decoys,
            faults_fired=[call.fault for call in recorder.calls if call.fault],
            faults_unfired=[f"{fault.kind} on {fault.tool}" for fault in self.schedule.unfired()],
            usage=_usage([event for event in recorder.events if isinstance(event, Turn)]),
            user_usage=Usage.total(recorder.user_usage) if recorder.user_usage else None,
        )


def _usage(turns: Sequence[Turn]) -> Usage | None:
    """Returns the sum over the model's turns. A turn that reports nothing makes the cost unknown."""
    return Usage.total([turn.usage or Usage() for turn in turns]) if any(turn.usage for turn in turns) else None
