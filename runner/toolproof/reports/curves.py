"""The report's section on generated families: the score against the size of the task."""

from collections.abc import Iterator

from toolproof.reports.headline import rate_style
from toolproof.reports.page import Block, Facts, Paragraph, Span, Words, table
from toolproof.reports.words import UNKNOWN, between, dollars, percent
from toolproof.stats import Analysis
from toolproof.stats.curve import CurvePoint, HalfSize

COLUMNS = ("Size", "Passed", "Rate", "95% interval", "Calls", "vs solution", "Tokens", "Cost")
NOTE = "Calls, tokens and cost are per pass. Intervals count each family as one cluster."


def curves(analysis: Analysis) -> Iterator[Block]:
    """Yields a table for each agent and condition, with the size at which its rate falls to half."""
    for curve in analysis.curves:
        about = [("Agent", f"{curve.agent} under {curve.condition}")] if len(analysis.arms) > 1 else []
        yield Facts([*about, ("Half pass at", half_size(curve.half))])
        rows: list[list[Words]] = [
            [size, Span(passed, rate_style(point.passed, point.graded)), *rest]
            for point in curve.points
            for size, passed, *rest in [cells(point)]
        ]
        yield from table([f">{name}" for name in COLUMNS], rows)
    if analysis.curves:
        yield Paragraph(Span(NOTE, "faint"))


def cells(point: CurvePoint) -> list[str]:
    """Formats one size's figures, in the order of `COLUMNS`."""
    spent = point.per_completed
    return [
        f"{point.size:,}",
        f"{point.passed}/{point.graded}",
        percent(point.rate),
        between(point.interval),
        UNKNOWN if spent.calls is None else f"{spent.calls:,.1f}",
        UNKNOWN if point.call_ratio is None else f"{point.call_ratio:.1f}x",
        UNKNOWN if spent.tokens is None else f"{spent.tokens:,.0f}",
        dollars(spent.cost),
    ]


def half_size(half: HalfSize) -> str:
    """Formats the size at which the rate falls to half, with its interval, or says why there is none."""
    if half.size is None:
        return f"a size {half.reason}"
    if half.interval is None:
        return f"size {half.size:,.0f}"
    low, high = half.interval
    lower, upper = f"{low:,.0f}" if low else "below the smallest", f"{high:,.0f}" if high else "beyond the largest"
    return f"size {half.size:,.0f}, 95% interval {lower} to {upper}"
