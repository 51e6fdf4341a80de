"""95% intervals for a pass rate, and for the difference of two."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache
from statistics import NormalDist, fmean
from typing import NamedTuple

Interval = tuple[float, float]
Z = NormalDist().inv_cdf(0.975)


class Score(NamedTuple):
    """The graded trials of one scenario."""

    passed: int
    graded: int

    @property
    def rate(self) -> float:
        """The share that passed."""
        return self.passed / self.graded


Pair = tuple[Score, Score]
"""One scenario before and after a change."""


def total(scores: Sequence[Score]) -> Score:
    """Adds scores together."""
    return Score(sum(score.passed for score in scores), sum(score.graded for score in scores))


def wilson(rate: float, size: float, quantile: float = Z) -> Interval:
    """Wilson's score interval."""
    spread = quantile**2 / size
    centre = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return (centre - half if rate > 0 else 0.0, centre + half if rate < 1 else 1.0)


def task_interval(scenarios: Sequence[Score]) -> Interval | None:
    """Returns the 95% interval of the pass rate on tasks like these.

    It is Wilson's, at the number of independent trials that the clustered ones are worth.
    """
    count = len(scenarios)
    if count < 2:
        return None
    overall = total(scenarios)
    rate = overall.rate
    squares = sum((score.passed - rate * score.graded) ** 2 for score in scenarios)
    variance = count / (count - 1) * squares / overall.graded**2
    if rate in (0, 1):
        # Nothing shows how alike a scenario's trials are, so each scenario counts once.
        size = float(count)
    else:
        size = min(overall.graded, rate * (1 - rate) / variance) if variance else overall.graded
    return wilson(rate, size, t_quantile(count - 1))


def mean_difference(pairs: Sequence[Pair]) -> float:
    """Returns the rate after less the rate before, each scenario weighing the same."""
    return fmean(after.rate - before.rate for before, after in pairs)


def difference_interval(pairs: Sequence[Pair]) -> Interval:
    """Returns the 95% interval of `mean_difference` on just these scenarios.

    Each side shares out one more pass and failure (Agresti-Caffo).
    """
    share = 1 / len(pairs)

    def smoothed(score: Score) -> float:
        return (score.passed + share) / (score.graded + 2 * share)

    def variance(score: Score) -> float:
        return smoothed(score) * (1 - smoothed(score)) / (score.graded - 1) if score.graded > 1 else 0.25

    centre = fmean(smoothed(after) - smoothed(before) for before, after in pairs)
    half = Z * share * math.sqrt(sum(variance(before) + variance(after) for before, after in pairs))
    seen = mean_difference(pairs)
    return (max(-1.0, min(seen, centre - half)), min(1.0, max(seen, centre + half)))


def task_difference_interval(pairs: Sequence[Pair], clusters: Sequence[Hashable] = ()) -> Interval | None:
    """Returns the 95% interval of `mean_difference` on tasks like these.

    It is the paired t interval over scenarios, and never narrower than `difference_interval`. Pairs with the same
    entry in `clusters` are not taken to be independent.
    """
    count = len(set(clusters)) or len(pairs)
    if count < 2:
        return None
    centre, (low, high) = mean_difference(pairs), difference_interval(pairs)
    residuals: dict[Hashable, float] = defaultdict(float)
    for cluster, (before, after) in zip(clusters or range(count), pairs, strict=True):
        residuals[cluster] += after.rate - before.rate - centre
    half = t_quantile(count - 1) * math.sqrt(count / (count - 1)) * math.hypot(*residuals.values()) / len(pairs)
    return (max(-1.0, min(low, centre - half)), min(1.0, max(high, centre + half)))


def percentile(values: Sequence[float], share: float) -> float:
    """Returns a percentile, interpolated linearly between the two nearest ranks."""
    ordered = sorted(values)
    rank = share * (len(ordered) - 1)
    below, above = ordered[math.floor(rank)], ordered[math.ceil(rank)]
    return below + (above - below) * (rank % 1)


@cache
def t_quantile(freedom: int) -> float:
    """The 97.5% point of Student's t."""
    low, high = Z, 13.0
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if _t_within(middle, freedom) < 0.95 else (low, middle)
    return high


def _t_within(t: float, freedom: int) -> float:
    """P(|T| < t), by the finite series that whole degrees of freedom have."""
    angle = math.atan(t / math.sqrt(freedom))
    odd = freedom % 2
    term, series = math.cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * series) * 2 / math.pi if odd else math.sin(angle) * series
