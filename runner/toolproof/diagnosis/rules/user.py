"""SEQUENCE / not_asked and not_instructed: a step needed the user, and the agent didn't bring them in."""

from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.findings import cite, finding
from toolproof.diagnosis.rules.incomplete import ending
from toolproof.records.result import Finding
from toolproof.suite.user import Fact
from toolproof.text import counted, quoted


def not_asked(case: Case, match: Match) -> Finding | None:
    """The step went wrong, or was left out, for want of a fact that the user would have given."""
    attempt = match.right_tool
    replies = [talk.reply for talk in case.trace.talks if attempt is None or talk.precedes(attempt)]
    for name, fact in _wanted(case, match).items():
        if not any(map(fact.is_in, replies)):
            then = f"{cite(attempt)} was made without it" if attempt else ending(case)
            evidence = f"Only the user knew the {name.replace('_', ' ')} that {match.label} needed, and {_talk(case)}"
            return finding("not_asked", f"{evidence}; {then}.", attempt, match)
    return None


def _wanted(case: Case, match: Match) -> dict[str, Fact]:
    """The facts behind a step, less those behind a step that the agent got right anyway."""
    facts: dict[str, Fact] = {}
    needed = {match.goal.name}
    for each in reversed(case.matches.values()):
        right = case.fits(each, each.attempt) if each.attempt else each.met
        if each.goal.name in needed and not right:
            facts = {**each.goal.facts, **facts}
            needed |= each.goal.needs
    return facts


def not_instructed(case: Case, match: Match) -> Finding | None:
    """The step was the user's, and they never made its call."""
    if not match.goal.by_user or (match.right_tool and match.right_tool.by_user):
        return None
    evidence = f"Only the user could do {match.label} ({match.wanted.tool}), and {_talk(case)}"
    if match.attempt is None:
        return finding("not_instructed", f"{evidence}; {ending(case)}.", None, match)
    return finding("not_instructed", f"{evidence}; {cite(match.attempt)} stood in for it.", match.attempt, match)


def _talk(case: Case) -> str:
    talks = case.trace.talks
    if not talks:
        return "the agent never spoke to them"
    last = quoted(talks[-1].args.get("message"))
    return f"{counted(len(talks), 'message')} to them did not bring it about (the last: {last})"
