"""The time horizon: how long a task, in a person's minutes, an agent completes half the time, and 80% of it."""

import math
import random
from collections.abc import Mapping, Sequence

from toolproof.records.trace import Record
from toolproof.stats.intervals import Interval, Score
from toolproof.stats.trials import grouped

FEWEST_SCENARIOS = 8
RESAMPLES = 400
LEVELS = (0.5, 0.8)

Point = tuple[float, float]
"""A scenario's log2 minutes and its pass rate."""
Curve = tuple[float, float]
"""The intercept and the slope of the log odds of passing."""


class Estimate(Record):
    """The task length at one rate of success, or why there is none."""

    success: float
    minutes: float | None = None
    interval: Interval | None = None
    reason: str | None = None


class Horizon(Record):
    """The time horizons of one agent under one condition."""

    agent: str
    condition: str
    scenarios: int
    """Those with `human_minutes` and a graded trial."""
    estimates: list[Estimate]


def estimate_horizons(scores: Mapping[str, Score], minutes: Mapping[str, float], seed: int) -> list[Estimate]:
    """Estimates the task lengths at which the agent succeeds 50% and 80% of the time.

    A logistic fit on log minutes, each scenario weighing the same; the interval is from resampling scenarios.
    """
    points = sorted((math.log2(minutes[name]), score.rate) for name, score in scores.items())
    reason = _obstacle(points)
    curve = None if reason else _fit(points, (0, 0))
    if curve is None or curve[1] >= 0:
        return [Estimate(success=level, reason=reason or "success does not fall with task length") for level in LEVELS]
    generator = random.Random(seed)
    resampled = [_fit(generator.choices(points, k=len(points)), curve) for _ in range(RESAMPLES)]
    return [_estimate(level, curve, resampled, (points[0][0], points[-1][0])) for level in LEVELS]


def _obstacle(points: Sequence[Point]) -> str | None:
    if len(points) < FEWEST_SCENARIOS:
        return f"it takes {FEWEST_SCENARIOS} graded scenarios with human_minutes, and there are {len(points)}"
    if points[-1][0] - points[0][0] < 2:
        return "the longest task is less than four times the shortest"
    if (rates := {rate for _, rate in points}) in ({0}, {1}):
        return f"every trial {'passed' if 1 in rates else 'failed'}"
    return None


def _estimate(level: float, curve: Curve, resampled: Sequence[Curve], measured: Interval) -> Estimate:
    length = _crossing(curve, level)
    if not measured[0] <= length <= measured[1]:
        side = "below the shortest" if length < measured[0] else "beyond the longest"
        return Estimate(success=level, reason=f"it lies {side} task")
    lengths = sorted(_crossing(other, level) for other in resampled)
    tail = len(lengths) // 40
    low, high = lengths[tail], lengths[-1 - tail]
    if low < measured[0] - 10 or high > measured[1] + 10:
        return Estimate(success=level, reason="success falls too unevenly with task length to bound it")
    return Estimate(success=level, minutes=2**length, interval=(2**low, 2**high))


def _crossing(curve: Curve, level: float) -> float:
    """Returns the log2 minutes at which the fitted curve crosses a rate.

    A curve that doesn't fall crosses at no finite length.
    """
    rise = math.log(level / (1 - level)) - curve[0]
    return rise / curve[1] if curve[1] < 0 else math.copysign(math.inf, -rise)


def _fit(points: Sequence[Point], start: Curve) -> Curve:
    """Fits the logistic curve by Newton's method, in bounded steps.

    A slight ridge keeps the fit finite when length separates the outcomes.
    """
    ridge = 1e-3
    lengths = grouped(points, lambda point: point[0])
    rows = [(x, len(alike), sum(rate for _, rate in alike)) for x, alike in lengths.items()]
    a, b = start
    for _ in range(100):
        ga, gb, haa, hab, hbb = 0.0, -ridge * b, ridge, 0.0, ridge
        for x, count, passes in rows:
            chance = (1 + math.tanh((a + b * x) / 2)) / 2
            miss, weight = passes - count * chance, count * chance * (1 - chance)
            ga, gb, haa, hab, hbb = ga + miss, gb + miss * x, haa + weight, hab + weight * x, hbb + weight * x * x
        determinant = haa * hbb - hab**2
        da, db = (hbb * ga - hab * gb) / determinant, (haa * gb - hab * ga) / determinant
        reach = max(abs(da + db * min(lengths)), abs(da + db * max(lengths)))
        a, b = a + da / max(1, reach / 3), b + db / max(1, reach / 3)
        if reach < 1e-4:
            break
    return a, b
