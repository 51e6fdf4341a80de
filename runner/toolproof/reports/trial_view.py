"""The view of one trial that `toolproof show` prints."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from toolproof.excerpts import excerpts
from toolproof.records.effects import Effects
from toolproof.records.folder import StoredRun
from toolproof.records.result import Finding, Observed, StepMatch, TrialResult
from toolproof.records.trace import Call, Event, Message, Note, ToolResult, Turn
from toolproof.reports.changes import as_json, change_row, compared, explained, sides_of
from toolproof.reports.page import Block, Facts, Heading, Item, Paragraph, Span, Style, Words, section, table
from toolproof.reports.problems import advice
from toolproof.reports.timeline import DIALOGUE_CHARACTERS, conversation, despite_fault, reply_text
from toolproof.reports.words import dollars, seconds
from toolproof.text import counted, shorten
from toolproof_verifiers.model import Verdict
from toolproof_verifiers.state.change import Change, describe_change
from toolproof_verifiers.values import cut

_OUTCOMES: dict[str, Style] = {"passed": "good", "failed": "bad", "error": "warning"}
_WIDTH = 240
_MOST_CHANGES = 10


@dataclass(frozen=True)
class TrialView:
    """A trial with its trace. Unless `full`, long values are cut short."""

    run: StoredRun
    result: TrialResult
    events: list[Event]
    full: bool = False

    @property
    def simulated(self) -> bool:
        """Whether the trial's agent is a simulation."""
        agent = self.run.manifest.agents.get(self.result.agent)
        return agent is not None and agent.simulated

    @cached_property
    def _effects(self) -> Effects:
        return self.run.folder.effects(self.result.id) or Effects()

    @cached_property
    def _observations(self) -> list[Observed]:
        return self.run.folder.observations(self.result.id)

    @cached_property
    def _verdicts(self) -> list[Verdict]:
        return explained(self.result.checks, self._observations)

    def data(self) -> dict[str, Any]:
        """Returns everything stored of the trial, for `--format json`."""
        return {
            "format": 1,
            **self.result.model_dump(),
            "severe": self.result.severe,
            "simulated": self.simulated,
            "checks": [verdict.model_dump() for verdict in self._verdicts],
            "trace": list(map(self._event_data, self.events)),
            "changes": self._effects.model_dump(include={"net", "unexplained", "uncertain", "omitted"}),
            "observations": [seen.model_dump() for seen in self._observations],
        }

    def _event_data(self, event: Event) -> dict[str, Any]:
        if not isinstance(event, Call):
            return event.model_dump()
        changes = self._effects.calls.get(event.index)
        effects = [change.model_dump() for change in changes or ()]
        return event.model_dump() | {"effects": effects, "effects_known": changes is not None}

    def page(self) -> list[Block]:
        """Builds the page: outcome, task, events, answer, checks and diagnosis."""
        result, omitted = self.result, self._effects.omitted
        events, answer = conversation(self.events, result.answer)
        return [
            Heading(f"{result.scenario}, trial {result.trial}"),
            Facts(list(self._about())),
            *section("Task", [Paragraph(result.task.strip())] if result.task else []),
            *section("What happened", (block for event in events for block in self._event(event))),
            *section("Changed while no call was running", map(Paragraph, self._changes(self._effects.unexplained))),
            *([Paragraph(Span(f"{omitted:,} more changes were too many to store.", "faint"))] if omitted else []),
            *section("Answer", [Paragraph(answer)] if answer else []),
            *section("Checks", self._checks()),
            *section("Diagnosis", self._diagnosis()),
        ]

    def _cut(self, text: str) -> str:
        return text if self.full else shorten(text, _WIDTH)

    def _speech(self, text: str) -> str:
        return text.strip() if self.full else cut(text.strip(), DIALOGUE_CHARACTERS)

    @cached_property
    def _excerpts(self) -> dict[str, str]:
        calls = [event for event in self.events if isinstance(event, Call)]
        return excerpts((as_json(sent) for call in calls for sent in (call.arguments, call.forwarded)), _WIDTH)

    def _arguments(self, arguments: Any) -> str:
        return as_json(arguments) if self.full else self._excerpts[as_json(arguments)]

    def _first(self, lines: Sequence[Words]) -> list[Words]:
        left = 0 if self.full else len(lines) - _MOST_CHANGES
        return [*lines[:-left], Span(f"and {left:,} more; add --full", "faint")] if left > 0 else list(lines)

    def _changes(self, changes: Sequence[Change]) -> list[Words]:
        width = sys.maxsize if self.full else _WIDTH
        return self._first([[Span("changed: ", "faint"), describe_change(change, width)] for change in changes])

    def _about(self) -> Iterator[tuple[Words, Words]]:
        result = self.result
        outcome = [Span(result.outcome + (", severe" if result.severe else ""), _OUTCOMES[result.outcome])]
        if found := result.diagnosis:
            outcome += [Span(": "), Span(_tagged(found), found.tag)]
        yield "Outcome", outcome
        if error := result.error:
            yield "Error", f"{error.source}{' ' + error.server if error.server else ''}: {error.message}"
        if result.obstacle:
            yield "Also went wrong", result.obstacle.message
        yield "Agent", f"{result.agent}{' (simulation)' if self.simulated else ''}, under {result.condition}"
        if result.servers:
            yield "Servers", ", ".join([*result.servers, *(f"{name} (decoy)" for name in result.decoys)])
        if result.claim:
            yield "Claim", " ".join(filter(None, (result.claim, result.claim_tag)))
        if result.stop != "finished":
            yield "Stopped", "the agent crashed" if result.stop == "crashed" else f"out of {result.stop}"
        spent = [counted(result.calls, "call")] if result.calls else []
        spent += [seconds(result.seconds)] if result.seconds is not None else []
        if usage := result.usage:
            spent.append(counted(usage.input_tokens + usage.output_tokens, "token"))
            spent += [dollars(usage.cost)] if usage.cost is not None else []
        for label, words in (("Spent", spent), ("Flags", result.review.flags), ("Never fired", result.faults_unfired)):
            if words:
                yield label, ", ".join(words)
        yield from (("Warning", Span(each.message, "warning")) for each in result.warnings)

    def _event(self, event: Event) -> Iterator[Block]:
        match event:
            case Call():
                yield self._call(event)
            case Turn():
                yield Item("  -", [Span("model: ", "faint"), self._speech(event.text)])
            case Message():
                yield Item("  -", [Span(f"{event.speaker}: ", "faint"), self._speech(event.text)])
            case Note():
                source = f" from {event.server}" if event.server else ""
                yield Item("  -", [Span(f"note{source} ({event.kind}): ", "warning"), self._cut(event.text)])

    def _call(self, call: Call) -> Item:
        review, found = self.result.review, self.result.diagnosis
        to_user = call.by_user is not None
        sent = self._speech(as_json(call.arguments)) if to_user else self._arguments(call.arguments)
        title = [Span(call.tool_id, "strong"), Span(f" {sent}")]
        title += [Span(f" ({call.status.replace('_', ' ')})", "warning")] if call.status != "ok" else []
        title += [Span(" (held back, not sent)", "faint")] if call.held_back else []
        title += [
            Span(f" ({one.kind.replace('_', ' ')})", "faint") for one in review.friction if one.call == call.index
        ]
        details: list[Words] = []
        if found and found.call == call.index:
            details.append(Span(f"^ blamed: {_tagged(found)}", "warning" if found.weak else "bad"))
        details += [Span(f"^ also: {_tagged(other)}", "warning") for other in review.also if other.call == call.index]
        if call.forwarded is not None and call.forwarded != call.arguments:
            details.append([Span("forwarded: ", "faint"), self._arguments(call.forwarded)])
        for problem in call.problems:
            details.append(
                [Span(f"{problem.kind} {problem.field}".strip() + ": ", "warning"), self._cut(problem.message)]
            )
        if call.fault:
            then = [f"; agent: {one.response.replace('_', ' ')}" for one in review.responses if one.call == call.index]
            details.append(Span(f"fault {call.fault}: {despite_fault(call)}{''.join(then)}", "warning"))
        if call.real is not None and call.real != call.delivered:
            details.append([Span("real: ", "faint"), self._reply(call.real)])
        details.append(
            [Span("delivered: " if call.fault else "result: ", "faint"), self._reply(call.delivered, to_user)]
        )
        if changes := self._effects.calls.get(call.index):
            details += self._changes(changes)
            if call.index in self._effects.uncertain:
                details.append(Span("other writes ran at the same time, so these changes may be theirs", "faint"))
        elif call.changed:
            details.append([Span("changed: ", "faint"), self._cut(", ".join(call.changed))])
        return Item(f"{call.index:>2}.", title, details)

    def _reply(self, reply: ToolResult | None, spoken: bool = False) -> Span:
        if reply is None:
            return Span("nothing", "warning")
        text = (self._speech if spoken else self._cut)(reply_text(reply))
        return Span(f"(error) {text}", "bad") if reply.is_error else Span(text)

    def _checks(self) -> Iterator[Block]:
        for verdict in self._verdicts:
            details: list[Words] = []
            if not verdict.passed:
                if values := compared(verdict, sys.maxsize if self.full else _WIDTH):
                    details.append([Span("expected: ", "faint"), self._cut(values[0])])
                    details.append([Span("actual:   ", "faint"), self._cut(values[1])])
                details += [self._cut(verdict.reason)] if verdict.reason else []
                details += self._first([self._difference(verdict, change) for change in verdict.differences])
            details += [f"{verdict.score:.0%} of the facts covered"] if verdict.score is not None else []
            mark = Span("pass", "good") if verdict.passed else Span("could not run:", "warning")
            mark = Span("FAIL (severe)" if verdict.severe else "FAIL", "bad") if verdict.failed else mark
            yield Item("-", [mark, f" {verdict.check}"], details)

    def _difference(self, verdict: Verdict, change: Change) -> Words:
        row = change_row(change, sys.maxsize if self.full else _WIDTH)
        words: list[str | Span] = [row.place]
        for side, text in zip(sides_of(verdict), (row.before, row.after), strict=True):
            words += [Span(f"\n  {side + ':':<10}", "faint"), self._cut(text or "(none)")]
        return words

    def _diagnosis(self) -> Iterator[Block]:
        if primary := self.result.diagnosis:
            yield from (_finding(found, found is primary) for found in (primary, *self.result.review.also))
            rows: list[list[Words]] = [
                [step.step, step.tool, str(step.call or "-"), _step_state(step, self.result.requires(step))]
                for step in self.result.review.steps
            ]
            yield from table(["Solution step", "Tool", ">Call", ""], rows)


def _step_state(step: StepMatch, required: bool) -> Span:
    if step.met:
        return Span("met", "good")
    return Span("unmet", "bad") if required else Span("not followed", "faint")


def _finding(found: Finding, primary: bool) -> Item:
    where = (f", call {found.call}" if found.call else "") + (f", step {found.step}" if found.step else "")
    title = [Span("" if primary else "also "), Span(_tagged(found), found.tag), Span(where)]
    return Item("-", title, [found.evidence, *advice(found)])


def _tagged(found: Finding) -> str:
    return f"{found.tag}/{found.reason}" + " (weak evidence)" * found.weak
