"""Calls that cost time and did no harm."""

from collections.abc import Iterator

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.values import leaves, overlap
from toolproof.records.result import Friction
from toolproof.records.tool_names import named_as_overwrite, named_as_undo


def undone_writes(case: Case) -> set[Attempt]:
    """The writes outside the solution that a later one took back or replaced, with those that took them back."""
    writes = [attempt for attempt in case.trace.attempts if attempt.wrote]
    undone: set[Attempt] = set()
    for position, first in enumerate(writes):
        if first in case.taken or first in undone:
            continue
        for later in writes[position + 1 :]:
            if later not in case.taken and later not in undone and _takes_back(later, first):
                undone |= {first, later}
                break
            if later in case.taken and _replaces(later, first):
                undone.add(first)
                break
    return undone


def _takes_back(later: Attempt, first: Attempt) -> bool:
    if later.call.server != first.call.server or later.key == first.key or not later.words:
        return False
    if later.tool == first.tool:
        return later.words == first.words
    named = later.words <= first.words | first.told
    return named and named_as_undo(later.call.tool or "") and not named_as_undo(first.call.tool or "")


def _replaces(later: Attempt, first: Attempt) -> bool:
    """The same overwriting tool on the same target, which is taken to be its first argument."""
    if later.tool != first.tool or later.key == first.key or len(later.args) < 2:
        return False
    target, value = next(iter(later.args.items()))
    return first.args.get(target) == value and any(leaves(value)) and named_as_overwrite(later.call.tool or "")


def put_right(case: Case, attempt: Attempt) -> bool:
    """Whether a call that went wrong was followed by one that did its job."""
    for later in case.trace.after(attempt):
        # A call that was only hindered needs no new arguments, so one with others is another job.
        same_job = not attempt.hindered or later.key == attempt.key or overlap(attempt.words, later.words) >= 0.5
        alike = (later.tool == attempt.tool and same_job) or (bool(attempt.words) and attempt.words <= later.words)
        renamed = (attempt.call.tool is None or attempt.decoy) and bool(attempt.name_words & later.name_words)
        similar = renamed or (alike and later.is_read == attempt.is_read)
        if later.clean and not later.decoy and similar and _may_be_a_retry(case, attempt, later):
            return True
    return False


def _may_be_a_retry(case: Case, attempt: Attempt, later: Attempt) -> bool:
    """Another step's call is none. Nor is a changed call that leaves a hindered one's step unmet."""
    own = _steps_of(case, attempt)
    if later.key == attempt.key or not own:
        return True
    theirs = _steps_of(case, later)
    return (not theirs or bool(own & theirs)) and (not attempt.hindered or any(match.met for match in own))


def _steps_of(case: Case, attempt: Attempt) -> set[Match]:
    return {
        match
        for match in case.matches.values()
        if (match.attempt and match.attempt.key == attempt.key) or case.fits(match, attempt)
    }


def friction(case: Case, blamed: set[int | None]) -> Iterator[Friction]:
    """Each harmless call that stands for no step. Without a route, no read is known to be extra."""
    undone = undone_writes(case)
    asked: dict[object, Attempt] = {}
    for attempt in case.trace.attempts:
        again = attempt.key in asked
        if attempt.wrote:
            # What was read before a write may be worth reading again.
            asked = {key: earlier for key, earlier in asked.items() if not (earlier.is_read and earlier.clean)}
        asked[attempt.key] = attempt
        if attempt in case.taken or attempt.index in blamed:
            continue
        if attempt in undone:
            yield Friction(call=attempt.index, kind="undone_write")
        elif again and not attempt.wrote:
            yield Friction(call=attempt.index, kind="retry")
        elif not attempt.clean and (case.result.outcome == "passed" or put_right(case, attempt)):
            yield Friction(call=attempt.index, kind="recovered_error")
        elif attempt.is_read and case.plan.goals:
            yield Friction(call=attempt.index, kind="extra_read")
