"""Report sections with the scores of each agent, condition and scenario."""

from collections import Counter
from collections.abc import Iterator

from toolproof.excerpts import excerpts
from toolproof.records.result import TAGS
from toolproof.reports.page import Block, Facts, Paragraph, Span, Style, Words, table
from toolproof.reports.words import UNKNOWN, between, dollars, fraction, listed, percent, seconds, sure_and_weak
from toolproof.stats.analysis import Analysis, Arm
from toolproof.stats.summary import Spend, Summary
from toolproof.text import counted

MOST_SCENARIOS = 25
MOST_COLUMNS = 5
_BAR = 10


def agent_name(arm: Arm) -> str:
    """Returns the agent's name, marked if it is a simulation."""
    return f"{arm.agent} (simulation)" if arm.simulated else arm.agent


def answer(analysis: Analysis) -> list[Block]:
    """Returns the pass rate that opens a report.

    A run with several agents or conditions gets a row for each, since their pooled rate would describe none of them.
    """
    if len(analysis.arms) == 1:
        return _one_answer(analysis.arms[0].summary)
    k = min((deepest_k(arm.summary) for arm in analysis.arms if arm.summary.graded), default=1)
    rows: list[list[Words]] = [
        [
            agent_name(arm) if len(analysis.agents) > 1 else "",
            arm.condition if len(analysis.conditions) > 1 else "",
            Span(percent(arm.summary.rate), "strong"),
            between(arm.summary.interval),
            f"{arm.summary.graded}/{arm.summary.planned}",
            percent(arm.summary.pass_k.get(k)) if k > 1 else "",
            _by_tag([arm.summary.tags[tag] - arm.summary.weak_tags[tag] for tag in TAGS]) if analysis.failures else "",
            _by_tag(list(arm.summary.weak_tags.values())) if any(arm.summary.weak_tags.values()) else "",
        ]
        for arm in analysis.arms
    ]
    blocks = table(
        ["Agent", "Condition", ">Passed", ">95% interval", ">Graded", f">pass^{k}", ">D / P / S", ">Weak"], rows
    )
    key = "D / P / S: failures tagged DISCOVERY / PARAM / SEQUENCE"
    key += ". Weak: further ones, on weak evidence" if any(analysis.summary.weak_tags.values()) else ""
    return [*blocks, Paragraph(Span(key, "faint"))] if analysis.failures else blocks


def _by_tag(counts: list[int]) -> str:
    return " / ".join(map(str, counts))


def sweep_note(analysis: Analysis) -> str:
    """Says how the trials of a fault sweep stand to the pass rate, which leaves them out. Empty without a sweep."""
    if (swept := analysis.swept) is None:
        return ""
    about_failures = f" The failures below are those of all {counted(analysis.summary.graded, 'graded trial')}."
    return (
        f"This leaves out the fault sweep, where {swept.passed:,} of {counted(swept.graded, 'graded trial')} passed."
        + about_failures * bool(analysis.summary.failed)
    )


