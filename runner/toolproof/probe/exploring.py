"""Probes one server: finds a call that works for each tool, varies it, and confirms what goes wrong."""

import itertools
import random
import re
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from toolproof.gateway.catalog import portable_name
from toolproof.lint.rules.hints import retry_key
from toolproof.lint.schemas import Schema
from toolproof.probe.arguments import ArgumentBuilder, Arguments, Path
from toolproof.probe.candidates import Candidates, creates, refers_to_a_record
from toolproof.probe.policy import Policy
from toolproof.probe.report import ProbeFinding
from toolproof.probe.rules import Rule, broken_rules, only_created
from toolproof.probe.sandbox import Sandbox, may_have_written
from toolproof.probe.search import Search
from toolproof.probe.shrinking import Shrinker
from toolproof.probe.steps import Outcome, Step, Variation, in_order, script_calls
from toolproof.probe.variations import Varied, valid_calls, with_unknown_argument, wrong_calls
from toolproof.records.tool_names import access_by_name, named_as_overwrite, named_as_undo
from toolproof.records.trace import Tool
from toolproof.text import shorten
from toolproof_verifiers.state.change import DAMAGED, EXISTS, describe_change

MOST_READS_AFTER_A_WRITE = 8
LATER_ATTEMPTS = 3
"""For a tool whose whole search has been made already, once there is more to work on."""
MOST_CRASHES = 3
"""Of one tool, after which it is left alone. One hang is enough for that."""
_ABOUT_ANY_CHANGE = ("false-read-only", "failed-call-wrote")


@dataclass(frozen=True)
class _Working:
    """A call that succeeded."""

    builder: ArgumentBuilder
    arguments: Arguments
    outcome: Outcome

    @property
    def made_up_ids(self) -> dict[Path, Any]:
        """The ids of other records that it was given for want of real ones."""
        values, places = self.arguments.values.items(), self.builder.built
        tool = self.builder.tool
        return {at: each.sample for at, each in values if not each.real and refers_to_a_record(tool, places[at].name)}


