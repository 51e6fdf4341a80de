"""A trial laid beside one route: its steps, and the calls that stand for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from toolproof.diagnosis.attempts import Attempt, Trace
from toolproof.diagnosis.effects import StepEffects
from toolproof.diagnosis.plans import Goal, Solution
from toolproof.diagnosis.values import ArgumentMismatch, Unknown, differences, meaning, overlap, words
from toolproof.records.result import TrialResult
from toolproof.records.tool_names import name_words
from toolproof.records.trace import Tool


@dataclass(frozen=True)
class Wanted:
    """A call that would meet a step, with its variables filled in."""

    tool: str
    args: dict[str, Any]
    free: frozenset[str]

    @cached_property
    def fixed(self) -> dict[str, Any]:
        """The arguments that matter."""
        return {key: value for key, value in self.args.items() if key not in self.free}

    @cached_property
    def words(self) -> frozenset[str]:
        """Of those arguments."""
        return words(self.fixed)

    @cached_property
    def name_words(self) -> frozenset[str]:
        """Of the tool's name."""
        return name_words(self.tool.partition(".")[2])

    @property
    def server(self) -> str:
        """The server's name."""
        return self.tool.partition(".")[0]


@dataclass(eq=False)
class Match:
    """A step, and the call that stood for it. Matching fills it in; rules only read it."""

    goal: Goal
    options: list[Wanted]
    attempt: Attempt | None = None
    met: bool = False
    begun: bool = False
    """Several calls each did a part of its list, and the rest was left."""

    @property
    def wanted(self) -> Wanted:
        """The option that the agent went for, else the step's own call."""
        used = [option for option in self.options if self.attempt and option.tool == self.attempt.tool]
        return max(
            used, key=lambda o: overlap(o.words, self.attempt.words) if self.attempt else 0, default=self.options[0]
        )

    @property
    def label(self) -> str:
        """How evidence names it: `step pay`, or `step 3` without an id."""
        return f"step {self.goal.name.removeprefix('step-')}"

    @property
    def tools(self) -> list[str]:
        """The tools that would do."""
        return [option.tool for option in self.options]

    @property
    def right_tool(self) -> Attempt | None:
        """The call, if it used one of them."""
        return self.attempt if self.attempt and self.attempt.tool in self.tools else None

    def likeness(self, attempt: Attempt) -> float:
        """How much a call's arguments have in common with the step's."""
        return max(overlap(option.words, attempt.words) for option in self.options)


@dataclass(eq=False)
class Case:
    """One trial beside one route."""

    result: TrialResult
    trace: Trace
    effects: StepEffects
    tools: Mapping[str, Tool]
    plan: Solution
    strict: bool = False
    """Give no benefit of the doubt: for a failure that nothing else explains."""
    matches: dict[str, Match] = field(default_factory=dict)
    taken: set[Attempt] = field(default_factory=set)
    """The calls that stand for a step."""
    results: dict[str, Any] = field(default_factory=dict)
    """What each step returns, as far as it is known."""

    def assign(self, match: Match, attempt: Attempt, *, met: bool) -> None:
        """Lets a call stand for a step."""
        match.attempt, match.met = attempt, met
        self.taken.add(attempt)

    def spare(self, *tools: str) -> list[Attempt]:
        """The calls that stand for no step: of these tools, else of all."""
        return [
            attempt
            for attempt in (self.trace.of(*tools) if tools else self.trace.attempts)
            if attempt not in self.taken
        ]

    def prerequisites(self, match: Match) -> list[Match]:
        """The steps that must come before this one."""
        return [other for name, other in self.matches.items() if name in match.goal.needs and other is not match]

    def faults_in(self, wanted: Wanted, attempt: Attempt) -> list[ArgumentMismatch]:
        """The arguments that count as wrong, the surest first."""
        sent = {key: value for key, value in self._real_names(wanted, attempt).items() if key not in wanted.free}
        found = [self._weigh(each, attempt) for each in differences(wanted.fixed, sent, self.trace.state)]
        counted = [each for each in found if each and (self.strict or not each.doubtful)]
        return sorted(counted, key=lambda each: (each.doubtful, isinstance(each.expected, Unknown)))

    def fits(self, match: Match, attempt: Attempt) -> bool:
        """Whether this is the step's call, whatever became of it."""
        return any(option.tool == attempt.tool and not self.faults_in(option, attempt) for option in match.options)

    def _weigh(self, found: ArgumentMismatch, attempt: Attempt) -> ArgumentMismatch | None:
        if isinstance(found.expected, Unknown):
            guessed = not self.trace.knew(words(found.actual) - found.expected.fixed, attempt)
            return replace(found, doubtful=found.doubtful and not guessed)
        if len(found.path) == 1 and None in (found.expected, found.actual):
            default = self._default(attempt.tool, str(found.path[0]))
            if default is not None and default in (found.expected, found.actual):
                return None
        return found

    def _default(self, tool: str, name: str) -> Any:
        schema = self.tools[tool].input_schema if tool in self.tools else None
        for key in ("properties", name, "default"):
            schema = schema.get(key) if isinstance(schema, dict) else None
        return schema

    def _real_names(self, wanted: Wanted, attempt: Attempt) -> dict[str, Any]:
        """A call that was never forwarded may use a condition's names for parameters; those are told by value."""
        if attempt.call.forwarded is not None:
            return attempt.args
        missing = {meaning(value): key for key, value in wanted.args.items() if key not in attempt.args}
        return {
            key if key in wanted.args else missing.get(meaning(value), key): value
            for key, value in attempt.args.items()
        }
