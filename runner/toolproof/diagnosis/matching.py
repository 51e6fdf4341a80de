"""Matches calls to steps one to one: the sure pairs first, then ever looser ones."""

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.batches import match_batches
from toolproof.diagnosis.case import Case, Match, Wanted
from toolproof.diagnosis.plans import fill, is_known
from toolproof.diagnosis.stand_ins import match_stand_ins
from toolproof.diagnosis.values import words
from toolproof.suite.variables import names_in, split_step_reference


def match_steps(case: Case) -> Case:
    """Fills in the case's matches."""
    match_exactly(case)
    match_batches(case)
    _match_near_misses(case)
    match_stand_ins(case)
    for match in case.matches.values():
        if not match.met:
            match.met = _value_arrived(case, match) if match.goal.is_read else _had_effect(case, match)
    for match in reversed(case.matches.values()):
        match.met = match.met or _only_led_the_way(case, match)
    return case


def _only_led_the_way(case: Case, match: Match) -> bool:
    """A read such as a listing, which only other reads need, is done once they are."""
    users = [other for other in case.matches.values() if match.goal.name in other.goal.needs]
    return match.goal.is_read and bool(users) and all(other.goal.is_read and other.met for other in users)


def match_exactly(case: Case) -> None:
    """Takes the steps in order, so that each one's result can fill in the arguments of the next."""
    for goal in case.plan.goals:
        options = [
            Wanted(option.call, fill(option.args, case.result.variables, case.results), frozenset(option.free))
            for option in goal.options
        ]
        match = case.matches[goal.name] = Match(goal, options)
        pool = case.trace.of(*match.tools) if goal.is_read else case.spare(*match.tools)
        # What the step's own read returns is data, even if it reads like an error.
        ran = (attempt for attempt in pool if attempt.done or (goal.is_read and attempt.call.applied))
        fitting = [attempt for attempt in ran if case.fits(match, attempt)]
        if not fitting:
            continue
        best = min(fitting, key=lambda attempt: _rank(case, match, attempt))
        case.assign(match, best, met=not best.hindered if goal.is_read else not too_early(case, match, best))
        if best.value is not None:
            case.results[goal.name] = best.value


def _rank(case: Case, match: Match, attempt: Attempt) -> tuple[bool, ...]:
    unusable = not attempt.clean if match.goal.is_read else not attempt.wrote
    return bool(too_early(case, match, attempt)), unusable, attempt in case.taken


def too_early(case: Case, match: Match, attempt: Attempt) -> Match | None:
    """The write that had to come before this call, and came after it or at the same time."""
    for other in case.prerequisites(match):
        if other.attempt and other.attempt.done and not other.goal.is_read and not other.attempt.precedes(attempt):
            suffered = case.strict or not attempt.wrote
            if attempt.index < other.attempt.index or suffered:
                return other
    return None


def _match_near_misses(case: Case) -> None:
    """Gives each open step the call of its tool that is most like it: one that took effect first, then the latest."""
    settled = {attempt.key for attempt in case.taken}
    originals = {attempt.key: attempt for attempt in reversed(case.spare()) if attempt.wrote}
    pairs = []
    for position, match in enumerate(case.matches.values()):
        for attempt in case.spare(*match.tools) if match.attempt is None else ():
            same_kind = attempt.is_read == match.goal.is_read or not attempt.done
            fits = case.fits(match, attempt)
            repeat = attempt.key in settled or (attempt.wrote and originals[attempt.key] is not attempt)
            if same_kind and (fits or not (repeat or _led_elsewhere(case, match, attempt))):
                abandoned = fits and attempt.hindered
                rank = (not attempt.wrote, not abandoned, -match.likeness(attempt), position, -attempt.index)
                pairs.append((rank, match, attempt))
    for _, match, attempt in sorted(pairs, key=lambda pair: pair[0]):
        if match.attempt is None and attempt not in case.taken:
            case.assign(match, attempt, met=False)


def _led_elsewhere(case: Case, match: Match, attempt: Attempt) -> bool:
    """Whether a call that failed was a try at another step, which was then met."""
    if attempt.done:
        return False
    likeness = match.likeness(attempt)
    return any(
        other.met and other.attempt and other.attempt.tool == attempt.tool and other.likeness(attempt) >= likeness
        for other in case.matches.values()
        if other.attempt and other.attempt.index > attempt.index
    )


def references_to(case: Case, match: Match) -> list[str]:
    """The variables by which later steps take values from this one's result."""
    names = [name for name in names_in(case.plan.texts) if name.startswith("steps.")]
    return [f"${{{name}}}" for name in names if split_step_reference(name)[0] == match.goal.name]


def values_from(case: Case, match: Match) -> frozenset[str] | None:
    """The words that later steps take from this one's result. None when they take none, or those are unknown."""
    references = references_to(case, match)
    values = fill(references, {}, case.results)
    return words(values) if references and is_known(values) else None


def _value_arrived(case: Case, match: Match) -> bool:
    """A read is met by any route that brought its value, and in a trial that passed, some route did."""
    if case.result.outcome == "passed":
        return True
    if (values := values_from(case, match)) is not None:
        return case.trace.knew(values)
    if match.attempt and match.attempt.done and (values := words(case.results.get(match.goal.name))):
        return case.trace.knew(values) and not match.attempt.decoy
    wanted, spare = match.wanted, case.spare()
    reads = [one for one in case.trace.attempts if one.clean and one.is_read and one.call.server == wanted.server]
    if match.attempt and match.attempt.hindered and any(one.key == match.attempt.key for one in reads):
        return True
    others = (other for other in reads if other.tool not in match.tools)
    return bool(wanted.words) and any(
        wanted.words <= (other.words | other.told if other in spare else other.words) for other in others
    )


def _had_effect(case: Case, match: Match) -> bool:
    """A write is met, however it was spelt, when the checks show its effect."""
    if case.effects.state_right:
        return True
    attempt = match.attempt
    if case.strict or (attempt and attempt.decoy):
        return False
    if attempt and attempt.wrote:
        # Doing it twice accounts for the failed check better than its wording does.
        twice = sum(other.wrote and other.key == attempt.key for other in case.trace.of(attempt.tool)) > 1
        if twice and match.right_tool and all(fault.in_wording for fault in case.faults_in(match.wanted, attempt)):
            return True
        return case.effects.vouch_for(match.wanted.words, attempt)
    exact = {other.attempt for other in case.matches.values() if other.attempt and case.fits(other, other.attempt)}
    writes = (other for other in case.trace.attempts if other.wrote and not other.decoy and other not in exact)
    by_another = any(map(match.likeness, writes))
    return by_another and case.effects.vouch_for(match.wanted.words, None)
