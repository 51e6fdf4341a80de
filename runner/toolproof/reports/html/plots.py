"""Computes the marks of each plot. The y axis is always a rate, and x and y run from 0 to 1."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from toolproof.records.manifest import Manifest
from toolproof.reports.headline import deepest_k
from toolproof.reports.html.tables import spread
from toolproof.stats import Analysis
from toolproof.stats.curve import Curve
from toolproof.stats.horizon import Horizon
from toolproof.stats.intervals import Interval

_LABEL_GAP = 0.075
_DODGE = 0.05
"""The width over which the arms' points of one size are spread, so that their intervals don't cover each other."""


@dataclass(frozen=True)
class Series:
    """Points in one colour, named by a label beside the last of them."""

    label: str
    colour: int
    points: list[tuple[float, float]]
    style: str = "line"
    """`line`, `dashed`, `dots` or `hollow`."""
    intervals: Sequence[Interval | None] = ()
    """Of each point's rate."""


@dataclass(frozen=True)
class Plot:
    """A plot of several series over one x axis."""

    axis: str
    ticks: list[tuple[float, str]]
    series: list[Series]

    @property
    def label_heights(self) -> list[float]:
        """The height of each series' label, moved up where it would cover another."""
        ends = [series.points[-1] for series in self.series]
        placed: dict[int, float] = {}
        for at in sorted(range(len(ends)), key=lambda at: ends[at][1]):
            near = [height + _LABEL_GAP for other, height in placed.items() if abs(ends[other][0] - ends[at][0]) < 0.04]
            placed[at] = max([ends[at][1], *near])
        excess = max(0, max(placed.values()) - 1 - _LABEL_GAP / 2)
        return [placed[at] - (excess if ends[at][1] > 0.5 else 0) for at in range(len(ends))]


def reliability(analysis: Analysis) -> Plot | None:
    """Plots pass^k against k for each agent and condition, and pass@k too if there is only one."""
    depths = {at: deepest_k(arm.summary) for at, arm in enumerate(analysis.arms) if arm.summary.graded}
    deepest = max(depths.values(), default=1)
    if deepest == 1:
        return None

    def curve(rates: dict[int, float], depth: int) -> list[tuple[float, float]]:
        return [((k - 1) / (deepest - 1), rates[k]) for k in range(1, depth + 1)]

    if len(analysis.arms) == 1:
        summary = analysis.arms[0].summary
        series = [Series("pass^k", 0, curve(summary.pass_k, deepest))]
        series.append(Series("pass@k", 0, curve(summary.pass_at_k, deepest), "dashed"))
    else:
        series = [Series(letter(at), at, curve(analysis.arms[at].summary.pass_k, k)) for at, k in depths.items()]
    ticks = [k for k in spread(deepest, 10) if k != 2 or deepest < 20]
    return Plot("k, the number of attempts", [((k - 1) / (deepest - 1), str(k)) for k in ticks], series)


def pareto(analysis: Analysis) -> Iterator[Plot]:
    """Yields plots of the pass rate against cost, time and severe failures. Unknown values are left out."""
    points = analysis.pareto
    arms = [first_arm(analysis, point.agent) for point in points]
    counts: list[tuple[str, Sequence[float | None], Callable[[float], str]]] = [
        ("Cost per pass", [point.cost for point in points], "${:g}".format),
        ("p95 time", [point.seconds_p95 for point in points], "{:g} s".format),
        ("Severe failures", [point.severe_rate for point in points], lambda rate: f"{rate * 100:g}%"),
    ]
    for axis, values, written in counts:
        known = {at: value for at, value in enumerate(values) if value is not None}
        if len(known) > 1:
            ticks = _round_ticks(max(known.values()) or 0.1)
            series = [
                Series(
                    letter(arms[at]),
                    arms[at],
                    [(value / ticks[-1], points[at].rate)],
                    "hollow" if points[at].dominated_by else "dots",
                    [analysis.arms[arms[at]].summary.interval],
                )
                for at, value in known.items()
            ]
            yield Plot(axis, [(tick / ticks[-1], written(tick)) for tick in ticks], series)


def horizon(found: Horizon, manifest: Manifest, analysis: Analysis) -> Plot | None:
    """Plots each scenario's pass rate against its length, on a log scale, with the estimated horizons."""
    rates = [
        (scenario.human_minutes, cell.summary.rate)
        for cell in analysis.cells
        if (cell.agent, cell.condition) == (found.agent, found.condition) and cell.summary.rate is not None
        if (scenario := manifest.scenarios[cell.scenario].definition) and scenario.human_minutes
    ]
    estimates = [(one.minutes, one.success) for one in found.estimates if one.minutes]
    if not estimates:
        return None
    low, high = math.floor(math.log2(min(rates)[0])), math.ceil(math.log2(max(rates)[0]))

    def place(minutes: float) -> float:
        return (math.log2(minutes) - low) / (high - low)

    series = [Series("", 0, [(place(minutes), rate) for minutes, rate in rates], "hollow")]
    series += [Series("", 1, [(place(minutes), rate) for minutes, rate in estimates], "dots")]
    ticks = [(place(2.0**power), f"{2.0**power:g}") for power in range(low, high + 1, 1 + (high - low) // 8)]
    return Plot("A person's minutes", ticks, series)


def by_size(analysis: Analysis) -> Plot | None:
    """Plots each arm's pass rate against the size of the task, on a log scale, with where it falls to half."""
    sizes = sorted({point.size for curve in analysis.curves for point in curve.points})
    if len(sizes) < 2:
        return None

    def place(size: float, nudge: float = 0) -> float:
        return _DODGE / 2 + (1 - _DODGE) * math.log(size / sizes[0], sizes[-1] / sizes[0]) + nudge

    lines, halves = [], []
    for rank, curve in enumerate(analysis.curves):
        at, nudge = arm_of(analysis, curve), _DODGE * ((rank + 0.5) / len(analysis.curves) - 0.5)
        points = [(place(point.size, nudge), point.rate) for point in curve.points]
        label = letter(at) if len(analysis.arms) > 1 else ""
        lines.append(Series(label, at, points, intervals=[point.interval for point in curve.points]))
        halves += [Series("", at, [(place(curve.half.size, nudge), 0.5)], "hollow")] if curve.half.size else []
    ticks: list[tuple[float, str]] = []
    for size in sizes:
        if not ticks or place(size) - ticks[-1][0] > 0.1:
            ticks.append((place(size), f"{size:,}"))
    return Plot("Size, in records", ticks, lines + halves)


def arm_of(analysis: Analysis, curve: Curve) -> int:
    """Returns the index of a curve's arm, which gives it its letter and colour."""
    return [(arm.agent, arm.condition) for arm in analysis.arms].index((curve.agent, curve.condition))


def _round_ticks(largest: float) -> list[float]:
    """Returns ticks from 0 to `largest` or just past it, in at most four round steps."""
    unit = 10.0 ** math.floor(math.log10(largest / 4))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor * 4 >= largest)
    return [step * count for count in range(math.ceil(largest / step) + 1)]


def centred(interval: Interval | None) -> Interval | None:
    """Maps an interval of a difference of rates from -1..1 to 0..1."""
    return interval and ((interval[0] + 1) / 2, (interval[1] + 1) / 2)


def first_arm(analysis: Analysis, agent: str) -> int:
    """Returns the index of the agent's first arm, which gives it its letter and colour."""
    return [arm.agent for arm in analysis.arms].index(agent)


def letter(at: int) -> str:
    """Returns an arm's label in a plot: A to Z, then AA."""
    return chr(ord("A") + at % 26) * (1 + at // 26)
