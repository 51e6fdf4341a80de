"""What each condition does to an agent, scenario by scenario."""

from collections.abc import Sequence
from typing import Literal

from toolproof.records.result import TrialResult
from toolproof.records.trace import Record
from toolproof.stats.intervals import Interval, difference_interval, mean_difference, task_difference_interval
from toolproof.stats.trials import grouped, scores_by


class ConditionEffect(Record):
    """One agent under one condition, less the same agent under the run's first condition."""

    agent: str
    condition: str
    against: str
    scenarios: int
    """Those graded under both."""
    difference: float
    interval: Interval
    task_interval: Interval | None
    verdict: Literal["helped", "hurt", "unclear"]
    """By whether `interval` leaves out zero."""


def effects(results: Sequence[TrialResult], agents: Sequence[str], conditions: Sequence[str]) -> list[ConditionEffect]:
    """Returns each condition's effect on each agent.

    A condition that shares no graded scenario with the first has none.
    """
    arms = grouped(results, lambda result: (result.agent, result.condition))
    scores = {arm: scores_by(members, lambda result: result.scenario) for arm, members in arms.items()}
    found = []
    for agent in agents:
        for condition in conditions[1:]:
            before, after = scores.get((agent, conditions[0]), {}), scores.get((agent, condition), {})
            if pairs := [(before[scenario], after[scenario]) for scenario in before if scenario in after]:
                low, high = difference_interval(pairs)
                effect = ConditionEffect(
                    agent=agent,
                    condition=condition,
                    against=conditions[0],
                    scenarios=len(pairs),
                    difference=mean_difference(pairs),
                    interval=(low, high),
                    task_interval=task_difference_interval(pairs),
                    verdict="helped" if low > 0 else "hurt" if high < 0 else "unclear",
                )
                found.append(effect)
    return found
