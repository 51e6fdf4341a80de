"""Report sections on what changed the score: conditions, faults, the agent and the length of the task."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from toolproof.reports.page import Block, Facts, Paragraph, Span, Style, Words, table
from toolproof.reports.words import dollars, fraction, listed, p_value, percent, points, points_between, seconds
from toolproof.stats import Analysis
from toolproof.stats.faults import FaultSummary, SweepCell
from toolproof.stats.horizon import Estimate
from toolproof.stats.pareto import ParetoPoint
from toolproof.stats.trials import grouped

MOST_STEPS = 40
MOST_KINDS = 3
MOST_PAIRS = 15
VERDICTS: dict[str, Style] = {"helped": "good", "better": "good", "hurt": "bad", "worse": "bad", "unclear": "faint"}
_FAULT_WORDS = {
    "worse": "scenario by scenario, fewer pass than under clean, beyond chance",
    "worse?": "scenario by scenario, fewer pass than under clean, but it may be chance",
    "recovered": "the agent got past the fault, and failed for another reason",
    "can't tell": "no trial passes under clean either",
}


def _agent(name: str, analysis: Analysis) -> str:
    return name if len(analysis.agents) > 1 else ""


def agents(analysis: Analysis) -> Iterator[Block]:
    """Yields a table of the paired difference between each two agents."""
    rows: list[list[Words]] = [
        [
            f"{pair.agent} against {pair.against}",
            pair.condition if len(analysis.conditions) > 1 else "",
            points(pair.difference),
            points_between(pair.interval),
            [Span(pair.verdict, VERDICTS[pair.verdict]), f" ({p_value(pair.p)})"],
        ]
        for pair in analysis.agent_differences
    ]
    yield from table(["Agents", "Condition", ">Points", ">95% interval", "Verdict"], rows, MOST_PAIRS)


def conditions(analysis: Analysis) -> Iterator[Block]:
    """Yields a table of each condition's paired difference from the first condition."""
    rows: list[list[Words]] = [
        [
            _agent(effect.agent, analysis),
            effect.condition,
            points(effect.difference),
            points_between(effect.interval),
            points_between(effect.task_interval),
            Span(effect.verdict, VERDICTS[effect.verdict]),
        ]
        for effect in analysis.effects
    ]
    if rows:
        yield from table(["Agent", "Condition", ">Points", ">95% interval", ">Similar tasks", "Effect"], rows)
        yield Paragraph(Span(f"Against {analysis.effects[0].against}, scenario by scenario", "faint"))


def fault_effect(faulted: FaultSummary | SweepCell) -> Span:
    """Returns a word for what a fault did to the pass rate, in the colour of its score. `fault_key` explains it."""
    if faulted.verdict in ("worse", "maybe_worse"):
        return Span("worse", "bad") if faulted.verdict == "worse" else Span("worse?", "warning")
    if faulted.passed.count == faulted.passed.of:
        return Span("", "good" if faulted.passed.of else "faint")
    if not faulted.clean.of:
        return Span("")
    if list(faulted.responses) == ["recovered"]:
        return Span("recovered")
    return Span("can't tell", "faint") if faulted.verdict == "unknown" else Span("")


def fault_key(analysis: Analysis) -> str:
    """Explains those words of `fault_effect` that the report uses."""
    used = {fault_effect(fault).text for fault in analysis.faults} | {
        fault_effect(cell).text for cell in analysis.sweep
    }
    return " ".join(f'"{word}": {meaning}.' for word, meaning in _FAULT_WORDS.items() if word in used)


def _score_under_fault(faulted: FaultSummary | SweepCell) -> Span:
    effect = fault_effect(faulted)
    return Span(f"{fraction(faulted.passed)} {effect.text}".strip() if faulted.passed.of else "unfired", effect.style)


