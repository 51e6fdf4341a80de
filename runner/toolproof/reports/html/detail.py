"""The data from which `static/trial.js` and `static/events.js` draw one trial. Empty keys are left out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from typing import Any

from toolproof.excerpts import excerpts
from toolproof.records.effects import Effects
from toolproof.records.result import Finding, Observed, StepMatch, TrialResult
from toolproof.records.trace import Call, Event, Message, Note, ToolResult, Turn
from toolproof.reports.changes import as_json, compared, contrasted, explained, sides_of
from toolproof.reports.html.clipping import Clipped, clipped
from toolproof.reports.html.state import change_table, state
from toolproof.reports.timeline import DIALOGUE_CHARACTERS, conversation, despite_fault, reply_text
from toolproof.reports.words import cause, dollars, percent, seconds
from toolproof.text import counted, printable
from toolproof_verifiers.model import Verdict

NAME = 200
VALUE = 800
"""Characters of an argument or a reply."""
KEY_VALUE = 4000
"""The same for a failed check, and a call that is blamed or met a fault."""
MOST_EVENTS = 300
MOST_ITEMS = 24
"""Arguments or problems of one call."""

Json = dict[str, Any]


def detail(result: TrialResult, events: list[Event], observations: list[Observed], effects: Effects) -> Json:
    """Returns one trial's data for the page. `observations` are in the order of the result's checks."""
    findings = [result.diagnosis, *result.review.also] if result.diagnosis else []
    told, answer = conversation(events, result.answer)
    verdicts = explained(result.checks, observations)
    return _given(
        facts=[(label, clipped(value, VALUE)) for label, value in _facts(result) if value],
        task=clipped(result.task.strip(), DIALOGUE_CHARACTERS),
        answer=clipped(answer, DIALOGUE_CHARACTERS),
        error=result.error and clipped(result.error.message, KEY_VALUE),
        findings=[_finding(found) for found in findings],
        events=list(_events(result, told, effects)),
        unexplained=change_table(effects.unexplained, VALUE),
        omitted=effects.omitted,
        steps=[_step(step, result.requires(step)) for step in result.review.steps],
        checks=[_check(verdict, seen) for verdict, seen in zip_longest(verdicts, observations) if verdict],
    )


def _given(**values: Any) -> Json:
    return {name: value for name, value in values.items() if value}


def _facts(result: TrialResult) -> Iterator[tuple[str, str]]:
    if error := result.error:
        yield "Source of the error", f"{error.source} {error.server or ''}".strip()
    if result.obstacle:
        yield "Also went wrong", result.obstacle.message
    yield "Claim", " ".join(filter(None, (result.claim, result.claim_tag)))
    if result.stop != "finished":
        yield "Stopped", "the agent crashed" if result.stop == "crashed" else f"out of {result.stop}"
    if usage := result.usage:
        cost = "" if usage.cost is None else f", {dollars(usage.cost)}"
        yield "Spent", counted(usage.input_tokens + usage.output_tokens, "token") + cost
    yield "Servers", ", ".join([*result.servers, *(f"{name} (decoy)" for name in result.decoys)])
    yield "Flags", ", ".join(result.review.flags).replace("_", " ")
    yield "Never fired", ", ".join(result.faults_unfired)
    yield from (("Warning", each.message) for each in result.warnings)


def _finding(found: Finding) -> Json:
    both = found.field is not None and found.expected is not None and found.actual is not None
    return _given(
        tag=found.tag,
        reason=printable(found.reason),
        call=found.call,
        step=printable(found.step or ""),
        field=printable((found.field or "")[:NAME]),
        evidence=clipped(found.evidence, KEY_VALUE),
        fix=printable(found.fix),
        cause=printable(cause(found.cause)),
        weak=found.weak,
        compared=both and [clipped(text, VALUE) for text in contrasted(found.expected, found.actual, VALUE)],
    )


def _step(step: StepMatch, required: bool) -> Json:
    name, tool = printable(step.step), printable(step.tool)
    args = _arguments(step.args, VALUE, {})
    return _given(name=name, tool=tool, args=args, call=step.call, met=step.met, optional=not required)


def _events(result: TrialResult, told: list[Event], effects: Effects) -> Iterator[Json]:
    """Yields the trial's events. A very long trial keeps its beginning, its end and the calls that are blamed."""
    blamed = {found.call for found in (result.diagnosis, *result.review.also) if found}
    wanted = blamed | {step.call for step in result.review.steps}
    calls = [event for event in told if isinstance(event, Call) and isinstance(event.arguments, dict)]
    short = excerpts((as_json(value) for call in calls for value in call.arguments.values()), VALUE)
    skipped = 0
    for at, event in enumerate(told):
        if MOST_EVENTS - 20 <= at < len(told) - 20 and not (isinstance(event, Call) and event.index in wanted):
            skipped += 1
            continue
        if skipped:
            yield {"skipped": skipped}
            skipped = 0
        match event:
            case Call():
                most = KEY_VALUE if event.index in blamed or event.fault else VALUE
                yield _call(event, result, effects, most if event.by_user is None else DIALOGUE_CHARACTERS, short)
            case Turn():
                yield {"speaker": "model", "text": clipped(event.text.strip(), DIALOGUE_CHARACTERS)}
            case Message():
                yield {"speaker": event.speaker, "text": clipped(event.text.strip(), DIALOGUE_CHARACTERS)}
            case Note():
                about = event.kind.replace("_", " ") + (f", from {event.server}" if event.server else "")
                yield {"speaker": "note", "about": clipped(about, NAME), "text": clipped(event.text, VALUE)}