@dataclass
class Explorer:
    """The state of one server's probe."""

    sandbox: Sandbox
    policy: Policy
    candidates: Candidates
    draw: Callable[[Schema], list[Any]]
    dice: random.Random
    deadline: float
    is_ignored: Callable[[str, Tool], bool]
    progress: Callable[[str], None]
    findings: dict[tuple[str, str, str], ProbeFinding] = field(default_factory=dict)
    ignored: set[tuple[str, str, str]] = field(default_factory=set)
    outcomes: list[Outcome] = field(default_factory=list)
    varied: set[str] = field(default_factory=set)
    """The tools whose variations were all tried."""
    refusals: dict[str, str] = field(default_factory=dict)
    """For each tool that refused a call, what it said to the arguments that got furthest."""
    _working: dict[str, _Working] = field(default_factory=dict)
    _suspects: dict[tuple[str, str, str], tuple[Rule, Outcome, list[Outcome]]] = field(default_factory=dict)
    _numbers: Iterable[int] = field(default_factory=lambda: itertools.count(1))

    async def explore(self, tools: Sequence[Tool], chosen: Sequence[Tool]) -> None:
        """Probes the chosen tools. The server's other reads are called too, for their ids."""
        wanted = [tool for tool in tools if tool in chosen or tool.read_only]
        ordered = sorted(wanted, key=_turn)
        reads = [tool for tool in ordered if _turn(tool)[0] == 0]
        halfway = (time.monotonic() + self.deadline) / 2

        async def vary_if_late() -> None:
            # On a large or slow server the search would take all the time, and most rules need a variation.
            for tool in (each for each in chosen if each.name in self._working and time.monotonic() > halfway):
                await self._vary(tool)

        # A read may need an id from another read, and any tool may need what the writes leave behind.
        for tool in (*reads, *ordered):
            await self._find_working_call(tool, ())
            await self._confirm()
            # If a later write may end all writing, one that is seen to be undone gets its turn now.
            working = self._working.get(tool.name)
            if tool in chosen and tool not in reads and working and working.outcome.changes and self.policy.may_stop:
                await self._vary(tool)
            await vary_if_late()
        # A board must be there before a card, and a card before a comment: go round while more gets built.
        built = 0
        while built < len(made := [each.outcome.step for each in self._working.values() if _builds_up(each.outcome)]):
            for tool in ordered:
                await self._find_working_call(tool, made, best_only=built > 0)
                await vary_if_late()
            built = len(made)
        await self._confirm()
        for tool in sorted(chosen, key=lambda tool: tool.name not in self._working):
            # Varying the reads has shown more records: the first customer may have had no invoice.
            await self._find_working_call(tool, (), best_only=True)
            await self._vary(tool)
        await self._confirm(at_the_end=True)

    def has_time(self) -> bool:
        """Whether the time for this server has not run out."""
        return time.monotonic() < self.deadline

    def _may_call(self, tool: Tool) -> bool:
        broke = [each.broke for each in self.outcomes if each.broke and each.step.tool is tool]
        return self.has_time() and not self.policy.why_not(tool) and "hang" not in broke and len(broke) < MOST_CRASHES

    async def _find_working_call(self, tool: Tool, after: Sequence[Step], *, best_only: bool = False) -> None:
        """Tries candidates until a call succeeds. One that succeeded with a made-up id is tried with a real one."""
        if not self._may_call(tool):
            return
        if working := self._working.get(tool.name):
            if not working.made_up_ids or not self.policy.may_vary(tool):
                return
            now = ArgumentBuilder(tool, self.candidates).build({}, working.made_up_ids).values
            if not any(now[path].real for path in working.made_up_ids):
                return
            self.varied.discard(tool.name)
            after = ()
        self.progress(f"calling {tool.name}")
        await self.sandbox.reset(in_order(after))
        search = Search(ArgumentBuilder(tool, self.candidates), self.dice)
        for arguments in itertools.islice(search.attempts(), LATER_ATTEMPTS if best_only or working else None):
            if not self._may_call(tool) or (outcome := await self._play(self._step(tool, arguments, after))) is None:
                break
            if outcome.succeeded:
                await self._learn_from(_Working(search.builder, arguments, outcome))
                break
            search.failed(arguments, outcome.text)
            self.refusals[tool.name] = search.error

    async def _learn_from(self, working: _Working) -> None:
        """Keeps a working call and its values. After a write, the reads are made again, to see what it added."""
        outcome = working.outcome
        wrote = _turn(outcome.step.tool)[0] > 0 and may_have_written(outcome)
        if not wrote or _builds_up(outcome):
            made_up = [*working.made_up_ids.values()]
            self.candidates.harvest.learn(outcome, working.arguments.values, wrote=wrote, made_up=made_up)
        reads = [each.outcome.step for each in self._working.values() if _turn(each.outcome.step.tool)[0] == 0]
        self._working[outcome.step.tool.name] = working
        for read in reads[:MOST_READS_AFTER_A_WRITE] if wrote and _builds_up(outcome) and self.has_time() else ():
            again = replace(read, id=self._id(read.tool), needs=(*read.needs, outcome.step))
            if self._may_call(read.tool) and (seen := await self._play(again)) and seen.succeeded:
                self.candidates.harvest.learn(seen, {}, wrote=False)

    async def _vary(self, tool: Tool) -> None:
        if tool.name not in self.varied and self._may_call(tool) and self.policy.may_vary(tool):
            self.progress(f"varying {tool.name}")
            await self._send_variations(tool)
            self.varied |= {tool.name} if self.has_time() else set()
            await self._confirm()

    async def _send_variations(self, tool: Tool) -> None:
        working = self._working.get(tool.name)
        builder = working.builder if working else ArgumentBuilder(tool, self.candidates)
        usual, first = (working.arguments, working.outcome) if working else (builder.build({}), None)
        needs = in_order(first.step.needs if first else ())
        await self.sandbox.reset(needs)
        repeatable = working is None or not may_have_written(working.outcome) or await self._repeat(working)
        asked_before = any(key[0] == "ignores-unknown-argument" for key in (*self.findings, *self.ignored))
        unknown = with_unknown_argument(builder, usual) if first and not asked_before else None
        calls: Iterable[Varied] = itertools.chain(
            wrong_calls(builder, usual), filter(None, [unknown]), valid_calls(builder, usual, self.draw)
        )
        for varied in calls:
            if not self._may_call(tool):
                return
            # A wrong value that is refused only because the last call took the name would prove nothing.
            if not repeatable and varied.variation.kind != "valid" and self._has_changed_by(tool):
                await self.sandbox.reset(needs)
            step = self._step(tool, varied.arguments, needs)
            outcome = await self._play(replace(step, variation=replace(varied.variation, usual=first)))
            if outcome and outcome.succeeded and varied.variation.kind == "valid" and not self._has_changed_by(tool):
                self.candidates.harvest.learn(outcome, {}, wrote=False)

    def _has_changed_by(self, tool: Tool) -> bool:
        return any(each.step.tool is tool and may_have_written(each) for each in self.sandbox.history)

    async def _repeat(self, working: _Working) -> bool:
        """Sends a write twice, as a client does that got no reply. Returns whether the second had an effect too."""
        tool, key = working.builder.tool, retry_key(working.builder.tool)
        arguments = working.builder.build(working.arguments.values, [(key,)] if key else [])
        once = self._step(tool, arguments, working.outcome.step.needs)
        if not (first := await self._play(once)) or not first.succeeded or not self._may_call(tool):
            return False
        twice = replace(once, id=self._id(tool), needs=(once,), variation=Variation("repeat", usual=first))
        second = await self._play(twice)
        overwrites = named_as_overwrite(tool.name) or key is not None
        return bool(second and second.succeeded and (second.changes or overwrites) and not named_as_undo(tool.name))

    def _step(self, tool: Tool, arguments: Arguments, after: Sequence[Step]) -> Step:
        needs = dict.fromkeys([*after, *(need for value in arguments.values.values() for need in value.needs)])
        return Step(self._id(tool), tool, arguments.written, tuple(needs))

    def _id(self, tool: Tool) -> str:
        return f"{portable_name(tool.name)}_{next(iter(self._numbers))}"

    async def _play(self, step: Step) -> Outcome | None:
        """Makes a call after those that it needs, and notes each rule that it breaks."""
        for need in in_order(step.needs):
            if all(each.step is not need for each in self.sandbox.history):
                if not self.policy.may_vary(need.tool):
                    return None
                if (done := await self.sandbox.play(need)) is None or done.broke:
                    return None
        history = self.sandbox.history
        if (outcome := await self.sandbox.play(step)) is None:
            return None
        self.outcomes.append(outcome)
        self.policy.see(outcome)
        for rule, _ in broken_rules(outcome):
            place = step.variation.place if step.variation and rule.id == "accepts-invalid" else ""
            key = (rule.id, step.tool.name, re.sub(r"\[\d+\]", "[]", place))
            if self.is_ignored(rule.id, step.tool):
                self.ignored.add(key)
            elif key not in self.findings and (
                key not in self._suspects or (only_created(self._suspects[key][1]) and not only_created(outcome))
            ):
                self._suspects[key] = (rule, outcome, history)
        return outcome

    async def _confirm(self, *, at_the_end: bool = False) -> None:
        """Plays each suspect again. What doesn't happen again is dropped, unless the server broke.

        One whose writes may not be repeated waits, since a later write may show that they are undone. So does
        one that only created files, which other calls may turn out to do too.
        """
        for key, (rule, outcome, history) in list(self._suspects.items()):
            step, shrinker = outcome.step, Shrinker(self.sandbox, rule, self.has_time)
            may_replay = all(self.policy.may_vary(each.tool) for each in in_order([step]))
            created = only_created(outcome) if rule.id in _ABOUT_ANY_CHANGE else None
            if (created or not may_replay) and not at_the_end:
                continue
            del self._suspects[key]
            if created and self._is_first_use(created, step.tool):
                continue
            earlier = [each for each in history if self.policy.may_vary(each.step.tool)]
            script = await shrinker.shortest_script(step, earlier) if may_replay else None
            if script or not may_replay or outcome.broke:
                shown = shrinker.shown or outcome
                self.findings[key] = ProbeFinding(
                    rule=rule.id,
                    severity=rule.severity,
                    server=step.tool.server,
                    tool=step.tool.name,
                    message=rule.check(shown) or "",
                    fix=rule.fix,
                    calls=script_calls(script or in_order([step])),
                    reply=shorten(shown.text, 500),
                    changes=[describe_change(change) for change in (shown.changes or ())[:5]],
                    confirmed=script is not None,
                )

    def _is_first_use(self, created: frozenset[str], tool: Tool) -> bool:
        """Whether another tool's read or failed call creates the same files, as when a server sets itself up late."""
        plain = (each for each in self.outcomes if each.step.tool is not tool and not each.step.needs)
        return any(
            only_created(each) == created for each in plain if _turn(each.step.tool)[0] == 0 or not each.succeeded
        )


def _turn(tool: Tool) -> tuple[int, int]:
    """Orders tools: reads, then those that make something, the other writes, and last those that take away."""
    needs = len(tool.input_schema.get("required") or ()) if isinstance(tool.input_schema, dict) else 0
    if tool.read_only or (tool.read_only is None and access_by_name(tool.name) == "read"):
        return 0, needs
    return 3 if named_as_undo(tool.name) else 1 if creates(tool) else 2, needs


def _builds_up(outcome: Outcome) -> bool:
    """Whether a write leaves more for other calls to work on, and takes nothing away."""
    takes_away = any(
        change.kind == "removed" or change.field == DAMAGED or (change.field == EXISTS and change.after is False)
        for change in outcome.changes or ()
    )
    return 0 < _turn(outcome.step.tool)[0] < 3 and may_have_written(outcome) and not takes_away
