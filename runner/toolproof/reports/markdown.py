"""A page as GitHub-flavoured Markdown, for a pull request or a job summary."""

import re
from collections.abc import Iterable, Sequence
from typing import TextIO

from toolproof.reports.page import Block, Facts, Heading, Item, Paragraph, Span, TableBlock, Words, spans
from toolproof.text import printable

_SYNTAX = re.compile(r"[\\`*\[\]|~#$]|(?<![^\W_])_|_(?![^\W_])|:(?=//|[\w+-]+:)|(?<=www)\.", re.I)
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])(?=[-=\s]|$)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\N{ZERO WIDTH SPACE}"})
"""A space of no width after `@` keeps a comment from notifying whoever a tool result names."""


def write_markdown(blocks: Sequence[Block], file: TextIO) -> None:
    """Writes a page as Markdown, escaped so that no text can open a tag, a link, an image, a cell or a block."""
    file.write("\n\n".join(_block(block, first=at == 0) for at, block in enumerate(blocks)) + "\n")


def _block(block: Block, *, first: bool) -> str:
    match block:
        case Heading():
            return f"{'##' if first else '###'} {_inline(block.text)}"
        case Paragraph():
            return _inline(block.words)
        case Facts():
            return "\n".join(f"- {_inline(label)}: {_inline(value)}" for label, value in block.rows)
        case TableBlock():
            head = _row(_inline(header.removeprefix(">")) for header in block.headers)
            rule = _row("--:" if header.startswith(">") else "---" for header in block.headers)
            return "\n".join([head, rule, *(_row(map(_inline, row)) for row in block.rows)])
        case Item():
            marker = block.marker if block.marker[0].isdigit() else "-"
            lines = [*map(_inline, block.details), *([_code(block.command)] if block.command else [])]
            below = [f"{' ' * len(marker)} - {line}" for line in lines]
            return "\n".join([f"{marker} {_inline(block.title)}", *below])


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _inline(words: Words) -> str:
    return _LIST_MARKER.sub(r"\1\\\2", "".join(map(_span, spans(words))).strip())


def _span(span: Span) -> str:
    text = _SYNTAX.sub(r"\\\g<0>", _one_line(span.text)).translate(_ENTITIES)
    return f"**{text}**" if span.style == "strong" and text and text == text.strip() else text


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {_one_line(text)} {fence}" if "`" in text else f"`{_one_line(text)}`"


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", printable(text))
