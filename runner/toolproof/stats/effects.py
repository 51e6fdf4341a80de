"""Paired differences within a run: between conditions, and between agents."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal

from toolproof.records.result import TrialResult
from toolproof.records.trace import Record
from toolproof.stats.intervals import Interval, Pair, difference_interval, mean_difference, task_difference_interval
from toolproof.stats.regression import OVERALL_ALPHA, drop_p
from toolproof.stats.trials import Families, cluster_of, grouped, scores_by

ArmName = tuple[str, str]
"""An agent and a condition."""


class PairedDifference(Record):
    """The pass rate of one agent under one condition, less that of another arm, scenario by scenario."""

    agent: str
    condition: str
    against: str
    """The other condition, or the other agent."""
    scenarios: int
    """Those graded in both."""
    difference: float
    interval: Interval
    task_interval: Interval | None


class ConditionEffect(PairedDifference):
    """One agent under one condition, less the same agent under the run's first condition."""

    verdict: Literal["helped", "hurt", "unclear"]
    """By whether `interval` leaves out zero."""


class AgentDifference(PairedDifference):
    """One agent, less an agent that the run names before it, under the same condition."""

    p: float
    """Of the exact test that `toolproof compare` makes, in the direction of the difference."""
    verdict: Literal["better", "worse", "unclear"]
    """By `p`, at the level of `toolproof compare`, which is shared among the conditions of these two agents."""


def effects(
    results: Sequence[TrialResult], agents: Sequence[str], conditions: Sequence[str], families: Families
) -> list[ConditionEffect]:
    """Returns each condition's effect on each agent.

    A condition that shares no graded scenario with the first has none.
    """
    wanted = [((agent, conditions[0]), (agent, condition)) for agent in agents for condition in conditions[1:]]
    found = []
    for (_, against), arm, pairs in _paired(results, wanted):
        measured = _measured(arm, against, pairs, families)
        low, high = measured.interval
        found.append(
            ConditionEffect(**dict(measured), verdict="helped" if low > 0 else "hurt" if high < 0 else "unclear")
        )
    return found


def agent_differences(
    results: Sequence[TrialResult], agents: Sequence[str], conditions: Sequence[str], families: Families
) -> list[AgentDifference]:
    """Returns the difference between each two agents under each condition, if they share a graded scenario."""
    wanted = [((one, under), (other, under)) for under in conditions for one, other in combinations(agents, 2)]
    paired = list(_paired(results, wanted))
    tests = Counter((first[0], second[0]) for first, second, _ in paired)
    found = []
    for (against, _), arm, pairs in paired:
        measured = _measured(arm, against, pairs, families)
        ahead = measured.difference > 0
        p = drop_p([(after, before) if ahead else (before, after) for before, after in pairs.values()])
        clear = p <= OVERALL_ALPHA / tests[against, arm[0]]
        found.append(
            AgentDifference(**dict(measured), p=p, verdict="unclear" if not clear else "better" if ahead else "worse")
        )
    return found


def _paired(
    results: Sequence[TrialResult], wanted: Sequence[tuple[ArmName, ArmName]]
) -> Iterator[tuple[ArmName, ArmName, dict[str, Pair]]]:
    """Yields each wanted two arms with their scores on the scenarios graded in both, if there are any."""
    arms = grouped(results, lambda result: (result.agent, result.condition))
    scores = {arm: scores_by(members, lambda result: result.scenario) for arm, members in arms.items()}
    for first, second in wanted:
        before, after = scores.get(first, {}), scores.get(second, {})
        if pairs := {scenario: (before[scenario], after[scenario]) for scenario in before if scenario in after}:
            yield first, second, pairs


def _measured(arm: ArmName, against: str, by_scenario: dict[str, Pair], families: Families) -> PairedDifference:
    pairs = list(by_scenario.values())
    return PairedDifference(
        agent=arm[0],
        condition=arm[1],
        against=against,
        scenarios=len(pairs),
        difference=mean_difference(pairs),
        interval=difference_interval(pairs),
        task_interval=task_difference_interval(pairs, [cluster_of(name, families) for name in by_scenario]),
    )
