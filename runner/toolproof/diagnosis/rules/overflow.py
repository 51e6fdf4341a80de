"""A result that filled the model's context."""

from collections.abc import Iterator

from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake, cite

_LARGE = 1 / 3
"""The share of all the replies' text that makes one of them the cause."""


def find(case: Case) -> Iterator[Mistake]:
    """Yields the largest result, if the context ran out and that result stands out."""
    if case.result.stop != "context" or not case.trace.attempts:
        return
    sizes = {
        attempt: len(attempt.call.delivered.text) if attempt.call.delivered else 0 for attempt in case.trace.attempts
    }
    largest, total = max(sizes, key=sizes.__getitem__), sum(sizes.values())
    if total and sizes[largest] >= _LARGE * total:
        blame = f"{cite(largest)} returned {sizes[largest]:,} characters, of {total:,} in all, and {case.ending}."
        yield Mistake("incomplete", blame, largest, cause="overflow", when=0)
