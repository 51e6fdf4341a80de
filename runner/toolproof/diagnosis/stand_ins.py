"""Calls of another tool that the agent made in place of a step."""

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.values import leaves, overlap


def match_stand_ins(case: Case) -> None:
    """Gives each step whose tool was never tried the call that most resembles it."""
    repeats = {match.attempt.key for match in case.matches.values() if match.attempt}
    spare = [attempt for attempt in case.spare() if attempt.key not in repeats and not _corrected(case, attempt)]
    touched = {attempt.call.server for attempt in case.trace.attempts if attempt.call.tool is not None}
    pairs = [
        ((-score, position, not attempt.wrote, attempt.index), match, attempt)
        for position, match in enumerate(case.matches.values())
        if match.attempt is None
        for attempt in spare
        if attempt.tool not in match.tools and (score := resemblance(match, attempt, match.wanted.server in touched))
    ]
    for _, match, attempt in sorted(pairs, key=lambda pair: pair[0]):
        if match.attempt is None and attempt not in case.taken and not _meant_as_another(case, match, attempt):
            case.assign(match, attempt, met=False)
    _match_lone_write(case)
    _match_invention(case)
    _match_dead_end(case)


def _match_lone_write(case: Case) -> None:
    """The one stray write stood in for the one write left out, if it names a thing of that step's on its server."""
    left = [match for match in case.matches.values() if not match.met and not match.goal.is_read]
    strays = [attempt for attempt in case.spare() if attempt.wrote]
    if len(left) != 1 or len(strays) != 1 or left[0].attempt or left[0].begun:
        return
    match, stray = left[0], strays[0]
    named = {leaf for leaf in leaves(match.wanted.fixed) if isinstance(leaf, str) and leaf} & set(leaves(stray.args))
    is_foreign = all(stray.tool not in other.tools for other in case.matches.values())
    if named and is_foreign and stray.call.server == match.wanted.server:
        case.assign(match, stray, met=False)


def _match_invention(case: Case) -> None:
    """An agent that got no further after calling a tool that doesn't exist took that for its next step's."""
    attempts = case.trace.attempts
    progress = max((a.index for a in attempts if a.done and (a.wrote or a in case.taken)), default=0)
    invented = [attempt for attempt in attempts if attempt.call.tool is None and attempt.index > progress]
    left = [match for match in case.matches.values() if match.attempt is None and not match.begun]
    # An agent that was cut off after one such call might yet have found the tool.
    if not invented or case.taken.intersection(invented) or (case.result.stop != "finished" and len(invented) == 1):
        return
    last = invented[-1]
    alike = [match for match in left if match.goal.is_read == last.is_read]
    for match in (alike or (left if last is attempts[-1] else []))[:1]:
        case.assign(match, last, met=False)


def _match_dead_end(case: Case) -> None:
    """An agent that ends on a refused call of a tool that no step has took that tool for its next step's."""
    last = case.trace.attempts[-1] if case.trace.attempts else None
    upcoming = next((match for match in case.matches.values() if match.attempt is None), None)
    if last is None or upcoming is None or last in case.taken or last.call.status != "rejected":
        return
    is_foreign = all(last.tool not in match.tools for match in case.matches.values())
    if is_foreign and last.call.server == upcoming.wanted.server and case.result.stop == "finished":
        case.assign(upcoming, last, met=False)


def resemblance(match: Match, attempt: Attempt, server_found: bool = True) -> float:
    """Above 0 when the call may have been meant as the step."""
    name = max(overlap(option.name_words, attempt.name_words) for option in match.options)
    args = match.likeness(attempt)
    same_kind = attempt.is_read == match.goal.is_read
    astray = attempt.call.tool is None or attempt.decoy
    if astray and not server_found:
        return 0.1 + name + args + same_kind
    if astray:
        plausible = (same_kind and name + args > 0) or (not attempt.done and args >= 0.5)
    elif not same_kind:
        plausible = not attempt.done and args >= 0.5 and len(attempt.words) > 2
    else:
        plausible = name >= 0.5 or args >= 0.5 or (name > 0 and args > 0) or _same_target(match, attempt)
    return 0.1 + name + args + same_kind if plausible else 0


def _same_target(match: Match, attempt: Attempt) -> bool:
    """Whether a write names the same thing under the same parameter."""
    wanted = match.wanted.fixed
    return attempt.wrote and any(
        isinstance(value, str) and wanted.get(key) == value for key, value in attempt.args.items()
    )


def _corrected(case: Case, attempt: Attempt) -> bool:
    """Whether a call that did nothing was followed by the step that it was meant as."""
    return not attempt.wrote and any(
        match.met and match.attempt and match.attempt.index > attempt.index and match.likeness(attempt) == 1
        for match in case.matches.values()
    )


def _meant_as_another(case: Case, match: Match, attempt: Attempt) -> bool:
    """Whether the call has the tool of another step, and is at least as like that one."""
    others = (other for other in case.matches.values() if attempt.tool in other.tools)
    return any(other.likeness(attempt) >= match.likeness(attempt) > 0 for other in others)
