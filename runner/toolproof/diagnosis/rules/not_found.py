"""DISCOVERY / not_found: the step's server was never touched, or the agent said that it lacked the tool."""

import re

from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.findings import finding
from toolproof.records.result import Finding
from toolproof.text import quoted

_MEANS = r"(tools?|functions?|capabilit(y|ies)|ability)"
_LACKS = re.compile(
    r"\b((do not|don['\u2019]t) (have|see)|(can|could)(not| not|n?['\u2019]t) find"
    r"|lack|(is|are|have) no|none of the)\b"
    rf"[^.\n]{{0,40}}\b{_MEANS}\b|\bno (\w+ )?{_MEANS} (is |are )?(available|exists?|for|to|that)\b",
    re.I,
)


def find(case: Case, match: Match) -> Finding | None:
    """An agent that was cut off might yet have found the server, so that says nothing."""
    if match.attempt is not None or case.result.stop != "finished":
        return None
    step = f"{match.label} needed {match.wanted.tool}"
    if said := lacked_tool(case):
        return finding("not_found", f"The agent said {quoted(said)}, but {step}.", None, match, weak=True)
    servers = {option.server for option in match.options}
    if any(attempt.call.server in servers for attempt in case.trace.attempts):
        return None
    what = f"never called the server {match.wanted.server}" if case.trace.calls else "made no call at all"
    return finding("not_found", f"The agent {what}; {step}.", None, match, weak=True)


def lacked_tool(case: Case) -> str | None:
    """The words in which the agent said that it had no tool for the job."""
    said = _LACKS.search(case.result.answer)
    return said[0] if said else None
