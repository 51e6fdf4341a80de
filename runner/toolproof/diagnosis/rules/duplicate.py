"""SEQUENCE / duplicate: a write that had taken effect was repeated."""

from collections.abc import Iterator

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.batches import items_of
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import cite, finding
from toolproof.records.result import Finding


def find(case: Case) -> Iterator[Finding]:
    """The repeats that can have done harm."""
    steps = {match.attempt: match for match in case.matches.values()}
    for first, again in repeats(case):
        if case.strict or case.effects.harmed_by(again):
            unseen = f" despite the fault {first.call.fault}" if first.hindered else ""
            evidence = f"{cite(again)} repeated call {first.index}, which had already taken effect{unseen}."
            yield finding("duplicate", evidence, again, steps.get(first) or steps.get(again))


def repeats(case: Case) -> Iterator[tuple[Attempt, Attempt]]:
    """Each write that did again what an earlier one had done, beyond what the solution asks for."""
    steps = {match.attempt: match for match in case.matches.values() if match.met}
    latest: dict[object, Attempt] = {}
    unseen: list[Attempt] = []
    for attempt in (attempt for attempt in case.trace.attempts if attempt.wrote):
        first = latest.get(attempt.key) or next((other for other in unseen if _resends(case, other, attempt)), None)
        if first is None and attempt not in case.taken:
            first = next(
                (
                    a
                    for a, step in steps.items()
                    if a and a.wrote and a.index < attempt.index and case.fits(step, attempt)
                ),
                None,
            )
        # Without a fault or a route to go by, a write that passed may well have been needed twice.
        asked_for = first in case.taken and attempt in case.taken
        if first and not asked_for and (case.result.outcome == "failed" or first.hindered or first in steps):
            yield first, attempt
        latest[attempt.key] = attempt
        if attempt.call.fault == "partial_write":
            unseen = [attempt]


def _resends(case: Case, first: Attempt, again: Attempt) -> bool:
    """Whether a batch holds items that went through in a part of an earlier one."""
    one, other = (items_of(attempt.args, frozenset(), case.trace.state) for attempt in (first, again))
    return first.tool == again.tool and bool(one & other)
