"""One trial, from its trace to its tag."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from toolproof.diagnosis.attempts import Trace
from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.effects import StepEffects
from toolproof.diagnosis.flags import flags
from toolproof.diagnosis.friction import friction
from toolproof.diagnosis.matching import match_exactly, match_steps
from toolproof.diagnosis.plans import EXAMPLES, Passing, Solution, fill, plan_of, plans_from
from toolproof.diagnosis.responses import responses
from toolproof.diagnosis.rules import answer, explain, harbor, trace_alone, unexplained
from toolproof.diagnosis.values import clipped
from toolproof.records.result import Finding, Observed, Review, StepMatch, TrialResult
from toolproof.records.trace import Event, Tool
from toolproof.suite.scenario import Scenario
from toolproof.suite.solo import without_user
from toolproof.suite.user import USER, User


def diagnose(
    result: TrialResult,
    scenario: Scenario | None,
    events: Sequence[Event],
    tools: Sequence[Tool],
    observed: Sequence[Observed] = (),
    passing: Passing = (),
) -> TrialResult:
    """The result with its `review` and, if it failed, its one `diagnosis`. An error gets neither.

    `scenario` has its variables as written. `observed` is in the order of `result.checks`. `passing` holds passing
    trials of the same scenario with their calls: they stand in for a missing solution, and show what look-ups return.
    """
    if result.outcome == "error":
        return result.model_copy(update={"diagnosis": None, "review": Review()})
    trace = Trace(result, events)
    blank = Case(
        result, trace, StepEffects(result, observed, trace.state), {tool.id: tool for tool in tools}, Solution()
    )
    passing = passing if result.outcome == "failed" else ()
    in_terminal = scenario is not None and scenario.provider == "harbor"
    solutions = _solutions(scenario, result, tools, trace) if scenario and not in_terminal else []
    plans = solutions or plans_from(() if in_terminal else passing)
    case = min((_lay_out(blank, plan, passing) for plan in plans), key=_misfit, default=blank)
    found: list[Finding] = []
    if result.outcome == "failed":
        unguided = harbor.find if in_terminal else trace_alone.find
        case, found = _findings(case, passing) if plans else (case, unguided(case))
        found = found or [answer.find(case) or unexplained.find(case)]
        found = [each if solutions else each.model_copy(update={"weak": True}) for each in found]
    review = Review(
        also=found[1:],
        steps=[_step_match(match) for match in case.matches.values()],
        friction=list(friction(case, {each.call for each in found})),
        flags=flags(case, events),
        responses=responses(case),
    )
    return result.model_copy(update={"diagnosis": found[0] if found else None, "review": review})


def _solutions(scenario: Scenario, result: TrialResult, tools: Sequence[Tool], trace: Trace) -> list[Solution]:
    """A scenario's user took no part under `solo`."""
    user = scenario.user if USER in result.servers else None
    if user is not None:
        user = User.model_validate(fill(user.model_dump(exclude_unset=True), result.variables, {}))
    return [plan_of(route, tools, trace, user) for route in without_user(scenario).routes]


def _findings(case: Case, passing: Passing) -> tuple[Case, list[Finding]]:
    """When the state is wrong and no plain mistake shows, the doubtful ones count too."""
    found = explain(case)
    if found or case.effects.state_right or (case.effects.wrong_answers and not case.effects.unmet):
        return case, found
    strict = _lay_out(replace(case, strict=True), case.plan, passing)
    found = explain(strict)
    return (strict if found else case), found


def _lay_out(blank: Case, plan: Solution, passing: Passing) -> Case:
    return match_steps(replace(blank, plan=plan, matches={}, taken=set(), results=_looked_up(blank, plan, passing)))


def _looked_up(blank: Case, plan: Solution, passing: Passing) -> dict[str, Any]:
    """What passing trials got from the reads that come before any write, and so are the same in every trial."""
    known: dict[str, Any] = {}
    first_write = next((at for at, goal in enumerate(plan.goals) if not goal.is_read), len(plan.goals))
    for result, calls in passing[:EXAMPLES]:
        reads = Solution(plan.goals[:first_write])
        other = Case(result, Trace(result, calls), blank.effects, blank.tools, reads)
        match_exactly(other)
        state = other.trace.state
        known = {name: value for name, value in other.results.items() if not state or state not in repr(value)} | known
    return known


def _misfit(case: Case) -> tuple[int, ...]:
    """Lower for the route that the agent more nearly took."""
    matches = case.matches.values()
    strays = sum(attempt.wrote for attempt in case.spare())
    writes = [match for match in matches if not match.goal.is_read]
    tried = sum(match.right_tool is not None for match in writes)
    met = sum(match.met and match.attempt is not None for match in matches)
    return strays - tried, sum(not match.met for match in writes), -met, sum(not match.right_tool for match in matches)


def _step_match(match: Match) -> StepMatch:
    attempt, wanted = match.attempt, match.wanted
    return StepMatch(
        step=match.goal.name,
        tool=wanted.tool,
        args=clipped(wanted.args),
        call=attempt.index if attempt else None,
        used=attempt.tool if attempt else None,
        met=match.met,
    )
