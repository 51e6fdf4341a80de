"""What can be said with neither a solution nor a passing trial to go by."""

from collections.abc import Iterator
from dataclasses import replace

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.by_arguments import repeated_writes
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.checks import CheckView
from toolproof.diagnosis.findings import Mistake, cite
from toolproof.diagnosis.outcomes import repeated
from toolproof.diagnosis.retries import retry_of
from toolproof.diagnosis.rules import forbidden
from toolproof.diagnosis.rules.answer import with_fact
from toolproof.diagnosis.tries import abandoned, lacked_tool, rejected, stood_in
from toolproof.diagnosis.values import clipped, words
from toolproof.text import quoted


def find(case: Case) -> list[Mistake]:
    """Returns what plainly went wrong; else what the failed checks suggest."""
    twice = [repeated(again, first, None) for first, again in repeated_writes(case) if not case.checks.state_right]
    found = [*twice, *forbidden.find(case), *never_made_good(case)] or list(_from_the_checks(case))[:1]
    return [with_fact(case, each) for each in found]


def never_made_good(case: Case) -> Iterator[Mistake]:
    """Yields the last try with each tool that went wrong. A read that the agent got past is exploration."""
    attempts, checks = case.trace.attempts, case.checks
    progress = max((a.index for a in attempts if a.clean and not a.decoy and (a.wrote or not checks.failed)), default=0)
    for attempt in {attempt.tool: attempt for attempt in attempts}.values():
        if attempt.decoy and attempt.wrote and not checks.state_right:
            yield stood_in(attempt, None)
        elif (attempt.index < progress if attempt.is_read else checks.state_right) or retry_of(case, attempt):
            continue
        elif attempt.call.tool is None or attempt.decoy:
            yield stood_in(attempt, None)
        elif attempt.hindered and not attempt.wrote:
            yield abandoned(attempt)
        elif not attempt.done:
            yield rejected(attempt, None, [])


def _from_the_checks(case: Case) -> Iterator[Mistake]:
    attempts = case.trace.attempts
    if case.result.stop != "finished":
        yield Mistake("incomplete", f"The task was left undone; {case.ending}.")
    if said := lacked_tool(case):
        yield Mistake("not_found", f"The agent said {quoted(said)}.")
    if not attempts:
        yield Mistake("not_found", "The agent made no call at all.")
    for check in case.checks.failed:
        writers = {a: seen for a in attempts if a.wrote and (seen := _words_changed(case, a, check)) is not None}
        idle = [attempt for attempt in attempts if attempt.done and not attempt.is_read and not attempt.wrote]
        blamed = max(reversed(writers), key=lambda attempt: len(writers[attempt] & check.complaint), default=None)
        if blamed and check.guards:
            yield Mistake("extra", f"{cite(blamed)} changed what it guards.", blamed)
        elif blamed and check.moved is not False:
            mistake = Mistake("wrong_value", f"{cite(blamed)} wrote there.", blamed)
            yield replace(
                with_fact(case, mistake), expected=clipped(check.verdict.expected), actual=check.verdict.actual
            )
        elif idle:
            yield Mistake("wrong_value", f"{cite(idle[-1])} changed nothing with {quoted(idle[-1].args)}.", idle[-1])
        else:
            yield Mistake("incomplete", f"No call changed what it looks at; {case.ending}.")


def _words_changed(case: Case, attempt: Attempt, check: CheckView) -> frozenset[str] | None:
    """Returns the words of what a call changed within a check's view, or None if it changed nothing there."""
    changes = case.effects.calls.get(attempt.index) if case.effects else None
    if changes is None:
        return attempt.words
    seen = [c for c in changes if check.covers(c.resource) and check.names(c.resource, c.field)]
    return words([[change.key, change.before, change.after] for change in seen]) if seen else None
