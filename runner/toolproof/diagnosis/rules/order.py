"""SEQUENCE / order: the right tool, before its prerequisite."""

from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.findings import cite, contrast, finding
from toolproof.diagnosis.matching import too_early
from toolproof.diagnosis.roots import feeds
from toolproof.diagnosis.values import words
from toolproof.records.result import Finding


def find(case: Case, match: Match) -> Finding | None:
    """The step ran ahead of one that it needs; or it was skipped, and one that needs it went ahead."""
    if match.attempt is None:
        needing = (other for other in case.matches.values() if match.goal.name in other.goal.needs and not other.met)
        return next(filter(None, (_ahead_of(case, other, match) for other in needing)), None)
    return next(filter(None, (_ahead_of(case, match, other) for other in case.prerequisites(match))), None)


def _ahead_of(case: Case, match: Match, prerequisite: Match) -> Finding | None:
    attempt, earlier = match.right_tool, prerequisite.attempt
    if attempt is None or (earlier and earlier.precedes(attempt)) or (earlier is None and prerequisite.met):
        return None
    if earlier and earlier.clean and prerequisite.goal.is_read and not case.fits(prerequisite, earlier):
        # A later look-up that only resembles the step, as a check of the write does, shows nothing of the order.
        return None
    fault = feeds(case, prerequisite, match)
    if fault and earlier and prerequisite.goal.is_read and case.trace.knew(words(fault.expected), attempt):
        return None
    if not fault and not (case.fits(match, attempt) and (not attempt.done or too_early(case, match, attempt))):
        return None
    when = "without" if earlier is None else "before" if attempt.index < earlier.index else "at the same time as"
    step = f"{prerequisite.label} ({prerequisite.wanted.tool}), which it needs"
    detail = f", and had {contrast(fault)}" if fault else ""
    return finding("order", f"{cite(attempt)} ran {when} {step}{detail}.", attempt, match, fault)
