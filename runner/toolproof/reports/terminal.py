"""Writes a page to a terminal."""

from collections.abc import Sequence
from typing import TextIO

from rich.console import Console
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from toolproof.reports.page import Block, Facts, Heading, Item, Paragraph, Style, TableBlock, Words, spans
from toolproof.text import printable

WIDEST = 100
_ASCII_BARS = str.maketrans("█░", "#.")
_STYLES: dict[Style, str] = {
    "plain": "",
    "strong": "bold",
    "faint": "dim",
    "good": "green",
    "bad": "red",
    "warning": "yellow",
    "DISCOVERY": "magenta",
    "PARAM": "cyan",
    "SEQUENCE": "blue",
}


def write_terminal(blocks: Sequence[Block], file: TextIO) -> None:
    """Writes the blocks, in colour if `file` is a terminal. No text is read as markup."""
    console = Console(file=file, highlight=False)
    console.width = min(console.width, WIDEST)
    previous: Block | None = None
    with console.capture() as captured:
        for block in blocks:
            if previous and _apart(previous, block):
                console.print()
            _draw(console, block)
            previous = block
    text = captured.get().translate(_ASCII_BARS) if console.options.ascii_only else captured.get()
    file.write("".join(line.rstrip(" ") + "\n" for line in text.split("\n")[:-1]))


def _apart(above: Block, below: Block) -> bool:
    if isinstance(above, Heading):
        return isinstance(below, Heading)
    if isinstance(above, Item) and isinstance(below, Item):
        return above.command is not None
    return not (isinstance(below, Paragraph) and isinstance(above, Paragraph | TableBlock))


def _draw(console: Console, block: Block) -> None:
    match block:
        case Heading():
            console.print(Text(printable(block.text), "bold"))
        case Paragraph():
            console.print(Padding.indent(_text(block.words), 2))
        case Facts():
            console.print(Padding.indent(_beside([(_text(a, "dim"), _text(b)) for a, b in block.rows], 2), 2))
        case TableBlock():
            console.print(Padding.indent(_table(block), 2))
        case Item():
            body = Text("\n").join(map(_text, [block.title, *block.details]))
            console.print(Padding.indent(_beside([(_text(block.marker), body)], 1), 2))
            if block.command:
                # Never wrapped, so that it can be copied.
                console.print(_text(" " * (len(block.marker) + 3) + block.command, "dim"), soft_wrap=True)


def _text(words: Words, style: str = "") -> Text:
    return Text.assemble(*((printable(span.text), _STYLES[span.style]) for span in spans(words)), style=style)


def _beside(rows: Sequence[tuple[Text, Text]], gap: int) -> Grid:
    grid = Grid.grid(padding=(0, gap))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


def _table(table: TableBlock) -> Grid:
    grid = Grid(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="dim")
    for header in table.headers:
        right = header.startswith(">")
        grid.add_column(_text(header.removeprefix(">")), justify="right" if right else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_text, row))
    return grid
