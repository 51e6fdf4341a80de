"""What there is to go on in deciding whose failure a trial is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from toolproof.records.result import TrialResult
from toolproof.records.trace import Call, Event, Note, calls_in, operations
from toolproof.running.solution_calls import SolutionCalls
from toolproof.suite.scenario import Scenario


@dataclass(frozen=True)
class Evidence:
    """A trial's stored data, with its checks judged and its outcome still open."""

    result: TrialResult
    events: Sequence[Event]
    scenario: Scenario
    excuses_rejections: bool = True
    """Whether a rejected right call is an obstacle. It is none where the servers and the solution are on trial."""

    @cached_property
    def calls(self) -> list[Call]:
        """The calls in the order they were made, with those that a user made for the agent."""
        return operations(calls_in(self.events))

    @cached_property
    def notes(self) -> list[Note]:
        """The notes of the trace."""
        return [event for event in self.events if isinstance(event, Note)]

    @cached_property
    def solutions(self) -> list[SolutionCalls]:
        """The calls beside each solution; beside an empty one if the scenario has none."""
        routes = self.scenario.routes or [[]]
        return [SolutionCalls.match(route, self.calls, self.result.variables) for route in routes]

    @cached_property
    def solution_tools(self) -> set[str]:
        """The `server.tool` of each call that some solution makes, or allows."""
        steps = [step for route in self.scenario.routes for step in route if step.call]
        return {tool for step in steps for tool in step.tools}
