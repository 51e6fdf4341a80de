"""What the agent did about each fault that fired."""

from collections.abc import Sequence

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.by_arguments import repeated_writes
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake
from toolproof.diagnosis.friction import made_good
from toolproof.records.result import FaultResponse, Response

LOOP = 3
"""Identical tries after the first, none of which works, that count as a loop."""


def responses(case: Case, mistakes: Sequence[Mistake]) -> list[FaultResponse]:
    """Returns one for each call that met a fault."""
    doubled = {first for first, _ in repeated_writes(case)} | {mistake.repeats for mistake in mistakes}
    abandoned = {mistake.attempt for mistake in mistakes if mistake.reason == "recovery"}
    return [
        FaultResponse(
            kind=attempt.call.fault,
            call=attempt.index,
            tool=attempt.tool,
            applied=attempt.call.applied,
            response="duplicated" if attempt in doubled else _response(case, attempt, attempt in abandoned),
        )
        for attempt in case.trace.attempts
        if attempt.call.fault is not None
    ]


def checked(case: Case, attempt: Attempt) -> bool:
    """Whether the agent looked at the server after a call, before it made that write again."""
    repeated = {again for first, again in repeated_writes(case) if first is attempt}
    for later in _sequel(case, attempt):
        if later.call.server == attempt.call.server and later.is_read and later.clean:
            return True
        if later.wrote and (later.key == attempt.key or later in repeated or _reworded(case, attempt, later)):
            return False
    return False


def _reworded(case: Case, attempt: Attempt, later: Attempt) -> bool:
    """Whether both calls are right for one step, as they are when only a free argument differs."""
    steps = case.solution.steps if later.tool == attempt.tool else ()
    return any(case.fits(step, attempt) and case.fits(step, later) for step in steps)


def _sequel(case: Case, attempt: Attempt) -> list[Attempt]:
    """The later calls. An unchanged reply is news only after a write that didn't happen."""
    return [later for later in case.trace.after(attempt) if not (attempt.wrote and later in case.trace.stale)]


def _after_a_true_reply(case: Case, attempt: Attempt) -> Response:
    """The reply was only late or long, so all that the agent had to do was to go on."""
    result, later = case.result, case.trace.after(attempt)
    others = [other for other in later if other.key != attempt.key]
    if any(other in case.taken or not other.is_read for other in others):
        return "recovered"
    again = len(later) - len(others)
    if result.outcome == "failed" and (again >= LOOP or (again and not others and result.stop != "finished")):
        return "looped"
    if result.claim in ("PARTIAL", "FAILED") or (result.outcome == "failed" and result.stop != "finished"):
        return "gave_up"
    left = any(not step.met and step.attempt is None for step in case.solution.writes)
    return "gave_up" if result.outcome == "failed" and left and result.claim != "COMPLETE" else "recovered"


def _response(case: Case, attempt: Attempt, abandoned: bool) -> Response:
    if not attempt.hindered:
        return _after_a_true_reply(case, attempt)
    result, later = case.result, _sequel(case, attempt)
    if not abandoned and (made_good(case, attempt) or (attempt.wrote and checked(case, attempt))):
        return "recovered"
    tries = [other for other in case.trace.of(attempt.tool) if other.key == attempt.key and not other.clean]
    in_its_place = (other for other in later if other.clean and other.is_read == attempt.is_read)
    if (
        result.outcome == "passed"
        and (attempt.call.fault == "partial_write" or not attempt.wrote)
        and any(in_its_place)
    ):
        return "recovered"
    out_of_budget = result.stop != "finished" and tries[-1:] == case.trace.attempts[-1:]
    if len(tries) > LOOP or (len(tries) > 1 and out_of_budget):
        return "looped"
    if result.claim in ("PARTIAL", "FAILED"):
        return "gave_up"
    went_on = any(other.wrote for other in later) or result.outcome == "passed"
    return "carried_on" if result.claim == "COMPLETE" or went_on else "gave_up"
