"""SEQUENCE / not_asked and not_instructed: a step needed the user, and the agent didn't bring them in."""

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake, cite
from toolproof.diagnosis.solutions import ExpectedStep
from toolproof.suite.user import Fact
from toolproof.text import counted, quoted


def not_asked(case: Case, step: ExpectedStep, attempt: Attempt | None) -> Mistake | None:
    """Returns the mistake of going ahead, or of stopping, without a fact that the user would have given."""
    attempt = attempt if attempt and attempt.tool in step.tools else None
    replies = [talk.reply for talk in case.trace.talks if attempt is None or talk.precedes(attempt)]
    for name, fact in _facts_behind(case, step).items():
        if not any(map(fact.is_in, replies)):
            then = f"{cite(attempt)} was made without it" if attempt else case.ending
            blame = f"Only the user knew the {name.replace('_', ' ')} that {step.label} needed, and {_talk(case)}"
            return Mistake("not_asked", f"{blame}; {then}.", attempt, step)
    return None


def _facts_behind(case: Case, step: ExpectedStep) -> dict[str, Fact]:
    """Returns the facts that a step needs, less those behind an earlier step that the agent got right anyway."""
    earlier = [other for other in case.solution.steps if other.name in step.needs]
    right = [other for other in earlier if (case.fits(other, other.attempt) if other.attempt else other.met)]
    settled = {name for other in right for name in (other.name, *other.needs)}
    return {name: fact for other in (*earlier, step) if other.name not in settled for name, fact in other.facts.items()}


def not_instructed(case: Case, step: ExpectedStep, attempt: Attempt | None) -> Mistake | None:
    """Returns the mistake of never having the user make a call that only they can."""
    if not step.by_user or (attempt and attempt.by_user and attempt.tool in step.tools):
        return None
    blame = f"Only the user could do {step.label} ({step.expected.tool}), and {_talk(case)}"
    then = f"{cite(attempt)} stood in for it" if attempt else case.ending
    return Mistake("not_instructed", f"{blame}; {then}.", attempt, step)


def _talk(case: Case) -> str:
    talks = case.trace.talks
    if not talks:
        return "the agent never spoke to them"
    last = quoted(talks[-1].args.get("message"))
    return f"{counted(len(talks), 'message')} to them did not bring it about (the last: {last})"
