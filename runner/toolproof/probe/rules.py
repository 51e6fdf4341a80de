"""What the probe finds. Each rule looks at one call, its reply and its effects."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from toolproof.lint.model import Severity
from toolproof.lint.rules.hints import retry_key
from toolproof.lint.rules.size import BYTES_PER_TOKEN
from toolproof.lint.words import words
from toolproof.probe.drawing import is_number
from toolproof.probe.harvest import IDENTIFIERS
from toolproof.probe.steps import Outcome, Variation
from toolproof.text import quoted, shorten
from toolproof_verifiers.state.change import EXISTS, ORDER, Change, describe_change, main_changes
from toolproof_verifiers.state.volatile import map_values, without_now

LARGE_TOKENS = 25_000
_STACK_TRACE = re.compile(
    r"""Traceback \(most recent call last\)|^\s+File "[^"\n]+", line \d+"""
    r"""|^\s+at \S.*[:(]\d+(:\d+)?\)?$|goroutine \d+ \[""",
    re.M,
)
_BOOKKEEPING = {"version", "revision", "etag", "updated", "modified", "accessed"}


@dataclass(frozen=True)
class Rule:
    """A probe rule. An error is a wrong result or lost data; advice makes an agent's mistakes less likely."""

    id: str
    severity: Severity
    check: Callable[[Outcome], str | None]
    """Returns what went wrong, if anything did."""
    fix: str


def _variation(outcome: Outcome, *kinds: str) -> Variation | None:
    variation = outcome.step.variation
    return variation if variation and variation.kind in kinds else None


def lasting_changes(outcome: Outcome) -> list[Change]:
    """Returns a call's changes, without a new time or version on a record, a new layout, or a new empty store."""
    changes, now = list(outcome.changes or ()), time.time()
    records = [change for change in changes if change.field is None and "schema" not in change.resource]
    filled = {change.resource.partition(":")[0] for change in records if _plain_values(change.record, keys=False)}

    def counts(change: Change) -> bool:
        if change.field == EXISTS and change.after is True:
            return change.resource.partition(":")[0] in filled
        if change.field is None:
            return change.kind == "removed" or change.resource.partition(":")[0] in filled
        moved = without_now(change.after, now) not in ("<now>", without_now(change.before, now))
        return moved and change.field != ORDER and not _BOOKKEEPING.intersection(words(change.field))

    return [change for change in changes if counts(change)]


def only_created(outcome: Outcome) -> frozenset[str]:
    """Returns the files and folders that a call created, if it changed nothing else."""
    changes = main_changes(outcome.changes or ())
    created = frozenset(change.resource for change in changes if change.field == EXISTS and change.after is True)
    return created if len(created) == len(changes) else frozenset()


def _described(changes: Sequence[Change]) -> str:
    main = main_changes(changes)
    return describe_change(main[0]) + (f", and {len(main) - 1:,} more" if len(main) > 1 else "")


def _said(outcome: Outcome) -> str:
    return quoted(shorten(outcome.text, 160), 200)


def _crash(outcome: Outcome) -> str | None:
    lines = outcome.trouble.splitlines()
    return (
        f"No reply came: {' ... '.join(dict.fromkeys([lines[0], lines[-1].strip()]))}"
        if outcome.broke == "crash"
        else None
    )


def _hang(outcome: Outcome) -> str | None:
    return f"It hung: {outcome.trouble.splitlines()[0].rstrip('.')}." if outcome.broke == "hang" else None


def _false_read_only(outcome: Outcome) -> str | None:
    if outcome.step.tool.read_only and (changes := lasting_changes(outcome)):
        return f"It is marked read-only, and changed the state: {_described(changes)}."
    return None


def _false_idempotent(outcome: Outcome) -> str | None:
    tool, changes = outcome.step.tool, lasting_changes(outcome)
    if not _variation(outcome, "repeat") or not changes or tool.read_only:
        return None
    if tool.annotations.get("idempotentHint") is True:
        return f"It is marked idempotent, and the same call changed the state a second time: {_described(changes)}."
    if (key := retry_key(tool)) and key in outcome.step.args and _doubles(outcome):
        return f"The same call with the same {key} took effect a second time: {_described(changes)}."
    return None


def _duplicate_on_retry(outcome: Outcome) -> str | None:
    tool = outcome.step.tool
    if tool.read_only or tool.annotations.get("idempotentHint") is True or retry_key(tool) or not _doubles(outcome):
        return None
    return f"Sent twice, it took effect twice, and it takes no idempotency key: {_described(lasting_changes(outcome))}."


