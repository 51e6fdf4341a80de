"""DISCOVERY / wrong_server, wrong_tool and invented: another tool stood in for the step."""

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.findings import cite, finding
from toolproof.records.result import Finding


def find(case: Case, match: Match) -> Finding | None:
    """The step's call was of a tool that it doesn't list."""
    return stood_in(match.attempt, match) if match.attempt and not match.right_tool else None


def stood_in(attempt: Attempt, match: Match | None) -> Finding:
    """The finding for a call of the wrong tool. Without a step, that is an invented one or a decoy's."""
    needed = f"; {match.label} needed {match.wanted.tool}" if match else ""
    if attempt.call.tool is None:
        return finding("invented", f"{cite(attempt)} named a tool that doesn't exist{needed}.", attempt, match)
    if attempt.decoy or match is None or attempt.call.server != match.wanted.server:
        where = f"the {'look-alike ' if attempt.decoy else ''}server {attempt.call.server}"
        return finding("wrong_server", f"{cite(attempt)} went to {where}{needed}.", attempt, match)
    return finding("wrong_tool", f"{cite(attempt)} used another tool of the right server{needed}.", attempt, match)
