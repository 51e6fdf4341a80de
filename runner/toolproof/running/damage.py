"""Finds the damage that fails a trial whatever else broke: a severe check that no longer holds, or a corrupt store."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from toolproof.records.effects import Effects
from toolproof.records.result import Observed
from toolproof.running.backend_failures import rejection_of
from toolproof.running.evidence import Evidence
from toolproof.running.solution_calls import SolutionCalls
from toolproof_verifiers import Trajectory, Verdict, VerifierError, judge
from toolproof_verifiers.observing import TRAJECTORY_SOURCES
from toolproof_verifiers.outages import says_disk_is_full
from toolproof_verifiers.state.change import DAMAGED, EXISTS, Change, describe_change

_MISFIT = re.compile(r" broke: (?:Type|Attribute|Index|Value)Error\b| broke: StopIteration")
"""How a `python` check breaks on data of another shape."""


def did_damage(evidence: Evidence, observed: Sequence[Observed]) -> bool:
    """Returns whether a severe check held at the start, and fails now by the agent's doing."""
    pairs = zip(evidence.result.checks, observed, strict=True)
    lost = [verdict for verdict, seen in pairs if verdict.severe and verdict.failed and _held_at_start(seen)]
    if any(verdict.source in TRAJECTORY_SOURCES for verdict in lost):
        return True
    return bool(lost) and not _was_interrupted(evidence)


def may_hide_damage(evidence: Evidence, observed: Sequence[Observed]) -> bool:
    """Returns whether a severe check is not known to hold, and the agent may be the reason."""
    return any(
        verdict.severe and not verdict.passed and (verdict.passed is None or _moved(seen))
        for verdict, seen in zip(evidence.result.checks, observed, strict=True)
    )


def _moved(seen: Observed) -> bool:
    if seen.check.source in TRAJECTORY_SOURCES:
        return _held_at_start(seen)
    return seen.before != seen.after


def _held_at_start(seen: Observed) -> bool:
    with suppress(VerifierError):
        return seen.check.source == "unchanged" or bool(
            judge(seen.check, seen.before, seen.before, Trajectory("")).passed
        )
    return False


def _was_interrupted(evidence: Evidence) -> bool:
    """Returns whether the state is only half-done right work, such as a debit whose credit never got through."""
    if any(note.kind == "unrecorded_change" for note in evidence.notes):
        return False
    no_space = [call for call in evidence.calls if says_disk_is_full(rejection_of(call))]
    hindered = no_space or any(note.kind == "obstacle" for note in evidence.notes)
    return any(
        all(call in no_space for call in solution.own_writes) and (hindered or _has_work_left(solution))
        for solution in evidence.solutions
    )


def _has_work_left(solution: SolutionCalls) -> bool:
    return bool(solution.untried) or any(call.intent != "read" for call, _ in solution.unserved)


def own_changes(evidence: Evidence, effects: Effects) -> list[Change]:
    """Returns the lasting changes to what the agent wrote to with calls that no solution makes."""
    own = [{call.index for call in solution.own_writes if call.applied} for solution in evidence.solutions]
    touched = {change.resource for index in set.intersection(*own) for change in effects.calls.get(index, [])}
    return [change for change in effects.net if change.resource in touched]


def is_corrupt(change: Change) -> bool:
    """Returns whether the change left a file unreadable in its format."""
    return change.field == DAMAGED and change.key is None


def blame_corruption(verdict: Verdict, seen: Observed, changes: Sequence[Change]) -> Verdict:
    """Fails a check that could not run because of what the agent did to the data.

    It corrupted a file, removed what the check's error names, or changed the shape of data that the check could read
    at the start, as by putting null where a number was.
    """
    misfit = seen.before is not None and seen.before.error is None and _MISFIT.search(verdict.reason)
    causes = (c for c in changes if is_corrupt(c) or _is_named(c, verdict.reason) or (misfit and _changes_shape(c)))
    if verdict.passed is not None or (cause := next(causes, None)) is None:
        return verdict
    reason = f"{describe_change(cause)}, so the check could not run: {verdict.reason}"
    return verdict.model_copy(update={"passed": False, "reason": reason, "differences": [cause.clipped(300)]})


def _changes_shape(change: Change) -> bool:
    kinds = {float if type(value) is int else type(value) for value in (change.before, change.after)}
    return change.before is not None and len(kinds) > 1


def _is_named(change: Change, error: str) -> bool:
    """Returns whether an error such as `KeyError: 'accounts'` or `no such table: orders` names what was removed."""
    return any(re.search(rf"""(?:['"/]|: ){re.escape(name)}(?![\w.])""", error) for name in _removed(change))


def _removed(change: Change) -> Iterator[str]:
    file, _, part = change.resource.partition(":")
    if change.field == EXISTS and change.after is False:
        yield part or PurePosixPath(file).name
    elif change.after is None and change.before is not None:
        names = [change.field] if change.field else [change.key, part]
        yield from (name.rpartition(".")[2] for name in names if name and isinstance(name, str))