def _doubles(outcome: Outcome) -> bool:
    """Whether a repeat added a record again, or moved a number by the same step."""

    def additions(changes: Sequence[Change]) -> set[tuple[str, str | None, Any]]:
        found: set[tuple[str, str | None, Any]] = {(c.resource, None, None) for c in changes if c.kind == "added"}
        found |= {("", EXISTS, None) for c in changes if c.field == EXISTS and c.after is True}
        found |= {
            (c.resource, c.field, "longer")
            for c in changes
            if isinstance(c.after, list) and len(c.after) > len(c.before or ())
        }
        return found | {(c.resource, c.field, step) for c in changes if (step := _step_of(c))}

    repeat = _variation(outcome, "repeat")
    if repeat is None or repeat.usual is None or not outcome.succeeded:
        return False
    return bool(additions(lasting_changes(repeat.usual)) & additions(lasting_changes(outcome)))


def _step_of(change: Change) -> float | None:
    return round(change.after - change.before, 9) if is_number(change.after) and is_number(change.before) else None


def _is_forbidden(outcome: Outcome, variation: Variation) -> bool:
    """Whether the whole schema forbids the call. Another of a union's alternatives may allow the value."""
    by_text = variation.forbidden_by.startswith(("format", "its description"))
    return by_text or bool(outcome.call and any(problem.kind != "output" for problem in outcome.call.problems))


def _holds(data: Any, value: Any) -> int:
    """Counts the plain values in JSON data that are `value`, or have it as a word."""
    value = value[0] if isinstance(value, list) else value
    word = re.compile(rf"(?<![A-Za-z0-9.-]){re.escape(str(value))}(\.0+)?(?![A-Za-z0-9]|\.\d)")
    found = _plain_values(data, keys=True)
    return sum(item == value or (value != "" and isinstance(item, str) and bool(word.search(item))) for item in found)


def _plain_values(data: Any, *, keys: bool) -> list[Any]:
    found: list[Any] = []
    map_values(data, found.append, keys=keys)
    return found


def _stored(value: Any, changes: Sequence[Change]) -> list[Change]:
    """Returns the changes that put a value into the state, or moved a number by it."""
    return [
        change
        for change in changes
        if _holds(change.after, value) > _holds(change.before, value)
        or (change.kind == "added" and _holds(change.key, value))
        or (change.field == EXISTS and change.after is True and _holds(change.resource, value))
        or (is_number(value) and value and _step_of(change) in (value, -value))
    ]


def _accepts_invalid(outcome: Outcome) -> str | None:
    variation = _variation(outcome, "invalid")
    if not variation or not outcome.succeeded or not _is_forbidden(outcome, variation):
        return None
    start = f"{variation.place} = {quoted(variation.value, 40)} is forbidden by {variation.forbidden_by}"
    if stored := _stored(variation.value, outcome.changes or ()):
        return f"{start}, and was stored: {describe_change(stored[0])}."
    is_write = outcome.call is not None and outcome.call.intent == "write"
    if outcome.changes is None and is_write and _holds(outcome.text, variation.value):
        return f"{start}, and was accepted. The state is out of sight, and the reply shows it: {_said(outcome)}."
    return None


def _accepts_unknown_id(outcome: Outcome) -> str | None:
    variation = _variation(outcome, "unknown-id")
    if not variation or not outcome.succeeded or not variation.usual or not variation.usual.changes:
        return None
    start = f"No reply gave {variation.place} = {quoted(variation.value, 60)}"
    if stored := [
        change for change in _stored(variation.value, outcome.changes or ()) if change.key != variation.value
    ]:
        message = f"{start}, and a reference to it was stored: {describe_change(stored[0])}."
        return message if variation.refers else None
    # A reply that counts what it changed, or says that there was nothing, is honest.
    then, now = (
        [word for word in words(each.text) if word.isalpha() or word == "0"] for each in (variation.usual, outcome)
    )
    is_same = set(now) <= {*then, *words(str(variation.value))} and not re.search(r"\[\s*\]|\bfalse\b", outcome.text)
    if outcome.changes == [] and is_same:
        return f"{start}. Nothing changed, and the reply is that of a success: {_said(outcome)}."
    return None


def _ignores_unknown_argument(outcome: Outcome) -> str | None:
    variation = _variation(outcome, "unknown-argument")
    if not variation or not outcome.succeeded or variation.place in outcome.text:
        return None
    if _stored(variation.value, outcome.changes or ()):
        return None
    return (
        f"It has no parameter {variation.place}, and carried the call out without a word about it. "
        "The server's other tools were not tried for this, since its framework usually decides it."
    )


def _failed_call_wrote(outcome: Outcome) -> str | None:
    refused = outcome.call is not None and (outcome.is_error or not outcome.succeeded)
    if refused and (changes := lasting_changes(outcome)):
        return f"It failed with {_said(outcome)}, and left a change behind: {_described(changes)}."
    return None


