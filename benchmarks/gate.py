"""A seeded simulation of the regression gate and of the intervals. Run: python benchmarks/gate.py [REPEATS]"""

import random
import sys
from collections.abc import Sequence
from statistics import fmean

from toolproof.stats.intervals import Score, difference_interval, task_interval, total, wilson
from toolproof.stats.regression import decide

SHAPES = ((10, 3), (10, 10), (20, 10), (50, 4))
"""Scenarios, and trials of each."""
BETA = (0.6, 0.4)


def lowered(rates: Sequence[float], drop: float) -> list[float]:
    """Each rate less the same share, so that their mean falls by `drop`."""
    return [rate * max(0, 1 - drop / fmean(rates)) for rate in rates]


def experiment(scenarios: int, trials: int, generator: random.Random) -> dict[str, float]:
    """One made-up suite, and what the gate and the intervals make of it."""

    def run(rates: Sequence[float]) -> list[Score]:
        return [Score(sum(generator.random() < rate for _ in range(trials)), trials) for rate in rates]

    def alarms(changed: Sequence[float]) -> bool:
        return decide(list(zip(run(rates), run(changed), strict=True))).verdict == "regression"

    def holds(interval: tuple[float, float] | None, truth: float) -> bool:
        return interval is not None and interval[0] <= truth <= interval[1]

    rates = sorted(generator.betavariate(*BETA) for _ in range(scenarios))
    base, worse, population = run(rates), lowered(rates, 0.1), BETA[0] / sum(BETA)
    quiet = decide(list(zip(base, run(rates), strict=True)))
    stated = quiet.detectable_drop or fmean(rates)
    interval = wilson(total(base).rate, total(base).graded)
    paired = difference_interval(list(zip(base, run(worse), strict=True)))
    return {
        "False alarms": quiet.verdict == "regression",
        "10-point drop caught": alarms(worse),
        "20-point drop caught": alarms(lowered(rates, 0.2)),
        "Best scenario falls to 0, caught": alarms([*rates[:-1], 0]),
        "Stated detectable drop, mean": stated,
        "A drop of that size caught": alarms(lowered(rates, stated)),
        "`interval` covers this suite's rate": holds(interval, fmean(rates)),
        "`interval` covers similar tasks' rate": holds(interval, population),
        "`task_interval` covers similar tasks' rate": holds(task_interval(base), population),
        "Paired interval covers the difference": holds(paired, fmean(worse) - fmean(rates)),
    }


def main(repeats: int) -> int:
    """Prints a Markdown table. Fails if false alarms are above 5%."""
    generator = random.Random(1)
    columns = [[experiment(*shape, generator) for _ in range(repeats)] for shape in SHAPES]
    means = {name: [fmean(one[name] for one in column) for column in columns] for name in columns[0][0]}
    print("| Scenarios x trials |", " | ".join(f"{scenarios} x {trials}" for scenarios, trials in SHAPES), "|")
    print("|---|" + "--:|" * len(SHAPES))
    for name, row in means.items():
        print(f"| {name} |", " | ".join(f"{mean:.1%}" for mean in row), "|")
    return int(max(means["False alarms"]) > 0.05)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000))
