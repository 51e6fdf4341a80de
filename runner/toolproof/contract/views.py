"""A contract report as a page and as test cases."""

from collections.abc import Sequence

from toolproof.contract.changes import ContractChange, ContractReport
from toolproof.contract.schema_changes import LEVELS, Level
from toolproof.lint.model import some
from toolproof.reports.junit_cases import Case
from toolproof.reports.page import Block, Heading, Item, Paragraph, Span, Style, more, section
from toolproof.stats.trials import grouped
from toolproof.text import counted

SHOWN: dict[Level, int] = {"breaking": 200, "risky": 50, "safe": 20}
_STYLES: dict[Level, Style] = {"breaking": "bad", "risky": "warning", "safe": "good"}


def contract_page(report: ContractReport) -> list[Block]:
    """Returns the changes by level. Tools that changed in the same way share an entry."""
    blocks: list[Block] = [Heading("toolproof contract"), Paragraph(_totals(report))]
    for level in LEVELS:
        changes = [change for change in report.changes if change.level == level]
        alike = list(grouped(changes, lambda change: (change.server, change.message)).values())
        items = [_item(each) for each in alike[: SHOWN[level]]]
        blocks += section(f"{level.capitalize()} ({len(changes):,})", [*items, *more(len(alike) - len(items))])
    if report.changes:
        blocks.append(Paragraph("To accept the changes, write the contract again with --out, and commit it."))
    return blocks


def _totals(report: ContractReport) -> str:
    tools = counted(sum(len(server.tools) for server in report.servers), "tool")
    levels = ", ".join(f"{count:,} {level}" for level, count in report.summary.items())
    before, after = sum(s.tokens_before for s in report.servers), sum(s.tokens_after for s in report.servers)
    cost = f"An estimated {after:,} tokens in every request" + (f", {before:,} before" if before != after else "")
    return f"{tools}: {levels if report.changes else 'no change'}. {cost}."


def _item(alike: Sequence[ContractChange]) -> Item:
    first = alike[0]
    names = some(f"{change.server}.{change.tool}" if change.tool else change.server for change in alike)
    return Item("-", [Span(names, "strong"), " ", Span(first.rule, _STYLES[first.level])], [first.message])


def contract_cases(report: ContractReport, failing: Sequence[Level]) -> list[Case]:
    """Returns a case for each tool, and for each server that changed as a whole."""
    found = grouped(report.changes, lambda change: (change.server, change.tool))
    subjects = [(server.name, tool) for server in report.servers for tool in server.tools]
    cases = []
    for server, tool in dict.fromkeys([*subjects, *found]):
        changes = found.get((server, tool), [])
        lines = [f"{change.level} {change.rule}: {change.message}" for change in changes]
        if changes and changes[0].level in failing:
            cases.append(Case(server, tool or "(server)", "failure", changes[0].rule, changes[0].message, lines))
        else:
            cases.append(Case(server, tool or "(server)", details=lines))
    return cases
