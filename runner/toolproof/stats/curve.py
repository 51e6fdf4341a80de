"""The score of generated families as a curve: the pass rate and the cost of a pass against the size of the task."""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal

from toolproof.records.result import TrialResult
from toolproof.records.trace import Record
from toolproof.stats.intervals import Interval, Score, task_interval, total
from toolproof.stats.summary import Spend, summarise
from toolproof.stats.trials import Families, cluster_of, graded, grouped, scores_by
from toolproof.suite.scenario import Scenario

RESAMPLES = 400

BySize = Mapping[int, Score]


class CurvePoint(Record):
    """The graded trials of one size."""

    size: int
    families: int
    passed: int
    graded: int
    rate: float
    interval: Interval | None
    """With each family as one cluster; None below two families."""
    per_completed: Spend
    """What was spent, failed attempts included, for each trial that passed."""
    call_ratio: float | None
    """The calls of the trials that passed, over those of their solutions."""


class HalfSize(Record):
    """The size at which the pass rate falls to one half."""

    size: float | None = None
    reason: Literal["beyond the largest tried", "below the smallest tried"] | None = None
    """Why there is no size."""
    interval: tuple[float | None, float | None] | None = None
    """From resampling families and their trials. An end that lies outside the sizes tried is None."""


class Curve(Record):
    """One agent under one condition."""

    agent: str
    condition: str
    points: list[CurvePoint]
    half: HalfSize


def curves(
    results: Sequence[TrialResult], scenarios: Mapping[str, Scenario], families: Families, seed: int
) -> list[Curve]:
    """Returns a curve for each agent and condition that has a graded trial of a scenario with a size."""
    sizes = {name: scenario.size for name, scenario in scenarios.items() if scenario.size}
    sized = [result for result in graded(results) if result.scenario in sizes]
    found = []
    for (agent, condition), members in grouped(sized, lambda result: (result.agent, result.condition)).items():
        by_size = grouped(members, lambda result: sizes[result.scenario])
        by_family = grouped(members, lambda result: cluster_of(result.scenario, families))
        scores = [scores_by(by_family[name], lambda result: sizes[result.scenario]) for name in sorted(by_family)]
        points = [_point(size, by_size[size], scenarios, families) for size in sorted(by_size)]
        found.append(Curve(agent=agent, condition=condition, points=points, half=half_size(scores, seed)))
    return found


def _point(
    size: int, results: Sequence[TrialResult], scenarios: Mapping[str, Scenario], families: Families
) -> CurvePoint:
    scores = list(scores_by(results, lambda result: cluster_of(result.scenario, families)).values())
    solved = [result for result in results if result.outcome == "passed" and scenarios[result.scenario].routes]
    needed = sum(step.answer is None for result in solved for step in scenarios[result.scenario].routes[0])
    score = total(scores)
    return CurvePoint(
        size=size,
        families=len(scores),
        passed=score.passed,
        graded=score.graded,
        rate=score.rate,
        interval=task_interval(scores),
        per_completed=summarise(results, len(results)).per_completed,
        call_ratio=sum(result.calls for result in solved) / needed if needed else None,
    )


def half_size(families: Sequence[BySize], seed: int) -> HalfSize:
    """Estimates where the rate falls to one half, with an interval if there are several families."""
    size = _crossing(families)
    if not 0 < size < math.inf:
        return HalfSize(reason="beyond the largest tried" if size else "below the smallest tried")
    if len(families) < 2:
        return HalfSize(size=size)
    dice = random.Random(seed)
    resampled = sorted(_crossing(_resampled(families, dice)) for _ in range(RESAMPLES))
    low, high = min(resampled[RESAMPLES // 40], size), max(resampled[-1 - RESAMPLES // 40], size)
    if low == high:
        # Every trial of a size ended alike, so all that is known is between which sizes the fall lies.
        tried = {size for family in families for size in family}
        low = max((each for each in tried if each < size), default=0)
        high = min((each for each in tried if each > size), default=math.inf)
    return HalfSize(size=size, interval=(low or None, high if high < math.inf else None))


def _resampled(families: Sequence[BySize], dice: random.Random) -> list[BySize]:
    """Draws as many families again, and then each one's trials."""

    def redrawn(score: Score) -> Score:
        return Score(sum(dice.random() < score.rate for _ in range(score.graded)), score.graded)

    drawn = dice.choices(families, k=len(families))
    return [{size: redrawn(score) for size, score in sorted(family.items())} for family in drawn]


def _crossing(families: Sequence[BySize]) -> float:
    """Returns the size at which the rate reaches one half, on a log scale: 0 or infinity if no size tried shows it."""
    sizes = sorted({size for family in families for size in family})
    rates = _never_rising([total([family[size] for family in families if size in family]) for size in sizes])
    if rates[0] <= 0.5:
        return sizes[0] if rates[0] == 0.5 else 0
    for (small, above), (large, below) in pairwise(zip(sizes, rates, strict=True)):
        if below <= 0.5:
            return small * math.pow(large / small, (above - 0.5) / (above - below))
    return math.inf


def _never_rising(scores: Sequence[Score]) -> list[float]:
    """Returns the rates, with neighbours pooled wherever a larger size did better, so that they cross a level once."""
    pools: list[list[Score]] = []
    for score in scores:
        pools.append([score])
        while len(pools) > 1 and total(pools[-1]).rate > total(pools[-2]).rate:
            pools[-2:] = [pools[-2] + pools[-1]]
    return [total(pool).rate for pool in pools for _ in pool]