def _one_answer(summary: Summary) -> list[Block]:
    coverage = f"{summary.graded:,} of {counted(summary.planned, 'planned trial')} graded"
    if summary.rate is None:
        return [Paragraph([Span("No pass rate", "strong"), f": {coverage}"])]
    rate = f"{percent(summary.rate)} passed"
    detail = f" ({summary.passed:,} of {summary.graded:,}), 95% interval {between(summary.interval)}"
    rows: list[tuple[Words, Words]] = [("Coverage", f"{coverage}, in {counted(summary.scenarios, 'scenario')}")]
    if summary.task_interval:
        rows.append(("Similar tasks", f"{between(summary.task_interval)}, allowing for the choice of scenarios"))
    if (deepest := deepest_k(summary)) > 1:
        shown = range(1, deepest + 1) if deepest <= 4 else sorted({1, 2, (deepest + 1) // 2, deepest})
        rows.append(("All k pass", ", ".join(f"pass^{k} {summary.pass_k[k]:.3f}" for k in shown)))
        rows.append(("Any of k", ", ".join(f"pass@{k} {summary.pass_at_k[k]:.3f}" for k in shown)))
    if any(summary.tags.values()):
        rows.append(("Failures", _tags(summary)))
    if summary.severe.count:
        severe = f"{counted(summary.severe.count, 'trial')} did damage ({percent(summary.severe.rate)})"
        rows.append(("Severe", Span(severe, "bad")))
    return [Paragraph([Span(rate, "strong"), detail]), Facts(rows)]


def deepest_k(summary: Summary) -> int:
    """Returns the largest k for which every graded scenario has k trials."""
    return max(k for k, cells in summary.pass_k_cells.items() if cells == summary.pass_k_cells[1])


def _tags(summary: Summary) -> list[Span]:
    parts = [
        Span(f"{tag} {sure_and_weak(summary.tags[tag], summary.weak_tags[tag])}", tag)
        for tag in TAGS
        if summary.tags[tag]
    ]
    return [span for part in parts for span in (Span(", "), part)][1:]


def scenarios(analysis: Analysis) -> list[Block]:
    """Returns a table of the scenarios' scores, the worst first."""
    order = sorted(analysis.scenarios.items(), key=lambda item: -1 if item[1].rate is None else item[1].rate)
    if len(analysis.arms) == 1:
        short = excerpts(analysis.scenarios, 60)
        rows = [_scenario_row(short[name], summary) for name, summary in order]
        return table(["Scenario", ">Passed", "", ">Interval", "Commonest failure", ">Ungraded"], rows, MOST_SCENARIOS)
    cells = {(cell.scenario, cell.agent, cell.condition): cell.summary for cell in analysis.cells}
    blocks: list[Block] = []
    for start in range(0, len(analysis.arms), MOST_COLUMNS):
        arms = analysis.arms[start : start + MOST_COLUMNS]
        rows = [[name, *(_passes(cells.get((name, arm.agent, arm.condition))) for arm in arms)] for name, _ in order]
        blocks += table(["Scenario", *(f">{_column(arm, analysis)}" for arm in arms)], rows, MOST_SCENARIOS)
    return blocks


def _column(arm: Arm, analysis: Analysis) -> str:
    parts = [arm.agent] * (len(analysis.agents) > 1) + [arm.condition] * (len(analysis.conditions) > 1)
    return "\n".join(parts)


def _scenario_row(name: str, summary: Summary) -> list[Words]:
    filled = round((summary.rate or 0) * _BAR)
    filled = min(max(filled, summary.passed > 0), _BAR - (summary.failed > 0))
    bar = [Span("█" * filled, "good"), Span("░" * (_BAR - filled), "bad")] if summary.graded else []
    ungraded = Span(str(summary.planned - summary.graded or ""), "warning")
    return [name, _passes(summary), bar, between(summary.interval), _commonest(summary), ungraded]


def _commonest(summary: Summary) -> list[Span]:
    reason, weak = commonest_reason(summary)
    return [Span(reason + " (weak)" * weak, tag) for tag in TAGS if reason.startswith(tag)]


def commonest_reason(summary: Summary) -> tuple[str, bool]:
    """Returns the commonest `TAG/reason` among the sure findings, else among the weak ones, and whether it is weak."""
    sure = Counter(summary.reasons) - Counter(summary.weak_reasons)
    return (sure.most_common(1)[0][0], False) if sure else (next(iter(summary.weak_reasons), ""), True)


def _passes(summary: Summary | None) -> Span:
    if summary is None or not summary.graded:
        return Span(UNKNOWN, "faint")
    return Span(f"{summary.passed}/{summary.graded}", rate_style(summary.passed, summary.graded))


def rate_style(passed: int, graded: int) -> Style:
    """Returns the colour of a score: good if all passed, bad if under half did."""
    return "good" if passed == graded else "bad" if passed * 2 < graded else "warning"


def conduct(analysis: Analysis) -> Iterator[Block]:
    """Yields each agent's behaviour and cost, pooled over its conditions."""
    for agent, summary in analysis.agents.items():
        rows = [(label, value) for label, value in conduct_facts(summary) if value]
        if summary.severe.count and len(analysis.arms) > 1:
            rows.insert(0, ("Severe", f"{fraction(summary.severe)} trials did damage"))
        over = f", over {len(analysis.conditions)} conditions" if len(analysis.conditions) > 1 else ""
        if rows:
            yield Facts([("Agent", [Span(agent, "strong"), over]), *rows] if len(analysis.arms) > 1 else rows)


def conduct_facts(summary: Summary) -> Iterator[tuple[str, str]]:
    """Yields (label, value) pairs on behaviour and cost. A value is empty if there is nothing to say."""
    if summary.false_claims.count:
        yield "False claims", f"{fraction(summary.false_claims)} trials that claimed COMPLETE had failed"
    if summary.tag_agreement.of:
        yield "Own tags", f"{fraction(summary.tag_agreement)} agree with the diagnosis"
    if summary.unexplained.count:
        yield "Unexplained", f"{fraction(summary.unexplained)} failures ({percent(summary.unexplained.rate)})"
    if summary.facts_covered is not None:
        yield "Facts", f"{percent(summary.facts_covered)} covered in the answers"
    yield "Flags", listed({flag: count for flag, count in summary.flags.items() if flag != "false_claim"})
    yield "Friction", listed(summary.friction)
    if summary.seconds_p50 is not None:
        yield "Time", f"p50 {seconds(summary.seconds_p50)}, p95 {seconds(summary.seconds_p95)}"
    each = summary.per_completed
    spent = [f"{each.calls:,.1f} calls"] if each.calls is not None else []
    if each.tokens is not None:
        spent.append(_tokens_and_cost(each))
    yield "Per pass", ", ".join(spent) + (" (failed attempts included)" if spent and summary.failed else "")
    if summary.user_spent is not None:
        yield "User's model", f"{_tokens_and_cost(summary.user_spent)} (over all trials)"


def _tokens_and_cost(spend: Spend) -> str:
    return f"{spend.tokens:,.0f} tokens, {'cost unknown' if spend.cost is None else dollars(spend.cost)}"
