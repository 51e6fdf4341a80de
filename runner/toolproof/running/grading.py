"""From stored data to an outcome. Pure, so a run can be graded again without servers or a model."""

from collections.abc import Sequence
from dataclasses import replace

from toolproof.records.claim import read_claim
from toolproof.records.effects import Effects
from toolproof.records.result import Observed, TrialResult
from toolproof.records.trace import Event, calls_in
from toolproof.running.call_summaries import summaries
from toolproof.running.evidence import Evidence
from toolproof.running.outcome import decide
from toolproof.running.warnings import warnings_for
from toolproof_verifiers import Trajectory, Verdict, VerifierError, describe, judge


def trajectory_of(result: TrialResult, events: Sequence[Event]) -> Trajectory:
    """What the `answer` and `calls` checks look at."""
    return Trajectory(read_claim(result.answer).text, summaries(calls_in(events)), task=result.task)


def grade(evidence: Evidence, observed: Sequence[Observed], effects: Effects | None = None) -> TrialResult:
    """Returns the result with its verdicts and outcome. It passes if every check does, whatever the agent claimed."""
    result, events = evidence.result, evidence.events
    trajectory = trajectory_of(result, events)
    verdicts = [_verdict(seen, trajectory) for seen in observed]
    warnings = warnings_for([seen.check for seen in observed], calls_in(events), evidence.notes)
    judged = result.model_copy(update={"checks": verdicts, "warnings": warnings})
    return decide(replace(evidence, result=judged), observed, effects)


def _verdict(seen: Observed, trajectory: Trajectory) -> Verdict:
    """Returns the verdict on a check. One that could not look, or can't be judged, neither passes nor fails."""
    check = seen.check
    try:
        return judge(check, seen.before, seen.after, trajectory)
    except Exception as error:
        why = str(error) if isinstance(error, VerifierError) else f"judging it raised {type(error).__name__}: {error}"
        return Verdict(check=describe(check), source=check.source, passed=None, severe=check.severe, reason=why)
