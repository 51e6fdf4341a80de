"""What a report says, apart from how it looks. All text in a page is plain: the two writers keep it so."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TextIO

Style = Literal["plain", "strong", "faint", "good", "bad", "warning", "DISCOVERY", "PARAM", "SEQUENCE"]


@dataclass(frozen=True)
class Span:
    """Text in one style. A style only repeats what the words say."""

    text: str
    style: Style = "plain"


Words = str | Span | Sequence[str | Span]


@dataclass(frozen=True)
class Heading:
    """Begins a section; the first one is the title."""

    text: str


@dataclass(frozen=True)
class Line:
    """A paragraph."""

    words: Words


@dataclass(frozen=True)
class Facts:
    """Labels, each with its value."""

    rows: Sequence[tuple[Words, Words]]


@dataclass(frozen=True)
class Table:
    """A header that starts with `>` sets its column to the right."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Words]]


@dataclass(frozen=True)
class Item:
    """An entry of a list, with lines below it and perhaps a command to copy."""

    marker: str
    title: Words
    details: Sequence[Words] = ()
    command: str | None = None


Block = Heading | Line | Facts | Table | Item


def spans(words: Words) -> list[Span]:
    """Any way of writing words, as spans."""
    parts = [words] if isinstance(words, str | Span) else words
    return [Span(part) if isinstance(part, str) else part for part in parts]


def section(title: str, blocks: Iterable[Block]) -> list[Block]:
    """Nothing at all when there is nothing to say."""
    content = [block for block in blocks if not isinstance(block, Facts | Table) or block.rows]
    return [Heading(title), *content] if content else []


def table(headers: Sequence[str], rows: Sequence[Sequence[Words]], most: int | None = None) -> list[Block]:
    """Without the columns that are empty throughout, and with a count of the rows past `most`."""
    shown = rows[:most]
    kept = [at for at in range(len(headers)) if any(span.text for row in shown for span in spans(row[at]))]
    blocks: list[Block] = [Table([headers[at] for at in kept], [[row[at] for at in kept] for row in shown])]
    return blocks + more(len(rows) - len(shown)) if rows else []


def more(count: int) -> list[Block]:
    """Says what was left out."""
    return [Line(Span(f"and {count:,} more; --format json has them all", "faint"))] if count > 0 else []


def write_page(blocks: Sequence[Block], format: Literal["terminal", "markdown"], file: TextIO) -> None:
    """Writes a page."""
    if format == "markdown":
        from toolproof.reports.markdown import write_markdown

        write_markdown(blocks, file)
    else:
        from toolproof.reports.terminal import write_terminal

        write_terminal(blocks, file)
