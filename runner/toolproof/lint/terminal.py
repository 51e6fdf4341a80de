"""The findings as plain text, worst first, with like findings grouped."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from toolproof.lint.model import LintFinding, LintReport, ServerCost, some
from toolproof.stats.trials import grouped
from toolproof.text import counted, printable, shorten

SHOWN = {"error": 20, "advice": 3}
"""A server with more distinct findings than this under one rule has the rest folded into a line."""


def render(report: LintReport) -> str:
    """Renders the report as text: errors, advice, then costs and the totals."""
    by_rule = [list(group) for _, group in groupby(report.findings, lambda finding: finding.rule)]
    blocks = [*map(_rule, by_rule), _costs(report.servers), _closing(report)]
    return printable("\n\n".join("\n".join(block) for block in blocks))


def _costs(servers: Sequence[ServerCost]) -> Iterator[str]:
    rows = [(shorten(each.name, 40), each.tools, each.estimated_tokens) for each in servers]
    rows.sort(key=lambda row: -row[2])
    if len(rows) > 1:
        rows.append(("(all)", sum(row[1] for row in rows), sum(row[2] for row in rows)))
    width = max([len("server"), *(len(row[0]) for row in rows)])
    yield f"{'server':<{width}}  tools  tokens in every request (an estimate)"
    yield from (f"{name:<{width}}  {tools:>5,}  {tokens:>7,}" for name, tools, tokens in rows)


def _rule(findings: Sequence[LintFinding]) -> Iterator[str]:
    first = findings[0]
    providers = f" for {', '.join(first.providers)}" if first.providers else ""
    yield f"{first.severity}{providers}: {first.rule} ({len(findings):,})"
    for _, group in groupby(findings, lambda finding: finding.server):
        yield from _server(list(group))
    yield f"  Fix: {first.fix}"


def _server(findings: Sequence[LintFinding]) -> Iterator[str]:
    """Yields a line for each distinct reason, with the tools that share it. The commonest comes first."""
    alike = sorted(grouped(findings, lambda finding: finding.reason).values(), key=len, reverse=True)
    most = SHOWN[findings[0].severity]
    shown = len(alike) if len(alike) <= most else most - 1
    for first, *others in alike[:shown]:
        subject = ".".join(filter(None, (first.server, first.tool))) or "all servers"
        yield f"  {', '.join(filter(None, [shorten(subject), _tools(others)]))}: {shorten(first.reason, 300)}"
    if rest := [finding for group in alike[shown:] for finding in group]:
        yield f"    and {len(rest):,} more there{': ' if _tools(rest) else ''}{_tools(rest)}"


def _tools(findings: Sequence[LintFinding]) -> str:
    return some((shorten(finding.tool, 64) for finding in findings if finding.tool), 3)


def _closing(report: LintReport) -> Iterator[str]:
    summary = report.summary
    tools = counted(sum(each.tools for each in report.servers), "tool")
    ignored = f", {summary.ignored:,} ignored" if summary.ignored else ""
    yield (
        f"{tools} on {counted(len(report.servers), 'server')}: "
        f"{counted(summary.errors, 'error')}, {counted(summary.advice, 'piece')} of advice{ignored}."
    )
    if report.findings:
        yield "--format json lists every finding; --ignore RULE[:SERVER.TOOL] silences some."