def faults(analysis: Analysis) -> Iterator[Block]:
    """Yields a table of the passes with each kind of fault, beside the passes without it."""
    rows: list[list[Words]] = [
        [
            _agent(fault.agent, analysis),
            fault.kind,
            fraction(fault.clean) if fault.clean.of else "",
            _score_under_fault(fault),
            str(fault.fired),
            str(fault.applied or ""),
            Span(str(fault.never_fired or ""), "warning"),
            listed(fault.responses),
        ]
        for fault in analysis.faults
    ]
    yield from table(
        ["Agent", "Fault", ">Clean", "Passed", ">Fired", ">Call ran\nanyway", ">Unfired", "Response"], rows
    )
    if key := fault_key(analysis):
        yield Paragraph(Span(key, "faint"))


@dataclass(frozen=True)
class SweepTable:
    """Some of a sweep's kinds of fault, and each step that met one of them."""

    kinds: list[str]
    steps: list[dict[str, SweepCell]]
    """One agent's cells at one step, by kind."""


def sweep_tables(analysis: Analysis, most_kinds: int) -> list[SweepTable]:
    """Splits a sweep into tables of about equal width that fit a page. The steps that suffered most come first."""
    kinds = sorted({cell.kind for cell in analysis.sweep})
    count = math.ceil(len(kinds) / most_kinds)
    steps = sorted(
        grouped(analysis.sweep, lambda cell: (cell.agent, cell.scenario, cell.step)).values(),
        key=lambda cells: (
            [-sum(cell.verdict == verdict for cell in cells) for verdict in ("worse", "maybe_worse")],
            cells[0].agent,
            cells[0].scenario,
        ),
    )
    tables = []
    for shown in (kinds[at * len(kinds) // count : (at + 1) * len(kinds) // count] for at in range(count)):
        rows = ({cell.kind: cell for cell in cells if cell.kind in shown} for cells in steps)
        tables.append(SweepTable(shown, [row for row in rows if row]))
    return tables


def sweep(analysis: Analysis) -> Iterator[Block]:
    """Yields the fault sweep's tables: a row for each step and a column for each kind of fault."""
    for part in sweep_tables(analysis, MOST_KINDS):
        rows: list[list[Words]] = [
            [
                _agent(first.agent, analysis),
                first.scenario,
                first.step,
                fraction(first.clean),
                *(_score_under_fault(cells[kind]) if kind in cells else "" for kind in part.kinds),
            ]
            for cells in part.steps
            for first in [next(iter(cells.values()))]
        ]
        yield from table(["Agent", "Scenario", "Step", ">clean", *part.kinds], rows, MOST_STEPS)


def trade_offs(analysis: Analysis) -> Iterator[Block]:
    """Yields a table of each agent's pass rate, damage, time and cost, and how it stands among the others."""
    rows: list[list[Words]] = [
        [
            point.agent,
            percent(point.rate),
            percent(point.severe_rate),
            seconds(point.seconds_p95),
            dollars(point.cost),
            standing(point, analysis.pareto),
        ]
        for point in analysis.pareto
    ]
    yield from table(["Agent", ">Passed", ">Severe", ">p95 time", ">Cost/pass", "Standing"], rows)
    if rows and len(analysis.conditions) > 1:
        yield Paragraph(Span(f"Under {next(iter(analysis.conditions))}", "faint"))


def standing(point: ParetoPoint, points: list[ParetoPoint]) -> str:
    """Says who beats an agent outright, or else what it offers in return for passing less than the best."""
    best = max(points, key=lambda other: (other.rate, not other.dominated_by))
    if not point.rate:
        return "passes nothing"
    if point.dominated_by:
        return f"beaten by {', '.join(point.dominated_by)}"
    if point.rate == best.rate:
        return "highest pass rate"
    counts = {
        "less damage": (point.severe_rate, best.severe_rate),
        "faster": (point.seconds_p95, best.seconds_p95),
        "cheaper": (point.cost, best.cost),
    }
    gains = [gain for gain, (own, other) in counts.items() if own is not None and other is not None and own < other]
    return f"passes less than {best.agent}; {', '.join(gains)}"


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
