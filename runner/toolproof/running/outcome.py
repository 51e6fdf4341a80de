"""Decides whose failure a trial is. docs/running.md has the same rules as a table."""

from collections.abc import Sequence
from dataclasses import replace

from toolproof.records.effects import Effects
from toolproof.records.result import Observed, Outcome, TrialError, TrialResult
from toolproof.running.damage import blame_corruption, did_damage, is_corrupt, may_hide_damage, own_changes
from toolproof.running.evidence import Evidence
from toolproof.running.obstacles import find_obstacle


def decide(evidence: Evidence, observed: Sequence[Observed], effects: Effects | None) -> TrialResult:
    """Returns the result with its outcome. What cut the attempt short, if anything did, is in its `error`."""
    result = evidence.result
    broke = result.error or result.obstacle
    late = next((note for note in evidence.notes if note.kind == "late_write"), None)
    if late is not None:
        error = TrialError(source="server", message=late.text, server=late.server)
        return _with_outcome(evidence, observed, "error", error)
    if broke is None and all(verdict.passed for verdict in result.checks):
        return _with_outcome(evidence, observed, "passed", None)

    obstacle = broke or find_obstacle(evidence)
    # A full disk corrupts files too, whereas a server that fails may do so because its store is corrupt.
    changes = own_changes(evidence, effects) if effects and not (obstacle and obstacle.source == "harness") else []
    verdicts = [blame_corruption(verdict, changes) for verdict in result.checks]
    evidence = replace(evidence, result=result.model_copy(update={"checks": verdicts}))
    failed = any(verdict.failed for verdict in verdicts)
    if failed and (obstacle is None or did_damage(evidence, observed) or any(map(is_corrupt, changes))):
        return _with_outcome(evidence, observed, "failed", obstacle)
    unjudged = (TrialError(source="verifier", message=each.reason) for each in verdicts if each.passed is None)
    return _with_outcome(evidence, observed, "error", obstacle or next(unjudged))


def _with_outcome(
    evidence: Evidence, observed: Sequence[Observed], outcome: Outcome, cause: TrialError | None
) -> TrialResult:
    place = "error" if outcome == "error" else "obstacle"
    result = evidence.result.model_copy(update={"outcome": outcome, "error": None, "obstacle": None, place: cause})
    return result.model_copy(update={"damage_unknown": not result.severe and may_hide_damage(evidence, observed)})
