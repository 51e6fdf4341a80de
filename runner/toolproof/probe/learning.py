"""Turns what the calls showed into lines for the server's entry."""

import re
from collections import Counter
from collections.abc import Sequence
from glob import escape

from toolproof.lint.schemas import properties
from toolproof.lint.words import words
from toolproof.probe.rules import lasting_changes
from toolproof.probe.steps import FAILURE_FLAG, Outcome
from toolproof.records.tool_names import access_by_name
from toolproof.records.trace import Tool
from toolproof_verifiers.state.volatile import map_values

MOST_PATTERNS = 8
_PROGRAMS = {"query", "statement", "command", "script", "code", "expression", "method", "action", "operation"}
"""What a tool does with such an argument depends on its value, so a few harmless calls show nothing."""


def learned_read_only(tools: Sequence[Tool], outcomes: Sequence[Outcome]) -> list[str]:
    """Returns the tools that only read, or none if that is known already.

    The list replaces the server's hints, so a tool that is marked read-only stays in it unless it was seen to write.
    """
    wrote = {outcome.step.tool.name for outcome in outcomes if lasting_changes(outcome)}
    # Bytes that differ may hold what the diff doesn't read, such as a document's styles.
    touched = {each.step.tool.name for each in outcomes if each.call and each.call.changed and each.changes == []}
    watched = {outcome.step.tool.name for outcome in outcomes if outcome.succeeded and outcome.changes is not None}

    def reads(tool: Tool) -> bool:
        if tool.read_only is not None or tool.name not in watched - touched:
            return bool(tool.read_only)
        runs = any(_PROGRAMS.intersection(words(name)) for name in properties(tool.input_schema))
        return access_by_name(tool.name) == "read" or (access_by_name(tool.name) == "unknown" and not runs)

    found = [tool.name for tool in tools if tool.name not in wrote and reads(tool)]
    return [] if found == [tool.name for tool in tools if tool.read_only] else list(map(escape, found))


def learned_error_patterns(known: Sequence[str], outcomes: Sequence[Outcome]) -> list[str]:
    """Returns the known patterns with more for the failures that they miss, or none if they miss none."""
    missed = [each for each in outcomes if each.call and each.call.applied and not each.succeeded]
    successes = {outcome.text for outcome in outcomes if outcome.succeeded}
    texts, patterns = [outcome.text for outcome in missed], list[str]()
    for pattern, _ in Counter(map(_pattern, missed)).most_common():
        new = [text for text in texts if re.search(pattern, text)]
        if new and len(patterns) < MOST_PATTERNS and not any(re.search(pattern, text) for text in successes):
            patterns.append(pattern)
            texts = [text for text in texts if text not in new]
    return [*known, *patterns] if patterns else []


def _pattern(outcome: Outcome) -> str:
    """Returns a pattern for the fixed start of a failure: `^Error:`, or `^Document .* does not exist`."""
    text = outcome.text.lstrip()
    if flag := FAILURE_FLAG.search(text):
        return re.sub(r"\s*:\s*", r":\\s*", flag[0])
    if text.startswith("{"):
        return r'^\{\s*"error":' if re.match(r'\{\s*"error"', text) else r'"error":\s*["{]'
    if start := re.match(r"\W*(Failed to|Unable to|Cannot|Could not|Invalid|Error\b:?|[A-Za-z ]{1,30}:)", text):
        return "^" + _literal(start[0])
    sent: list[object] = []
    map_values(outcome.call.forwarded if outcome.call else {}, sent.append, keys=False)
    values = sorted({re.escape(str(value)) for value in sent if str(value)}, key=len, reverse=True)
    varying = "|".join([r"'[^']*'", r'"[^"]*"', *(rf"(?<!\w){value}(?!\w)" for value in values), r"\S*[\d/]\S*"])
    return "^" + ".*".join(map(_literal, re.split(varying, text.partition("\n")[0][:120].rstrip("."))))


def _literal(text: str) -> str:
    return re.escape(text).replace("\\ ", " ")
