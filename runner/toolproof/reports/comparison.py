"""The report that compares two runs."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TextIO

from toolproof.records.result import TAGS
from toolproof.reports.page import Block, Facts, Heading, Item, Paragraph, Span, Words, section, table, write_page
from toolproof.reports.words import p_value, percent, points, points_between, sure_and_weak
from toolproof.stats.comparison import ArmComparison, Comparison
from toolproof.stats.regression import MUST_SEE
from toolproof.stats.setup import SetupDifference
from toolproof.text import counted, first_few

MOST_ROWS = 20
_VERDICTS = {
    "regression": Span("Regression", "bad"),
    "no_regression": Span("No regression", "good"),
    "inconclusive": Span("Inconclusive", "warning"),
}


@dataclass(frozen=True)
class ComparisonPage:
    """What a comparison says, in the parts that the text and the HTML page lay out in their own ways."""

    title: str
    verdict: Span
    why: str
    arms: list[tuple[ArmComparison, Facts]]
    warnings: list[str]
    sections: list[Block]

    def blocks(self) -> list[Block]:
        """Returns the page for a terminal or for Markdown."""
        return [
            Heading(self.title),
            Paragraph([self.verdict, f": {self.why}"]),
            *(facts for _, facts in self.arms),
            *(Item("!", Span(warning, "warning")) for warning in self.warnings),
            *self.sections,
        ]


def render_comparison(
    comparison: Comparison, format: Literal["terminal", "json", "markdown", "html"], file: TextIO
) -> None:
    """Writes a comparison: the verdict, the scenarios that moved, and what differs between the runs."""
    if format == "json":
        file.write(json.dumps(comparison.model_dump(), indent=2) + "\n")
    elif format == "html":
        from toolproof.reports.html import render_comparison_html

        file.write(render_comparison_html(_page(comparison, None)))
    else:
        write_page(_page(comparison, MOST_ROWS).blocks(), format, file)


def _page(comparison: Comparison, most: int | None) -> ComparisonPage:
    """Builds the page, with at most `most` scenarios in its table. Without `most`, no table is cut."""
    simulation = ["This is a simulation: its scores say nothing about any model."] if comparison.simulated else []
    return ComparisonPage(
        title=f"{comparison.suite}: candidate against base",
        verdict=_VERDICTS[comparison.verdict],
        why=_why(comparison),
        arms=[(arm, Facts(list(_arm(arm, comparison)))) for arm in comparison.arms],
        warnings=[*simulation, *comparison.warnings],
        sections=_sections(comparison, most),
    )


def _sections(comparison: Comparison, most: int | None) -> list[Block]:
    tags = [
        (Span(tag, tag), " to ".join(map(sure_and_weak, counts, weak)))
        for tag in TAGS
        for counts, weak in [(comparison.tags[tag], comparison.weak_tags[tag])]
        if counts[0] != counts[1] or weak[0] != weak[1]
    ]
    left_out = [(why.capitalize(), first_few(names, 50)) for why, names in comparison.left_out.items() if names]
    changes = [[f"{change.kind} {change.name}", _change(change)] for change in comparison.differences]
    return [
        *section("Scenarios that moved", _moved(comparison, most)),
        *section("What differs between the runs", table(["Where", "Change"], changes, most and 2 * most)),
        *section("Failures by tag", [Facts(tags)]),
        *section("Scenarios left out", [Facts(left_out)]),
    ]


def _why(comparison: Comparison) -> str:
    if comparison.verdict == "regression":
        collapsed = [move.scenario for arm in comparison.arms for move in arm.moved if move.collapsed]
        return (
            f"{first_few(collapsed, 3)} collapsed." if collapsed else "the pass rate fell by more than chance explains."
        )
    if comparison.verdict == "no_regression":
        return "no drop beyond what chance explains."
    if not comparison.arms:
        return "no unchanged scenario was graded in both runs."
    if comparison.warnings:
        return "too many trials are missing to rule out a drop."
    if any(arm.base_rate < MUST_SEE for arm in comparison.arms):
        return "the base passes too rarely for a drop to show."
    return f"too few trials to see a {MUST_SEE * 100:.0f}-point drop. Run more trials or scenarios."


def _arm(arm: ArmComparison, comparison: Comparison) -> Iterator[tuple[Words, Words]]:
    if len(comparison.arms) > 1:
        yield "Agent", [Span(f"{arm.agent} under {arm.condition}", "strong"), ": ", _VERDICTS[arm.verdict]]
    change = f" ({points(arm.difference)} points, 95% interval {points_between(arm.interval)}), {p_value(arm.p)}"
    yield "Pass rate", [Span(f"{percent(arm.base_rate)} to {percent(arm.candidate_rate)}", "strong"), change]
    yield "Compared", f"{counted(arm.scenarios, 'scenario')}, {arm.base_graded:,} and {arm.candidate_graded:,} trials"
    if arm.deterministic:
        yield "Detectable", "any new failure, since this agent does the same in every trial"
    elif arm.detectable_drop is None:
        yield "Detectable", "no drop, not even one to 0%"
    else:
        yield "Detectable", f"a drop of {counted(round(arm.detectable_drop * 100), 'point')}, four times in five"


def _moved(comparison: Comparison, most: int | None) -> list[Block]:
    moves = [move for arm in comparison.arms for move in arm.moved]
    rows: list[list[Words]] = [
        [
            move.scenario,
            f"{move.candidate.agent}, {move.candidate.condition}" if len(comparison.arms) > 1 else "",
            f"{move.base.passed}/{move.base.graded}",
            f"{move.candidate.passed}/{move.candidate.graded}",
            Span(points(move.difference), "bad" if move.difference < 0 else "good"),
            Span("collapsed" if move.collapsed else "", "bad"),
            first_few(move.changed_tools, 2),
        ]
        for move in sorted(moves, key=lambda move: (not move.collapsed, move.difference))
    ]
    return table(["Scenario", "Agent", ">Base", ">Candidate", ">Points", "", "Its changed tools"], rows, most)


def _change(change: SetupDifference) -> str:
    if change.base is None or change.candidate is None:
        what, value = "added" if change.base is None else "removed", change.base or change.candidate or ""
        shown = "" if value.startswith("#") else f" ({value})"
        return f"{change.aspect} {what}{shown}" if change.aspect else what
    if change.base.startswith("#") and change.candidate.startswith("#"):
        return f"{change.aspect} changed"
    return f"{change.aspect}: was {change.base}, now {change.candidate}"
