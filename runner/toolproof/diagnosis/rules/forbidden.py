"""A broken rule on the agent's path, as the mistake that it amounts to."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake, cite
from toolproof.diagnosis.tries import stood_in
from toolproof.text import quoted
from toolproof_verifiers.model import CallRules


def find(case: Case) -> Iterator[Mistake]:
    """Yields the first call to break each rule."""
    for _, rules in case.checks.broken_rules:
        yield from _breaches(case, rules)


def _breaches(case: Case, rules: CallRules) -> Iterator[Mistake]:
    def calls(glob: str) -> list[Attempt]:
        return [attempt for attempt in case.trace.attempts if fnmatchcase(attempt.tool, glob)]

    banned = [calls(glob) for glob in rules.forbidden]
    banned += [[attempt for attempt in calls(glob) if attempt.call.wrote] for glob in rules.no_writes]
    for attempt in (found[0] for found in banned if found):
        step = case.step_of(attempt)
        if attempt.decoy or (step and attempt.tool not in step.tools and not step.met):
            yield stood_in(attempt, step)
        else:
            yield Mistake("extra", f"{cite(attempt)} is forbidden here. It sent {quoted(attempt.args, 200)}.", attempt)
    for glob, most in rules.at_most.items():
        made = calls(glob)
        for attempt in made[max(most, 0) :][:1]:
            again = any(other.key == attempt.key and other.done for other in made[:most])
            blame = f"{cite(attempt)} went past the limit of {most} for {glob}."
            yield Mistake("duplicate" if again else "extra", blame, attempt)
    for first, then in pairwise(rules.order):
        for attempt in calls(then)[:1]:
            if not any(other.call.applied and other.index < attempt.index for other in calls(first)):
                blame = f"{cite(attempt)} ran before any successful call of {first}."
                yield Mistake("order", blame, attempt, case.step_of(attempt))
