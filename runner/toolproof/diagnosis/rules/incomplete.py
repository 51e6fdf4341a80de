"""SEQUENCE / incomplete: the step was never attempted."""

from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.findings import finding
from toolproof.records.result import Finding
from toolproof.text import counted, quoted


def find(case: Case, match: Match) -> Finding:
    """The last word on any unmet step."""
    wanted = match.wanted
    what = "was made only in part" if match.begun else "never took effect" if match.attempt else "was never attempted"
    return finding(
        "incomplete",
        f"The call of {match.label} ({wanted.tool} {quoted(wanted.fixed)}) {what}; {ending(case)}.",
        None,
        match,
    )


def ending(case: Case) -> str:
    """How the trial came to its end."""
    stop = case.result.stop
    how = {"finished": "stopped", "crashed": "crashed"}.get(stop, f"ran out of {stop}")
    return f"the agent {how} after {counted(case.trace.calls, 'call')}"
