"""SEQUENCE / extra: a damaging write that stands in for no step."""

from collections.abc import Iterator

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import cite, finding
from toolproof.diagnosis.friction import undone_writes
from toolproof.diagnosis.rules.arguments import wrong_value
from toolproof.diagnosis.rules.duplicate import repeats
from toolproof.diagnosis.rules.look_alike import stood_in
from toolproof.diagnosis.stand_ins import resemblance
from toolproof.records.result import Finding
from toolproof.text import quoted


def find(case: Case) -> Iterator[Finding]:
    """The writes outside the solution that were left standing where a check failed."""
    excused = {first for first, again in repeats(case) if again in case.taken}
    excused |= set() if case.strict else undone_writes(case)
    for attempt in case.spare():
        if attempt.wrote and attempt not in excused and (case.strict or _damaging(case, attempt)):
            yield _another_try(case, attempt) or stray(
                case, attempt, f"wrote {quoted(attempt.args)}, which no step asks for"
            )


def stray(case: Case, attempt: Attempt, what: str) -> Finding:
    """The finding for a call that should not have been made. On a decoy, the mistake is the server."""
    if attempt.decoy:
        alike = [match for match in case.matches.values() if resemblance(match, attempt)]
        return stood_in(attempt, max(alike, key=lambda match: resemblance(match, attempt), default=None))
    return finding("extra", f"{cite(attempt)} {what}.", attempt)


def _damaging(case: Case, attempt: Attempt) -> bool:
    return case.effects.harmed_by(attempt) and (attempt.decoy or not case.effects.vouch_for(attempt.words, attempt))


def _another_try(case: Case, attempt: Attempt) -> Finding | None:
    """A step that the agent got wrong several times is wrong from its first try."""
    unmet = [match for match in case.matches.values() if not match.met and match.right_tool]
    tried = [match for match in unmet if match.wanted.tool == attempt.tool and match.likeness(attempt)]
    match = max(tried, key=lambda match: match.likeness(attempt), default=None)
    faults = case.faults_in(match.wanted, attempt) if match else []
    return wrong_value(attempt, match, faults) if match and faults else None
