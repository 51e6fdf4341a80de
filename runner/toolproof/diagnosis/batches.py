"""One call with a list does as well as a call for each item, and the other way round."""

from collections import Counter
from typing import Any

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.values import meaning


def items_of(args: dict[str, Any], free: frozenset[str], state: str) -> Counter[Any]:
    """Each item of the one list among the arguments, together with the other arguments."""
    lists = [key for key, value in args.items() if isinstance(value, list) and key not in free]
    if len(lists) != 1:
        return Counter()
    rest = meaning({key: value for key, value in args.items() if key not in free and key != lists[0]}, state)
    return Counter((rest, meaning(item, state)) for item in args[lists[0]])


def match_batches(case: Case) -> None:
    """Meets the open writes whose items were all sent, in whatever portions."""
    state = case.trace.state
    left: dict[Attempt, Counter[Any]] = {}
    served: list[tuple[Match, list[Attempt]]] = []
    for match in case.matches.values():
        wanted = match.wanted
        missing = items_of(wanted.args, wanted.free, state)
        if match.attempt or match.goal.is_read or not missing:
            continue
        shares = {}
        for attempt in (attempt for attempt in case.spare(wanted.tool) if attempt.done):
            if share := missing & left.setdefault(attempt, items_of(attempt.args, wanted.free, state)):
                shares[attempt] = share
                missing -= share
        if not missing:
            left |= {attempt: left[attempt] - share for attempt, share in shares.items()}
            served.append((match, list(shares)))
        elif len(shares) > 1 and all(left[attempt] == share for attempt, share in shares.items()):
            match.begun = True
            case.taken.update(shares)
    uses = Counter(attempt for _, attempts in served for attempt in attempts)
    for match, attempts in served:
        # A call that serves only this step has a wrong list if it has items to spare, and maybe if they are reordered.
        reordered = case.strict and len(attempts) == 1
        if all(uses[attempt] > 1 or not (left[attempt] or reordered) for attempt in attempts):
            match.attempt, match.met = attempts[-1], True
            case.taken.update(attempt for attempt in attempts if not left[attempt])
