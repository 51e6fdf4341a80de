"""Decides whose failure a trial is. docs/running.md has the same rules as a table."""

from collections.abc import Sequence
from dataclasses import replace

from toolproof.records.effects import Effects
from toolproof.records.result import Observed, Outcome, TrialError, TrialResult
from toolproof.running.damage import blame_corruption, did_damage, is_corrupt, may_hide_damage, own_changes
from toolproof.running.evidence import Evidence
from toolproof.running.obstacles import find_obstacle
from toolproof_verifiers import Verdict
from toolproof_verifiers.outages import says_disk_is_full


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

    verdicts = [_unless_hindered(*pair, evidence) for pair in zip(result.checks, observed, strict=True)]
    evidence = replace(evidence, result=result.model_copy(update={"checks": verdicts}))
    obstacle = broke or find_obstacle(evidence)
    # A full disk corrupts files too, whereas a server that fails may do so because its store is corrupt.
    changes = own_changes(evidence, effects) if effects and not (obstacle and obstacle.source == "harness") else []
    verdicts = [blame_corruption(*pair, changes) for pair in zip(verdicts, observed, strict=True)]
    evidence = replace(evidence, result=result.model_copy(update={"checks": verdicts}))
    failed = any(verdict.failed for verdict in verdicts)
    if failed and (obstacle is None or did_damage(evidence, observed) or any(map(is_corrupt, changes))):
        return _with_outcome(evidence, observed, "failed", obstacle)
    unjudged = (TrialError(source="verifier", message=each.reason) for each in verdicts if each.passed is None)
    return _with_outcome(evidence, observed, "error", obstacle or next(unjudged))


def _unless_hindered(verdict: Verdict, seen: Observed, evidence: Evidence) -> Verdict:
    """Withdraws a failure that says nothing of the agent's work.

    That is a program that ran out of disk space, or a read that the server rejected, for no known reason, though the
    agent wrote only what the solution does.
    """
    before, after = seen.before, seen.after
    if not verdict.failed or after is None or after.problem is None or after.missing:
        return verdict
    worked_before = before is not None and before.problem is None
    blameless = (
        not each.own_writes and (worked_before or (each.route and not each.untried)) for each in evidence.solutions
    )
    rejected = verdict.source == "tool" and evidence.excuses_rejections and any(blameless)
    if rejected or (verdict.source in ("command", "python", "git") and says_disk_is_full(after.problem)):
        return verdict.model_copy(update={"passed": None, "reason": f"a check could not look: {after.problem}"})
    return verdict


def _with_outcome(
    evidence: Evidence, observed: Sequence[Observed], outcome: Outcome, cause: TrialError | None
) -> TrialResult:
    place = "error" if outcome == "error" else "obstacle"
    result = evidence.result.model_copy(update={"outcome": outcome, "error": None, "obstacle": None, place: cause})
    return result.model_copy(update={"damage_unknown": not result.severe and may_hide_damage(evidence, observed)})
