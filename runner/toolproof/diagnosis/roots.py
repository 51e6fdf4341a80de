"""Which unmet steps are causes, and which only follow from another."""

from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.matching import references_to, values_from
from toolproof.diagnosis.values import ArgumentMismatch, Unknown, words
from toolproof.suite.scenario import STEP_REFERENCE


def roots(case: Case) -> list[Match]:
    """The unmet steps that no other unmet step explains, in the route's order. A read counts only as a cause."""
    pending = [match for match in case.matches.values() if not match.met and not match.goal.is_read]
    pending += _behind_the_answer(case)
    causes: dict[Match, list[Match]] = {}
    while pending:
        match = pending.pop()
        if match not in causes:
            causes[match] = _causes(case, match)
            pending += causes[match]
    return [match for match in case.matches.values() if causes.get(match) == []]


def feeds(case: Case, source: Match, match: Match) -> ArgumentMismatch | None:
    """The wrong argument of a step's call that should have come from `source`."""
    attempt = match.right_tool
    for fault in case.faults_in(match.wanted, attempt) if attempt else ():
        written = [option.args.get(str(fault.path[0])) for option in match.goal.options]
        named = STEP_REFERENCE.findall(repr(written))
        if source.goal.name in named:
            return fault
        if (
            not named
            and not isinstance(fault.expected, Unknown)
            and not case.trace.knew(words(fault.expected), attempt)
        ):
            return fault
    return None


def _causes(case: Case, match: Match) -> list[Match]:
    found = []
    for other in case.matches.values():
        if other is match:
            break
        needed = other.goal.name in match.goal.needs
        if not other.met and (needed or (other.goal.is_read and _went_wrong(other))) and _explains(case, other, match):
            found.append(other)
    return found


def _went_wrong(read: Match) -> bool:
    """Whether the agent tried a read and plainly didn't get it."""
    return read.attempt is not None and (not read.attempt.clean or read.attempt.decoy)


def _asked_amiss(case: Case, read: Match) -> bool:
    """Whether a look-up put another value where the task itself gives the right one."""
    faults = case.faults_in(read.wanted, read.right_tool) if read.right_tool else []
    given = (fault for fault in faults if not fault.in_wording and not isinstance(fault.expected, Unknown))
    told = read.right_tool.told if read.right_tool else frozenset()
    # A look-up with no value at all, such as of a whole folder, may have covered the right one.
    pairs = ((words(fault.expected), words(fault.actual) or told) for fault in given)
    return any(needed and needed <= case.trace.given and needed.isdisjoint(sent) for needed, sent in pairs)


def _served(case: Case, read: Match) -> bool:
    """A look-up that was worded otherwise and found something is no mistake in itself."""
    tried = read.attempt
    found = read.goal.is_read and tried is not None and not (_went_wrong(read) or tried.empty)
    return found and not _asked_amiss(case, read)


def _explains(case: Case, cause: Match, match: Match) -> bool:
    attempt = match.attempt
    if attempt is None:
        return not _served(case, cause) or values_from(case, cause) is not None
    if _served(case, cause) and not references_to(case, cause):
        return False
    if not match.right_tool:
        return bool(cause.attempt and cause.attempt.index < attempt.index and not cause.goal.is_read)
    if attempt.hindered and case.fits(match, attempt):
        return False
    if cause.goal.is_read:
        return feeds(case, cause, match) is not None or (not attempt.done and case.fits(match, attempt))
    return case.fits(match, attempt) or feeds(case, cause, match) is not None


def _behind_the_answer(case: Case) -> list[Match]:
    """The unmet reads that would have supplied a wrong answer, unless the agent had what it needed anyway."""
    if not case.effects.wrong_answers:
        return []
    expected = words([verdict.expected for verdict in case.effects.wrong_answers])
    told = frozenset[str]().union(*(attempt.told for attempt in case.trace.attempts if not attempt.decoy))
    if expected and expected <= told:
        return []
    needs = case.plan.answer.needs if case.plan.answer else set()
    reads = [match for match in case.matches.values() if match.goal.is_read and not match.met]
    # Of several look-ups that were only worded otherwise, there is no telling which was wrong, if any was.
    reads = [match for match in reads if len(reads) == 1 or not _served(case, match) or references_to(case, match)]
    return [match for match in reads if match.goal.name in needs or not needs]
