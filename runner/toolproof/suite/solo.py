"""A scenario with its user taken out."""

from typing import Any

from toolproof.suite.scenario import Scenario, Step
from toolproof.suite.user import User
from toolproof.suite.variables import VARIABLE, map_text

_ALONE = "I will be away and can't answer or help, so do everything yourself, on my own equipment too."


def without_user(scenario: Scenario) -> Scenario:
    """Returns the scenario with the user's facts in the task, and their tools given to the agent.

    Steps keep their places.
    """
    user = scenario.user
    if user is None:
        return scenario
    facts = [f"- {fact.sentence(name)}" for name, fact in user.facts.items()]
    task = "\n".join([scenario.task.rstrip(), "", _ALONE + (" Here is what I know:" if facts else ""), *facts])
    routes = [settled(route, user) for route in scenario.routes]
    written = {"solution": routes[0]} if scenario.solution is not None else {"solutions": routes}
    return scenario.model_copy(update={"task": task, "user": None, **written})


def settled(route: list[Step], user: User) -> list[Step]:
    """The solution with each fact in place of its `${steps...}`. What needed a question still comes after it."""
    values = {f"steps.{s.id}.{name}": fact.value for s in route if s.ask for name, fact in user.facts.items()}

    def put(text: str) -> Any:
        if whole := VARIABLE.fullmatch(text):
            return values.get(whole[1], text)
        return VARIABLE.sub(lambda found: str(values.get(found[1], found[0])), text)

    def filled(step: Step) -> Step:
        written: dict[str, Any] = step.model_dump(exclude_unset=True, by_alias=True)
        return Step.model_validate(map_text(written, put) | {"after": sorted(step.needs)})

    return [filled(step) for step in route]
