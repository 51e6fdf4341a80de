"""Pairs each step of a solution with the call that is most like it, by tool and arguments alone.

This is all there is to go by for an imported trace, and for state that is out of sight. Elsewhere effects overrule it.
"""

from typing import Any

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.retries import retry_of
from toolproof.diagnosis.solutions import ExpectedCall, ExpectedStep, fill
from toolproof.diagnosis.values import overlap
from toolproof.records.tool_names import name_words

ALIKE = 0.5
"""The share of their words that two names, or two sets of arguments, must have in common to be taken for one thing."""


def align(case: Case) -> None:
    """Fills in each step's `options`, `attempt` and `met`."""
    _pair_exactly(case)
    taken = case.taken
    settled = {attempt.key for attempt in taken}
    spare = [a for a in case.trace.attempts if a.key not in settled and not retry_of(case, a)]
    pairs = [
        ((-score, step.position, attempt.index if attempt.done else -attempt.index), step, attempt)
        for step in case.solution.steps
        if step.attempt is None
        for attempt in spare
        if (score := resemblance(case, step, attempt))
    ]
    for _, step, attempt in sorted(pairs, key=lambda pair: pair[0]):
        if step.attempt is None and attempt not in taken:
            step.attempt = attempt
            taken.add(attempt)
    for step in case.solution.steps:
        if step.is_read:
            answered = step.attempt is not None and step.attempt.clean and step.attempt.tool in step.tools
            step.met = step.met or answered or case.result.outcome == "passed"
        else:
            step.met = step.met or case.checks.state_right


def _pair_exactly(case: Case) -> None:
    """Takes the steps in order, so that each one's result can fill in the arguments of the next."""
    results: dict[str, Any] = {}
    taken = set[Attempt]()
    for step in case.solution.steps:
        step.options = [
            ExpectedCall(option.call, fill(option.args, case.result.variables, results), frozenset(option.free))
            for option in step.written
        ]
        # What the step's own read returns is data, even if it reads like an error.
        ran = (a for a in case.trace.of(*step.tools) if (a.call.applied if step.is_read else a.done and a not in taken))
        step.attempt = min((a for a in ran if case.fits(step, a)), key=lambda a: a.hindered and a.is_read, default=None)
        if step.attempt is not None:
            step.met = not (step.is_read and step.attempt.hindered)
            taken.add(step.attempt)
        if (source := step.attempt or (step.played if step.is_read else None)) and source.value is not None:
            results[step.name] = source.value


def resemblance(case: Case, step: ExpectedStep, attempt: Attempt) -> float:
    """Returns more than 0 if the call may have been meant as the step, and more the surer that is.

    The step's own tool comes first, and among its calls one that took effect. Then a look-alike or an invented name.
    """
    args = step.likeness(attempt)
    name = max(overlap(name_words(option.name), attempt.name_words) for option in step.options)
    if attempt.is_read != step.is_read and (
        attempt.done or (attempt.call.tool and attempt.call.access != "unknown" and not attempt.decoy)
    ):
        return 0
    if attempt.tool in step.tools:
        return 4 + args + 2 * attempt.wrote + (attempt.hindered and case.fits(step, attempt))
    if attempt.call.tool is None or attempt.decoy:
        return 2 + (name + args) / 2 if name + args > 0 else 0
    if step.is_read or any(attempt.tool in other.tools for other in case.solution.steps):
        return 0
    return (name + args) / 2 if args >= ALIKE or (attempt.done and name > 0 and (args > 0 or name >= ALIKE)) else 0
