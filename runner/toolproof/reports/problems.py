"""Report sections on what went wrong: failures, errors, and the tools behind them."""

from collections.abc import Iterator

from toolproof.records.folder import StoredRun
from toolproof.reports.page import Block, Item, Paragraph, Span, Words, more, table
from toolproof.reports.words import show_command, some
from toolproof.stats import Analysis
from toolproof.text import counted, shorten

MOST_FIXES = 5
MOST_ROWS = 5


def fixes(run: StoredRun, analysis: Analysis) -> Iterator[Block]:
    """Yields the largest groups of similar failures, each with an example and a fix."""
    for rank, group in enumerate(analysis.failures[:MOST_FIXES], 1):
        place = (f" at {group.tool}" if group.tool else "") + (f" ({group.field})" if group.field else "")
        title = [Span(f"{group.tag}/{group.reason}", group.tag), Span(f"{place}: ")]
        title.append(Span(counted(group.count, "failure"), "strong"))
        title += [Span(f" ({group.severe} severe)", "bad")] if group.severe else []
        title.append(Span(f" in scenario{'s' * (len(group.scenarios) > 1)} {some(list(group.scenarios), 2)}"))
        title += [Span(f", by {some(list(group.agents), 2)}")] if len(analysis.agents) > 1 else []
        details = [shorten(group.evidence, 300) + (" (weak evidence)" if group.weak else "")]
        details += [f"Fix: {group.fix}"] if group.fix else []
        yield Item(f"{rank}.", title, details, show_command(run, group.example))
    yield from more(len(analysis.failures) - MOST_FIXES)


def errors(run: StoredRun, analysis: Analysis) -> Iterator[Block]:
    """Yields every group of similar errors, each with an example."""
    for group in analysis.errors:
        source = f"{group.source} {group.server}" if group.server else group.source
        first, *others = group.messages
        details: list[Words] = [shorten(first, 400)]
        details += [Span(f"and {counted(len(others), 'other message')}", "faint")] if others else []
        title = [Span(source, "warning"), Span(": "), Span(counted(group.count, "trial"), "strong")]
        yield Item("-", title, details, show_command(run, group.example))


def tools(analysis: Analysis) -> Iterator[Block]:
    """Yields the tools that were confused, the parameters that were got wrong, and the tools left untested."""
    mixed = [cell for cell in analysis.confusion if cell.used not in (None, cell.needed)]
    mixed_rows = [[cell.needed, shorten(cell.used or "", 60), str(cell.count)] for cell in mixed]
    yield from table(["Needed", "Used instead", ">Times"], mixed_rows, MOST_ROWS)
    for found in analysis.parameters[:MOST_ROWS]:
        place = found.tool + (f" ({shorten(found.parameter, 60)})" if found.parameter else "")
        sent = some([shorten(value, 28) for value in found.values], 2)
        title = [Span("PARAM", "PARAM"), Span(f" at {place}: {counted(found.count, 'mistake')}")]
        yield Item("-", title, [Span(f"sent {sent}", "faint")] if sent else [])
    yield from more(len(analysis.parameters) - MOST_ROWS)
    if unused := analysis.uncovered_tools:
        yield Paragraph(
            Span(f"No scenario in this run covers {counted(len(unused), 'tool')}: {some(unused, 3)}", "faint")
        )
