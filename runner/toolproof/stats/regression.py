"""The regression gate: exact tests on paired scenarios, and the drop that they could have seen."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import NormalDist, fmean
from typing import Literal

from toolproof.stats.intervals import Pair

OVERALL_ALPHA = 0.04
SCENARIO_ALPHA = 0.01
"""Shared among the scenarios. With `OVERALL_ALPHA` it bounds false alarms at 5%."""
POWER = 0.8
MUST_SEE = 0.2
_NEGLIGIBLE = 1e-15

Verdict = Literal["regression", "no_regression", "inconclusive"]


@dataclass(frozen=True)
class Decision:
    """The gate's answer on one set of paired scenarios."""

    verdict: Verdict
    p: float
    scenario_p: list[float]
    collapsed: list[bool]
    """Whether each scenario raises the alarm by itself."""
    detectable_drop: float | None
    """The smallest drop caught four times in five. None if even a fall to zero would not be."""


def decide(pairs: Sequence[Pair], tests: int = 1) -> Decision:
    """Tests whether the pass rate dropped. The false-alarm rate is shared among `tests` such decisions."""
    p, scenario_p = drop_p(pairs), [drop_p([pair]) for pair in pairs]
    collapsed = [one <= SCENARIO_ALPHA / tests / len(pairs) for one in scenario_p]
    drop = detectable_drop(pairs, OVERALL_ALPHA / tests)
    quiet: Verdict = "no_regression" if drop is not None and drop <= MUST_SEE else "inconclusive"
    verdict: Verdict = "regression" if p <= OVERALL_ALPHA / tests or any(collapsed) else quiet
    return Decision(verdict, p, scenario_p, collapsed, drop)


def decide_without_chance(pairs: Sequence[Pair], tests: int = 1) -> Decision:
    """Decides for an agent that does the same in every trial, so that one failure where all passed is a regression.

    If some scenario's base had both outcomes, chance comes from elsewhere, and it is left to the tests.
    """
    tested = decide(pairs, tests)
    fell = [before.rate == 1 and after.rate < 1 for before, after in pairs]
    collapsed = [one or other for one, other in zip(fell, tested.collapsed, strict=True)]
    is_steady = all(before.rate in (0, 1) for before, _ in pairs) and any(before.rate for before, _ in pairs)
    verdict = "regression" if any(collapsed) else "no_regression" if is_steady else tested.verdict
    return replace(tested, verdict=verdict, collapsed=collapsed)


def drop_p(pairs: Sequence[Pair]) -> float:
    """The chance of so few passes after, were each scenario's passes dealt out at random. Fisher's, for one."""
    least, chances = 0, [1.0]
    for before, after in pairs:
        first, added = _hypergeometric(before.graded, after.graded, before.passed + after.passed)
        merged, width = [0.0] * (len(chances) + len(added) - 1), len(chances)
        for at, weight in enumerate(added):
            merged[at : at + width] = [a + weight * b for a, b in zip(merged[at : at + width], chances, strict=True)]
        least, chances = _trimmed(least + first, merged)
    seen = sum(after.passed for _, after in pairs)
    return min(1.0, max(_NEGLIGIBLE, sum(chances[: max(0, seen - least + 1)])))


@lru_cache(maxsize=4096)
def _hypergeometric(before: int, after: int, passes: int) -> tuple[int, list[float]]:
    def log_ways(n: int, k: int) -> float:
        return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)

    possible, whole = range(max(0, passes - before), min(after, passes) + 1), log_ways(before + after, passes)
    return _trimmed(
        possible[0], [math.exp(log_ways(after, k) + log_ways(before, passes - k) - whole) for k in possible]
    )


def _trimmed(least: int, chances: list[float]) -> tuple[int, list[float]]:
    start = next(at for at, chance in enumerate(chances) if chance > _NEGLIGIBLE)
    end = next(at for at in range(len(chances), 0, -1) if chances[at - 1] > _NEGLIGIBLE)
    return least + start, chances[start:end]


def detectable_drop(pairs: Sequence[Pair], alpha: float) -> float | None:
    """Returns the smallest drop in the pass rate that the test would probably detect.

    It is a normal approximation, for a drop that takes the same share of every scenario's base rate.
    """
    mean = fmean(before.rate for before, _ in pairs)
    repeated = [c * (n - c) / (n * (n - 1)) for (c, n), _ in pairs if n > 1]
    noise = min(fmean(repeated) if repeated else 1, mean * (1 - mean))
    sizes = Counter((before.graded, after.graded) for before, after in pairs)
    drops = (point / 100 for point in range(1, math.floor(mean * 100) + 1))
    return next((drop for drop in drops if _power(sizes, mean, noise, drop, alpha) >= POWER), None)


def _power(sizes: Counter[tuple[int, int]], mean: float, noise: float, drop: float, alpha: float) -> float:
    """Returns the chance that the test detects a drop.

    Over scenarios with base rates p, `mean` is E[p] and `noise` is E[p(1-p)].
    """
    kept, square = 1 - drop / mean, mean - noise
    noise_after, unlike = kept * mean - kept**2 * square, mean + kept * mean - 2 * kept * square
    shift = variance = null_variance = 0.0
    for (n, m), count in sizes.items():
        weight = n * m / (n + m)
        shift += count * weight * drop
        variance += count * weight**2 * (noise / n + noise_after / m)
        mixed = n * (n - 1) * noise + m * (m - 1) * noise_after + n * m * unlike
        null_variance += count * weight * mixed / ((n + m) * (n + m - 1))
    normal = NormalDist()
    margin = shift - 0.5 - normal.inv_cdf(1 - alpha) * math.sqrt(null_variance)
    return normal.cdf(margin / math.sqrt(max(variance, 1e-12)))
