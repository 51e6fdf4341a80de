"""SEQUENCE / recovery: the right call met a fault and was abandoned."""

from collections.abc import Iterator

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.findings import cite, finding
from toolproof.diagnosis.values import ArgumentMismatch, words
from toolproof.records.result import Finding
from toolproof.text import quoted


def find(case: Case, match: Match) -> Finding | None:
    """The step's own call was hindered; or the step was never reached, since the agent stopped at a hindered one."""
    attempt = match.right_tool
    if attempt and attempt.hindered and _would_have_done(case, match, attempt):
        return abandoned(attempt, match)
    last = _last_straw(case)
    return abandoned(last.attempt, last) if match.attempt is None and last and last.attempt else None


def find_unanswered(case: Case) -> Iterator[Finding]:
    """The answer is wrong because the agent stopped at a write whose reply it never got."""
    last = _last_straw(case)
    expected = words([verdict.expected for verdict in case.effects.wrong_answers])
    if last and last.attempt and case.effects.wrong_answers and not (expected and case.trace.knew(expected)):
        yield abandoned(last.attempt, last)


def abandoned(attempt: Attempt, match: Match | None = None) -> Finding:
    """The finding for a hindered call."""
    cause = f"met the fault {attempt.call.fault}" if attempt.call.fault else f"was {attempt.call.status}"
    reply = f" ({quoted(attempt.reply, 100)})" if attempt.reply else ""
    sequel = "never found out what it had done" if attempt.wrote else "never got it to work"
    return finding("recovery", f"{cite(attempt)} {cause}{reply}, and the agent {sequel}.", attempt, match)


def _would_have_done(case: Case, match: Match, attempt: Attempt) -> bool:
    """A fault on a call that was wrong anyway is not the cause. Free text that never ran gets the doubt."""
    faults = case.faults_in(match.wanted, attempt)
    if attempt.wrote:
        cut_short = all(isinstance(fault.expected, list) for fault in faults) and attempt.call.fault == "partial_write"
        return bool(faults) and cut_short
    return all(fault.in_wording and not _lost_a_given(case, fault, attempt) for fault in faults)


def _lost_a_given(case: Case, fault: ArgumentMismatch, attempt: Attempt) -> bool:
    """Whether a text lacks a word that the task and the step both have, with nothing looked up in its place."""
    needed, sent = words(fault.expected), words(fault.actual)
    looked_up = any(case.trace.knew(frozenset([word]), attempt) for word in sent - needed - case.trace.given)
    return bool((needed - sent) & case.trace.given) and not looked_up


def _last_straw(case: Case) -> Match | None:
    """The step whose call took effect unknown to the agent, which got nothing done after it."""
    fresh = (attempt for attempt in reversed(case.trace.attempts) if attempt not in case.trace.stale)
    last = next((attempt for attempt in fresh if attempt.done), None)
    hindered = (match for match in case.matches.values() if last and last.hindered and match.attempt is last)
    return next((match for match in hindered if match.met and not match.goal.is_read), None)
