"""From stored data to an outcome. Pure, so a run can be graded again without servers or a model."""

from collections.abc import Sequence

from toolproof.records.claim import read_claim
from toolproof.records.result import Observed, TrialResult
from toolproof.records.trace import Call, Event, Note
from toolproof.running.warnings import warnings_for
from toolproof_verifiers import CallSummary, Trajectory, judge


def calls_in(events: Sequence[Event]) -> list[Call]:
    """The calls of a trace, in the order they were made."""
    return sorted((event for event in events if isinstance(event, Call)), key=lambda call: call.index)


def trajectory_of(result: TrialResult, events: Sequence[Event]) -> Trajectory:
    """What the `answer` and `calls` checks look at."""
    actions = [CallSummary(call.tool_id, call.applied, call.wrote) for call in calls_in(events)]
    return Trajectory(read_claim(result.answer).text, actions, task=result.task)


def grade(result: TrialResult, events: Sequence[Event], observed: Sequence[Observed]) -> TrialResult:
    """Returns the result with its verdicts and outcome. It passes if every check does, whatever the agent claimed."""
    trajectory = trajectory_of(result, events)
    verdicts = [judge(seen.check, seen.before, seen.after, trajectory) for seen in observed]
    outcome = "passed" if all(verdict.passed for verdict in verdicts) else "failed"
    notes = [event for event in events if isinstance(event, Note)]
    warnings = warnings_for([seen.check for seen in observed], calls_in(events), notes)
    return result.model_copy(update={"outcome": outcome, "checks": verdicts, "warnings": warnings})
