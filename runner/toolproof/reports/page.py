"""The blocks that a text report is built from. Their text is plain; the terminal and Markdown writers escape it."""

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
    """The heading of a section. The first one in a page is its title."""

    text: str


@dataclass(frozen=True)
class Paragraph:
    """A paragraph of text."""

    words: Words


@dataclass(frozen=True)
class Facts:
    """A list of labels, each with its value."""

    rows: Sequence[tuple[Words, Words]]


@dataclass(frozen=True)
class TableBlock:
    """A table. A header that starts with `>` aligns its column to the right."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Words]]


@dataclass(frozen=True)
class Item:
    """An entry of a list, with lines below it and perhaps a command to copy."""

    marker: str
    title: Words
    details: Sequence[Words] = ()
    command: str | None = None


Block = Heading | Paragraph | Facts | TableBlock | Item


def spans(words: Words) -> list[Span]:
    """Converts any form of `Words` to a list of spans."""
    parts = [words] if isinstance(words, str | Span) else words
    return [Span(part) if isinstance(part, str) else part for part in parts]


def section(title: str, blocks: Iterable[Block]) -> list[Block]:
    """Returns the blocks under a heading, or nothing if they are all empty."""
    content = [block for block in blocks if not isinstance(block, Facts | TableBlock) or block.rows]
    return [Heading(title), *content] if content else []


def table(headers: Sequence[str], rows: Sequence[Sequence[Words]], most: int | None = None) -> list[Block]:
    """Builds a table without its empty columns. Rows past `most` are replaced by a line that counts them."""
    shown = rows[:most]
    kept = [at for at in range(len(headers)) if any(span.text for row in shown for span in spans(row[at]))]
    blocks: list[Block] = [TableBlock([headers[at] for at in kept], [[row[at] for at in kept] for row in shown])]
    return blocks + more(len(rows) - len(shown)) if rows else []


def more(count: int) -> list[Block]:
    """Returns a line that says how many entries were left out, if any were."""
    return [Paragraph(Span(f"and {count:,} more; --format json has them all", "faint"))] if count > 0 else []


def write_page(blocks: Sequence[Block], format: Literal["terminal", "markdown"], file: TextIO) -> None:
    """Writes the blocks to `file`, for a terminal or as Markdown."""
    if format == "markdown":
        from toolproof.reports.markdown import write_markdown

        write_markdown(blocks, file)
    else:
        from toolproof.reports.terminal import write_terminal

        write_terminal(blocks, file)