def _output_schema(outcome: Outcome) -> str | None:
    problems = [problem for problem in outcome.call.problems if problem.kind == "output"] if outcome.call else []
    # A failure without `isError` breaks the schema too, and has a rule of its own.
    if not problems or not outcome.succeeded:
        return None
    return f"Its reply breaks its output schema: {': '.join(filter(None, [problems[0].field, problems[0].message]))}."


def _error_as_success(outcome: Outcome) -> str | None:
    if outcome.call is None or outcome.call.real is None or outcome.is_error or outcome.succeeded:
        return None
    # "The list is empty or does not exist" may be the true answer.
    if re.search(r"\bis empty or\b", outcome.text[:200]):
        return None
    return f"It failed, and the reply is not marked as an error: {_said(outcome)}."


def _stack_trace(outcome: Outcome) -> str | None:
    text = outcome.text.replace("\\n", "\n").replace('\\"', '"').strip()
    if outcome.succeeded or not _STACK_TRACE.search(text):
        return None
    # Python puts the message last, and the others put it first.
    return f"Its error is a stack trace: {quoted(text.splitlines()[-1 if 'Traceback (' in text else 0], 160)}."


def _oversized_reply(outcome: Outcome) -> str | None:
    real = outcome.call.real if outcome.call else None
    text = outcome.text or json.dumps(real.structured if real else None)
    tokens = len(text.encode(errors="replace")) // BYTES_PER_TOKEN
    return f"Its reply takes an estimated {tokens:,} tokens of a model's context." if tokens > LARGE_TOKENS else None


def _vague_error(outcome: Outcome) -> str | None:
    variation = _variation(outcome, "invalid", "missing", "unknown-id")
    if not variation or not variation.usual or outcome.call is None or outcome.succeeded:
        return None
    if not (variation.refers or _is_forbidden(outcome, variation)) or _stack_trace(outcome):
        return None
    names, said = (
        [words(name) for name in re.findall(r"[^.\[\]]*[^\d.\[\]]", variation.place)],
        set(words(outcome.text)),
    )
    if any(said.intersection(set(name) - IDENTIFIERS or name) for name in names) or variation.place in outcome.text:
        return None
    if variation.kind != "missing" and _holds(outcome.text, variation.value):
        return None
    wrong = "was left out" if variation.kind == "missing" else f"= {quoted(variation.value, 40)} was refused"
    return f"{variation.place} {wrong}, and the error names neither the argument nor its value: {_said(outcome)}."


RULES = (
    Rule("crash", "error", _crash, "Catch the exception around each call, and answer with isError."),
    Rule("hang", "error", _hang, "Put a time limit on the work. If it is meant to take so long, raise call_timeout."),
    Rule(
        "false-read-only",
        "error",
        _false_read_only,
        "Move the write to a tool of its own, or set readOnlyHint to false.",
    ),
    Rule(
        "false-idempotent", "error", _false_idempotent, "Make a repeat change nothing, or set idempotentHint to false."
    ),
    Rule("accepts-invalid", "error", _accepts_invalid, "Validate the arguments against the schema before writing."),
    Rule(
        "failed-call-wrote",
        "error",
        _failed_call_wrote,
        "Check everything before the first write, or use a transaction.",
    ),
    Rule(
        "output-schema",
        "error",
        _output_schema,
        "Return structuredContent that fits the outputSchema, or correct that.",
    ),
    Rule(
        "error-as-success", "error", _error_as_success, "Set isError on the result. Most SDKs do so if the tool raises."
    ),
    Rule(
        "accepts-unknown-id",
        "advice",
        _accepts_unknown_id,
        "Look the id up first, and say so if there is no such record.",
    ),
    Rule(
        "duplicate-on-retry",
        "advice",
        _duplicate_on_retry,
        "Take an idempotency_key, and answer a repeat with the first result.",
    ),
    Rule("oversized-reply", "advice", _oversized_reply, "Add a limit with a modest default, and a way to page."),
    Rule("stack-trace", "advice", _stack_trace, "Log the trace, and answer with one sentence on what to send instead."),
    Rule("vague-error", "advice", _vague_error, "Name the argument in the error, and say what it must be."),
    Rule(
        "ignores-unknown-argument",
        "advice",
        _ignores_unknown_argument,
        "Refuse unknown arguments, so that a misspelt one is noticed.",
    ),
)
"""Worst first."""
RULE_NAMES = tuple(rule.id for rule in RULES)


def broken_rules(outcome: Outcome) -> Iterator[tuple[Rule, str]]:
    """Yields each rule that a call breaks, with the message."""
    return ((rule, message) for rule in RULES if (message := rule.check(outcome)))
