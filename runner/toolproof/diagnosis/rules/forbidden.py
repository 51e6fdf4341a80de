"""A failed `calls` check, as the mistake that it amounts to."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import cite, finding
from toolproof.diagnosis.rules.extra import stray
from toolproof.diagnosis.rules.look_alike import stood_in
from toolproof.records.result import Finding
from toolproof_verifiers.model import CallRules


def find(case: Case) -> Iterator[Finding]:
    """The first call to break each rule."""
    for verdict, rules in case.effects.broken_rules:
        found = list(_breaches(case, rules)) if rules else []
        yield from found or [finding("extra", f"The calls broke the rule {verdict.check}: {verdict.reason}", weak=True)]


def _breaches(case: Case, rules: CallRules) -> Iterator[Finding]:
    def calls(glob: str) -> list[Attempt]:
        return [attempt for attempt in case.trace.attempts if fnmatchcase(attempt.tool, glob)]

    steps = {match.attempt: match for match in case.matches.values()}
    banned = [calls(glob) for glob in rules.forbidden]
    banned += [[attempt for attempt in calls(glob) if attempt.call.wrote] for glob in rules.no_writes]
    for attempt in (found[0] for found in banned if found):
        step = steps.get(attempt)
        yield stood_in(attempt, step) if step and not step.right_tool else stray(case, attempt, "is forbidden here")
    for glob, most in rules.at_most.items():
        made = calls(glob)
        for attempt in made[max(most, 0) :][:1]:
            again = any(other.key == attempt.key and other.done for other in made[:most])
            evidence = f"{cite(attempt)} went past the limit of {most} for {glob}."
            yield finding("duplicate" if again else "extra", evidence, attempt)
    for first, then in pairwise(rules.order):
        for attempt in calls(then)[:1]:
            if not any(other.call.applied and other.index < attempt.index for other in calls(first)):
                evidence = f"{cite(attempt)} ran before any successful call of {first}."
                yield finding("order", evidence, attempt, steps.get(attempt))
