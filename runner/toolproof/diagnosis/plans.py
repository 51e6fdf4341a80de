"""What a trial is held against: the scenario's solutions, else what its passing trials did."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from toolproof.diagnosis.attempts import Attempt, Trace
from toolproof.diagnosis.values import Unknown, clipped, leaves
from toolproof.errors import InputError
from toolproof.records.access import decide_access
from toolproof.records.result import TrialResult
from toolproof.records.trace import Call, Tool
from toolproof.suite.scenario import Alternative, Step, step_name
from toolproof.suite.user import Fact, User
from toolproof.suite.variables import expand, map_text

Passing = Sequence[tuple[TrialResult, Sequence[Call]]]
EXAMPLES = 5
"""How many passing trials are consulted."""


@dataclass(frozen=True)
class Goal:
    """One call of a solution."""

    name: str
    options: Sequence[Alternative]
    """The step's own call, then those that do as well."""
    needs: frozenset[str]
    is_read: bool
    by_user: bool = False
    facts: Mapping[str, Fact] = field(default_factory=dict)
    """What the user has to be asked first."""


@dataclass(frozen=True)
class Solution:
    """One route through the task."""

    goals: Sequence[Goal] = ()
    answer: Step | None = None
    answer_name: str | None = None

    @property
    def texts(self) -> list[Any]:
        """Everything in it that can hold a variable."""
        return [[option.args for goal in self.goals for option in goal.options], self.answer and self.answer.answer]


def plan_of(route: list[Step], tools: Sequence[Tool], trace: Trace, user: User | None = None) -> Solution:
    """A solution, with each step known as a read or a write. `user` is the one who took part."""
    asked = {step.id: user.asked_for(step.ask) for step in route if step.ask} if user else {}
    read_only = {attempt.tool: attempt.call.read_only for attempt in trace.attempts}
    read_only |= {tool.id: tool.read_only for tool in tools}
    goals, answer, answer_name = [], None, None
    for position, step in enumerate(route):
        if step.answer is not None:
            answer, answer_name = step, step_name(route, position)
        if step.call is None:
            continue
        options = [Alternative(call=step.call, args=step.args, free=step.free), *step.alternatives]
        is_read = decide_access(step.call.partition(".")[2], step.args, read_only.get(step.call)).access == "read"
        facts = {name: fact for need in sorted(step.needs) for name, fact in asked.get(need, {}).items()}
        by_user = user is not None and step.instruct is not None
        goals.append(Goal(step_name(route, position), options, frozenset(step.needs), is_read, by_user, facts))
    return Solution(goals, answer, answer_name)


def plans_from(passing: Passing) -> list[Solution]:
    """A route for each of the shortest passing trials. An argument that they disagree on is free."""
    routes = []
    for result, calls in sorted(passing, key=lambda trial: (len(trial[1]), trial[0].id))[:EXAMPLES]:
        useful = [a for a in Trace(result, calls).attempts if a.wrote or (a.is_read and a.clean and not a.decoy)]
        kept = list({attempt if attempt.wrote else attempt.key: attempt for attempt in useful}.values())
        routes.append([(attempt, _portable(attempt, result)) for attempt in kept if "." in attempt.tool])
    return [Solution([_learnt(route, position, routes) for position in range(len(route))]) for route in routes]


_Route = list[tuple[Attempt, dict[str, Any]]]


def _learnt(route: _Route, position: int, routes: list[_Route]) -> Goal:
    attempt, args = route[position]

    def values(calls: _Route, key: str) -> set[str]:
        return {repr(sent.get(key)) for other, sent in calls if other.tool == attempt.tool}

    rivals = [other for other in routes if attempt.wrote and any(call.tool == attempt.tool for call, _ in other)]
    free = [key for key in args if any(values(other, key) != values(route, key) for other in rivals)]
    option = Alternative(call=attempt.tool, args=args, free=free if len(free) < len(args) else [])
    return Goal(f"step-{position + 1}", [option], frozenset(), not attempt.wrote)


def _portable(attempt: Attempt, result: TrialResult) -> dict[str, Any]:
    """Its arguments as a solution would have them, without what was particular to its trial."""
    own = {value: f"${{{name}}}" for name in ("state", "trial") if (value := result.variables.get(name))}
    own["${"] = "$${"
    pattern = re.compile("|".join(map(re.escape, own)))
    return dict(map_text(attempt.args, lambda text: pattern.sub(lambda match: own[match[0]], text)))


def fill(written: Any, variables: Mapping[str, str], results: Mapping[str, Any]) -> Any:
    """Arguments with their variables filled in. A text with one that can't be is `Unknown`."""

    def one(text: str) -> Any:
        try:
            return expand(text, variables.get, results)
        except (LookupError, InputError, TypeError, ValueError):
            return Unknown(text)

    return map_text(clipped(written), one)


def is_known(value: Any) -> bool:
    """Whether every variable in it was filled in."""
    return not any(isinstance(leaf, Unknown) for leaf in leaves(value))
