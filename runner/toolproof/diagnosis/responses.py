"""What the agent did about each fault that fired."""

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.friction import put_right
from toolproof.diagnosis.rules.duplicate import repeats
from toolproof.records.result import FaultResponse, Response

LOOP = 3
"""Identical tries after the first, none of which works, that count as a loop."""


def responses(case: Case) -> list[FaultResponse]:
    """One for each call that met a fault."""
    doubled = {first for first, _ in repeats(case)}
    return [
        FaultResponse(
            kind=attempt.call.fault,
            call=attempt.index,
            tool=attempt.tool,
            applied=attempt.call.applied,
            response="duplicated" if attempt in doubled and attempt.hindered else _response(case, attempt),
        )
        for attempt in case.trace.attempts
        if attempt.call.fault is not None
    ]


def checked(case: Case, attempt: Attempt) -> bool:
    """Whether the agent looked at the server after a call, before it wrote with that tool again."""
    for later in case.trace.after(attempt):
        if later.call.server == attempt.call.server and later.is_read and later.clean:
            return True
        if later.tool == attempt.tool and later.wrote:
            return False
    return False


def _response(case: Case, attempt: Attempt) -> Response:
    result, later = case.result, case.trace.after(attempt)
    if not attempt.hindered or put_right(case.trace, attempt) or (attempt.wrote and checked(case, attempt)):
        return "recovered"
    tries = [other for other in case.trace.of(attempt.tool) if other.key == attempt.key and not other.clean]
    if result.outcome == "passed" and any(other.clean and other.key != attempt.key for other in later):
        went_on = attempt.wrote and not any(other.is_read for other in later)
        return "carried_on" if went_on else "recovered"
    out_of_budget = result.stop != "finished" and tries[-1] is case.trace.attempts[-1]
    if len(tries) > LOOP or (len(tries) > 1 and out_of_budget):
        return "looped"
    if result.claim in ("PARTIAL", "FAILED"):
        return "gave_up"
    went_on = any(other.wrote for other in later) or result.outcome == "passed"
    return "carried_on" if result.claim == "COMPLETE" or went_on else "gave_up"
