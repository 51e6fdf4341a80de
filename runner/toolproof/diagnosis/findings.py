"""The reasons, each with its tag and the kind of fix that it points to."""

import json

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Match
from toolproof.diagnosis.values import ArgumentMismatch, clipped
from toolproof.records.result import Finding, Tag
from toolproof.text import shorten

REASONS: dict[str, tuple[Tag, str]] = {
    "wrong_server": ("DISCOVERY", "Say in each server's description what it is for, or don't offer the look-alike."),
    "wrong_tool": ("DISCOVERY", "Make the two tools' names and descriptions say when to use which."),
    "invented": ("DISCOVERY", "Name the tool as the agent expects, or list the real names in the error."),
    "not_found": ("DISCOVERY", "Describe the tool in the words that tasks use, or offer fewer tools."),
    "invalid": ("PARAM", "Tighten the parameter's schema, give an example, and make the error say what is allowed."),
    "wrong_value": ("PARAM", "Describe the parameter: its meaning, unit and format, and where its value comes from."),
    "recovery": ("SEQUENCE", "Make the error say whether and when to retry, and tell the agent to retry or verify."),
    "duplicate": ("SEQUENCE", "Make the write idempotent, or tell the agent to check before it repeats one."),
    "order": ("SEQUENCE", "State the prerequisite in the tool's description, and refuse calls that lack it."),
    "incomplete": ("SEQUENCE", "Tell the agent to check every part of the task before it stops, or raise its budget."),
    "not_asked": ("SEQUENCE", "Tell the agent to ask the user for what it can't look up, and never to guess it."),
    "not_instructed": (
        "SEQUENCE",
        "Say what only the user can do, and tell the agent to give one step at a time.",
    ),
    "extra": ("SEQUENCE", "State when the write is not allowed, or guard it in the server."),
    "answer": ("SEQUENCE", "Tell the agent what to report, or make the value easier to read from the tool's result."),
    "unexplained": ("SEQUENCE", "Read the trace; check that the solution and the checks describe the same task."),
}


def finding(
    reason: str,
    evidence: str,
    attempt: Attempt | None = None,
    match: Match | None = None,
    fault: ArgumentMismatch | None = None,
    *,
    weak: bool = False,
) -> Finding:
    """A mistake, blamed on a call or, without one, an omission."""
    tag, fix = REASONS[reason]
    return Finding(
        tag=tag,
        reason=reason,
        call=attempt.index if attempt else None,
        step=match.goal.name if match else None,
        evidence=shorten(evidence, 600),
        weak=weak,
        needed=match.wanted.tool if match else None,
        used=attempt.tool if attempt else None,
        field=fault.field or None if fault else None,
        expected=clipped(fault.expected) if fault else None,
        actual=fault.actual if fault else None,
        fix=fix,
    )


def cite(attempt: Attempt) -> str:
    """How evidence begins: `Call 3 (bank.transfer)`."""
    whose = "the user's " if attempt.by_user else ""
    return f"Call {attempt.index} ({whose}{shorten(attempt.tool, 80)})"


def contrast(fault: ArgumentMismatch) -> str:
    """The field and both values: `amount = 400 where 40 was needed`."""
    expected, actual = (json.dumps(value, ensure_ascii=False, default=str) for value in (fault.expected, fault.actual))
    # Long values are shown from just before they part.
    start = next((at for at, pair in enumerate(zip(expected, actual, strict=False)) if pair[0] != pair[1]), 0) - 30
    if max(len(expected), len(actual)) > 120 and start > 0:
        expected, actual = f"...{expected[start:]}", f"...{actual[start:]}"
    sent = f"no {fault.field}" if fault.actual is None else f"{fault.field} = {shorten(actual)}"
    return f"{sent} where {'none' if fault.expected is None else shorten(expected)} was needed"
