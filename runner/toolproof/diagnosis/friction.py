"""Calls that cost time and did no harm."""

from collections.abc import Iterator, Sequence

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake
from toolproof.diagnosis.retries import retry_of
from toolproof.records.result import Friction
from toolproof.records.tool_names import named_as_undo


def friction(case: Case, mistakes: Sequence[Mistake]) -> Iterator[Friction]:
    """Yields each harmless call that stands for no step. Without a solution, no read is known to be extra."""
    undone, accounted = undone_writes(case), case.taken | {mistake.attempt for mistake in mistakes}
    asked: dict[object, Attempt] = {}
    for attempt in case.trace.attempts:
        again = attempt.key in asked
        if attempt.wrote:
            # What was read before a write may be worth reading again.
            asked = {key: earlier for key, earlier in asked.items() if not (earlier.is_read and earlier.clean)}
        asked[attempt.key] = attempt
        if attempt in accounted:
            continue
        if attempt in undone:
            yield Friction(call=attempt.index, kind="undone_write")
        elif again and not attempt.wrote:
            yield Friction(call=attempt.index, kind="retry")
        elif not attempt.clean and not attempt.wrote:
            yield Friction(call=attempt.index, kind="recovered_error" if made_good(case, attempt) else "failed_call")
        elif attempt.is_read and case.solution.steps:
            yield Friction(call=attempt.index, kind="extra_read")


def made_good(case: Case, attempt: Attempt) -> bool:
    """Returns whether a later call did the job of one that went wrong, and did it rightly."""
    retry = retry_of(case, attempt)
    if retry is None or retry.key == attempt.key:
        return retry is not None
    step = case.step_of(retry)
    return step is None or step.met or step.is_read


def undone_writes(case: Case) -> set[Attempt]:
    """Returns each stray write that a later one took back, with that one.

    Most passing trials have no stored effects, so this goes by names: `create_hold(h)`, then `delete_hold(h)`.
    """
    taken = case.taken
    strays = [attempt for attempt in case.trace.attempts if attempt.wrote and attempt not in taken]
    undone = set[Attempt]()
    for later in (each for each in strays if each.words and named_as_undo(each.call.tool or "")):
        for first in (each for each in strays if each.index < later.index and each not in undone):
            if not named_as_undo(first.call.tool or "") and later.words <= first.words | first.told:
                undone |= {first, later}
                break
    return undone
