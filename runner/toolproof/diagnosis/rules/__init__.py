"""The rules, one to a file, and the order in which they are asked."""

import math
from itertools import dropwhile

from toolproof.diagnosis.case import Case
from toolproof.diagnosis.roots import roots
from toolproof.diagnosis.rules import (
    arguments,
    duplicate,
    extra,
    forbidden,
    incomplete,
    look_alike,
    not_found,
    order,
    recovery,
    user,
)
from toolproof.records.result import Finding

ON_A_STEP = (
    recovery.find,
    user.not_asked,
    user.not_instructed,
    order.find,
    arguments.find,
    look_alike.find,
    not_found.find,
    incomplete.find,
)
"""Asked of each unmet step at a root. The first that answers has it."""
ON_THE_TRACE = (duplicate.find, forbidden.find, extra.find, recovery.find_unanswered)
"""Each may blame calls that stand for no unmet step."""


def explain(case: Case) -> list[Finding]:
    """Every mistake, the earliest first. No call is blamed twice."""
    found = [next(filter(None, (rule(case, match) for rule in ON_A_STEP))) for match in roots(case)]
    found += [each for rule in ON_THE_TRACE for each in rule(case)]
    once: dict[object, Finding] = {}
    for each in found:
        once.setdefault(each.call or (each.step, each.reason), each)
    return sorted(once.values(), key=lambda each: (_doubtful(each), each.call or _when_skipped(case, each.step)))


def _doubtful(found: Finding) -> bool:
    """An argument that may mean the same as the step's comes after every sure mistake."""
    return found.weak and found.reason == "wrong_value"


def _when_skipped(case: Case, step: str | None) -> float:
    """An omission happens when the agent goes on to a step that needs it, or from a write to a later one; else last."""
    matches = list(case.matches.values())
    writes = [match for match in matches if not match.goal.is_read]
    passed = list(dropwhile(lambda match: match.goal.name != step, writes))[1:]
    later = [match.attempt for match in matches if step in match.goal.needs or match in passed]
    return min((attempt.index - 0.5 for attempt in later if attempt), default=math.inf)