def _call(call: Call, result: TrialResult, effects: Effects, most: int, short: Mapping[str, str]) -> Json:
    review, changes = result.review, effects.calls.get(call.index, [])
    problems = [f"{one.kind.replace('_', ' ')} {one.field}".strip() + f": {one.message}" for one in call.problems]
    return _given(
        call=call.index,
        tool=clipped(call.tool_id, NAME),
        args=_arguments(call.arguments, most, short),
        forwarded=call.forwarded not in (None, call.arguments) and _arguments(call.forwarded, most, short),
        spoken=call.by_user is not None,
        status=call.status != "ok" and call.status,
        held_back=call.held_back,
        friction=[one.kind for one in review.friction if one.call == call.index],
        problems=[clipped(problem, VALUE) for problem in _first(problems)],
        fault=printable(call.fault or ""),
        despite=call.fault and despite_fault(call),
        responses=call.fault and [one.response for one in review.responses if one.call == call.index],
        delivered=_reply(call.delivered, most),
        real=(call.fault or call.real != call.delivered) and _reply(call.real, most),
        changes=change_table(changes, most),
        uncertain=bool(changes) and call.index in effects.uncertain,
        changed=not changes and clipped(", ".join(call.changed or ()), VALUE),
        time=call.ended > call.started and seconds(call.ended - call.started),
    )


def _first(items: Sequence[str]) -> list[str]:
    return [*items[:MOST_ITEMS], *([f"and {len(items) - MOST_ITEMS:,} more"] if len(items) > MOST_ITEMS else [])]


def _arguments(arguments: Any, most: int, short: Mapping[str, str]) -> list[tuple[Clipped, Clipped]]:
    """Returns (name, value) pairs. Malformed arguments, and those past `MOST_ITEMS`, are one unnamed value.

    `short` has excerpts that show where long values differ from those of other calls.
    """

    def value(text: str) -> Clipped:
        excerpt = short.get(text, text)
        if len(text) <= most or text.startswith(excerpt.removesuffix("...")):
            return clipped(text, most)
        return printable(excerpt), len(text) - len(excerpt)

    if not isinstance(arguments, dict):
        raw = arguments if isinstance(arguments, str) else as_json(arguments)
        return [] if arguments is None else [("", clipped(raw, most))]
    named = [(clipped(k, NAME), value(as_json(v))) for k, v in islice(arguments.items(), MOST_ITEMS)]
    rest = dict(islice(arguments.items(), MOST_ITEMS, None))
    return [*named, ("", clipped(as_json(rest), most))] if rest else named


def _reply(reply: ToolResult | None, most: int) -> Json | None:
    return _given(text=clipped(reply_text(reply), most), error=reply.is_error) if reply else None


def _check(verdict: Verdict, seen: Observed | None) -> Json:
    most = VALUE if verdict.passed else KEY_VALUE
    # What an `unchanged` check expected and found are the two sides of its state.
    values = None if seen and verdict.source == "unchanged" else compared(verdict, VALUE)
    return _given(
        name=clipped(verdict.check, VALUE),
        passed=verdict.passed,
        broken=verdict.passed is None,
        severe=verdict.severe,
        reason=clipped(verdict.reason, VALUE),
        score=verdict.score is not None and percent(verdict.score),
        compared=values and [clipped(text, most) for text in values],
        differences=change_table(verdict.differences, most),
        sides=verdict.differences and sides_of(verdict),
        state=seen and state(seen, most),
    )
