"""Holds the agent's calls against `calls` rules."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise

from toolproof_verifiers.expected_calls import unmade, wrong_writes
from toolproof_verifiers.model import CallRules, CallSummary, VerifierError


def refuse_doubt(rules: CallRules, actions: Sequence[CallSummary]) -> None:
    """Raises `VerifierError` if a call that `no_writes` covers was never answered, and may have written."""
    for number, action in enumerate(actions, 1):
        if action.in_doubt and any(fnmatchcase(action.tool, glob) for glob in rules.no_writes):
            raise VerifierError(f"call {number} to {action.tool} got no reply, so it is not known whether it wrote")


def breaches(rules: CallRules, actions: Sequence[CallSummary]) -> Iterator[str]:
    """A phrase for each rule that was broken. Calls are counted from 1."""

    def calls(glob: str) -> list[tuple[int, CallSummary]]:
        return [(number, action) for number, action in enumerate(actions, 1) if fnmatchcase(action.tool, glob)]

    numbered = dict(enumerate(actions, 1))
    if rules.writes is not None:
        covered = {n: call for glob in rules.through or ["*"] for n, call in calls(glob)}
        yield from wrong_writes(rules.writes, {n: c for n, c in sorted(covered.items()) if c.wrote and not c.redone})
    yield from unmade(rules.made, {n: call for n, call in numbered.items() if call.succeeded})
    for glob in rules.forbidden:
        for number, action in calls(glob)[:1]:
            yield f"call {number} was to {action.tool}, which is forbidden"
    for glob in rules.no_writes:
        if write := next((call for call in calls(glob) if call[1].wrote), None):
            yield f"call {write[0]} wrote through {write[1].tool}"
    for glob, limit in rules.at_most.items():
        if (made := len(calls(glob))) > limit:
            yield f"calls to {glob}: {made}, over the limit of {limit}"
    for earlier, later in pairwise(rules.order):
        for number, action in calls(later)[:1]:
            if not any(position < number and call.succeeded for position, call in calls(earlier)):
                yield f"call {number} was to {action.tool}, before any successful call to {earlier}"
