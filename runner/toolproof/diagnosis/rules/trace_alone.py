"""What can be said with neither a solution nor a passing trial to go by."""

from collections.abc import Iterator

from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import cite, finding
from toolproof.diagnosis.friction import put_right
from toolproof.diagnosis.rules import duplicate, forbidden
from toolproof.diagnosis.rules.arguments import rejected
from toolproof.diagnosis.rules.extra import stray
from toolproof.diagnosis.rules.incomplete import ending
from toolproof.diagnosis.rules.look_alike import stood_in
from toolproof.diagnosis.rules.not_found import lacked_tool
from toolproof.diagnosis.rules.recovery import abandoned
from toolproof.records.result import Finding
from toolproof.text import quoted


def find(case: Case) -> list[Finding]:
    """What plainly went wrong, the earliest first; else what the failed checks suggest."""
    found = [*duplicate.find(case), *forbidden.find(case), *never_put_right(case)]
    once = {each.call: each for each in reversed(found)}
    return sorted(once.values(), key=lambda each: each.call or 0) or list(_from_the_checks(case))[:1]


def never_put_right(case: Case) -> Iterator[Finding]:
    """The last try with each tool that went wrong. A read that the agent got past is exploration."""
    attempts, effects = case.trace.attempts, case.effects
    progress = max((a.index for a in attempts if a.clean and not a.decoy and (a.wrote or not effects.unmet)), default=0)
    for attempt in {attempt.tool: attempt for attempt in attempts}.values():
        if attempt.decoy and effects.harmed_by(attempt):
            yield stood_in(attempt, None)
        elif (attempt.index < progress if attempt.is_read else effects.state_right) or put_right(case, attempt):
            continue
        elif attempt.call.tool is None or attempt.decoy:
            yield stood_in(attempt, None)
        elif attempt.hindered and not attempt.wrote:
            yield abandoned(attempt)
        elif not attempt.done:
            yield rejected(attempt, None, [])


def _from_the_checks(case: Case) -> Iterator[Finding]:
    attempts = case.trace.attempts
    if case.result.stop != "finished":
        yield finding("incomplete", f"The task was left undone; {ending(case)}.")
    if said := lacked_tool(case):
        yield finding("not_found", f"The agent said {quoted(said)}.")
    if not attempts:
        yield finding("not_found", "The agent made no call at all.")
    for effect in case.effects.unmet:
        verdict = effect.verdict
        writes = [attempt for attempt in attempts if attempt.wrote and effect.may_watch(attempt)]
        idle = [attempt for attempt in attempts if attempt.done and not attempt.is_read and not attempt.wrote]
        if writes and effect.guards:
            yield stray(case, writes[0], f"changed what the check {verdict.check} guards")
        elif writes and effect.moved:
            blamed = max(reversed(writes), key=lambda attempt: len(attempt.words & effect.words))
            left = f"{verdict.check} at {quoted(verdict.actual)} where {quoted(verdict.expected)} was needed"
            yield finding("wrong_value", f"{cite(blamed)} left {left}.", blamed)
        elif idle:
            yield finding("wrong_value", f"{cite(idle[-1])} changed nothing with {quoted(idle[-1].args)}.", idle[-1])
        elif not writes or effect.moved is False:
            yield finding("incomplete", f"No call changed what the check {verdict.check} looks at; {ending(case)}.")
