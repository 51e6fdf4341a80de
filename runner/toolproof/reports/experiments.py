"""Report sections on what changed the score: conditions, faults, the agent and the length of the task."""

from collections.abc import Iterator

from toolproof.reports.headline import MOST_COLUMNS, rate_style
from toolproof.reports.page import Block, Facts, Paragraph, Span, Style, Words, table
from toolproof.reports.words import dollars, fraction, listed, percent, points, points_between, seconds
from toolproof.stats import Analysis
from toolproof.stats.faults import SweepCell
from toolproof.stats.horizon import Estimate
from toolproof.stats.trials import grouped

MOST_STEPS = 40
_VERDICTS: dict[str, Style] = {"helped": "good", "hurt": "bad", "unclear": "faint"}


def _agent(name: str, analysis: Analysis) -> str:
    return name if len(analysis.agents) > 1 else ""


def conditions(analysis: Analysis) -> Iterator[Block]:
    """Yields a table of each condition's paired difference from the first condition."""
    rows: list[list[Words]] = [
        [
            _agent(effect.agent, analysis),
            effect.condition,
            points(effect.difference),
            points_between(effect.interval),
            points_between(effect.task_interval),
            Span(effect.verdict, _VERDICTS[effect.verdict]),
        ]
        for effect in analysis.effects
    ]
    if rows:
        yield from table(["Agent", "Condition", ">Points", ">95% interval", ">Similar tasks", "Effect"], rows)
        yield Paragraph(Span(f"Against {analysis.effects[0].against}, scenario by scenario", "faint"))


def faults(analysis: Analysis) -> list[Block]:
    """Returns a table of the passes with each kind of fault, beside the passes without it."""
    rows: list[list[Words]] = [
        [
            _agent(fault.agent, analysis),
            fault.kind,
            fraction(fault.clean) if fault.clean.of else "",
            Span(fraction(fault.passed), rate_style(fault.passed.count, fault.passed.of)),
            str(fault.fired),
            str(fault.applied or ""),
            Span(str(fault.never_fired or ""), "warning"),
            listed(fault.responses),
        ]
        for fault in analysis.faults
    ]
    return table(["Agent", "Fault", ">Clean", ">Passed", ">Fired", ">Applied", ">Unfired", "Response"], rows)


def sweep(analysis: Analysis) -> Iterator[Block]:
    """Yields the fault sweep's table: a row for each step and a column for each kind of fault.

    If there are too many steps, only the worst are shown.
    """
    kinds = sorted({cell.kind for cell in analysis.sweep})
    steps = list(grouped(analysis.sweep, lambda cell: (cell.agent, cell.scenario, cell.step)).values())
    steps.sort(key=lambda cells: (cells[0].agent, cells[0].scenario))
    if len(steps) > MOST_STEPS:
        steps.sort(key=lambda cells: sum(cell.passed.count - cell.passed.of for cell in cells))
    width = MOST_COLUMNS - 1
    for shown in (kinds[start : start + width] for start in range(0, len(kinds), width)):
        rows: list[list[Words]] = [
            [
                _agent(cells[0].agent, analysis),
                cells[0].scenario,
                cells[0].step,
                fraction(cells[0].clean),
                *(_swept(cells, kind) for kind in shown),
            ]
            for cells in steps
            if any(cell.kind in shown for cell in cells)
        ]
        yield from table(["Agent", "Scenario", "Step", ">clean", *(f">{kind}" for kind in shown)], rows, MOST_STEPS)


def _swept(cells: list[SweepCell], kind: str) -> Span:
    passed = next((cell.passed for cell in cells if cell.kind == kind), None)
    if passed is None:
        return Span("")
    return Span(fraction(passed), rate_style(passed.count, passed.of)) if passed.of else Span("unfired", "faint")


def trade_offs(analysis: Analysis) -> Iterator[Block]:
    """Yields a table of each agent's pass rate, damage, time and cost, with the agents that beat it on all four."""
    rows: list[list[Words]] = [
        [
            point.agent,
            percent(point.rate),
            percent(point.severe_rate),
            seconds(point.seconds_p95),
            dollars(point.cost),
            ", ".join(point.dominated_by) or Span("none", "good"),
        ]
        for point in analysis.pareto
    ]
    yield from table(["Agent", ">Passed", ">Severe", ">p95 time", ">Cost/pass", "Beaten outright by"], rows)
    if rows and len(analysis.conditions) > 1:
        yield Paragraph(Span(f"Under {next(iter(analysis.conditions))}", "faint"))


def horizons(analysis: Analysis) -> Iterator[Block]:
    """Yields each agent's time horizon: the task length at each rate of success."""
    for horizon in analysis.horizons:
        about = [("Agent", f"{horizon.agent} under {horizon.condition}")] if len(analysis.arms) > 1 else []
        yield Facts([*about, *((f"{percent(one.success)} success", task_length(one)) for one in horizon.estimates)])


def task_length(estimate: Estimate) -> str:
    """Formats an estimated task length with its interval, or says why there is no estimate."""
    if estimate.minutes is None or estimate.interval is None:
        return f"no estimate: {estimate.reason}"
    low, high = estimate.interval
    return f"{estimate.minutes:,.1f} min, 95% interval {low:,.1f} to {high:,.1f}"
