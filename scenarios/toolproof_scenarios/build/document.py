"""`NAME.docx.md`: a Word document."""

import re
from itertools import groupby
from pathlib import Path

import docx
from docx.document import Document

HEADING = re.compile(r"(#{1,6}) +(.*)")
ITEM = re.compile(r"(?:[-*]|(\d+)\.) +(.*)")
TABLE_RULE = re.compile(r"[|: ]*-[-|: ]*")


def apply(source: Path, target: Path) -> None:
    """Adds the Markdown to the end of the document."""
    document = docx.Document(str(target) if target.exists() else None)
    for is_table, lines in groupby(source.read_text(encoding="utf-8-sig").splitlines(), lambda line: line[:1] == "|"):
        if is_table:
            _add_table(document, [line for at, line in enumerate(lines) if at != 1 or not TABLE_RULE.fullmatch(line)])
        else:
            for block in _blocks(list(lines)):
                _add_block(document, block)
    document.save(str(target))


def _blocks(lines: list[str]) -> list[str]:
    """Headings, list items and paragraphs, each with its wrapped lines joined."""
    blocks = [""]
    for line in map(str.strip, lines):
        if not line or HEADING.match(line) or ITEM.match(line) or HEADING.match(blocks[-1]):
            blocks.append(line)
        else:
            blocks[-1] = f"{blocks[-1]} {line}".lstrip()
    return [block for block in blocks if block]


def _add_block(document: Document, block: str) -> None:
    if heading := HEADING.fullmatch(block):
        document.add_heading(heading[2], len(heading[1]))
    elif item := ITEM.fullmatch(block):
        document.add_paragraph(item[2], "List Number" if item[1] else "List Bullet")
    else:
        document.add_paragraph(block)


def _add_table(document: Document, lines: list[str]) -> None:
    rows = [line.strip().removeprefix("|").removesuffix("|").split("|") for line in lines]
    table = document.add_table(len(rows), max(map(len, rows)), "Table Grid")
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=False):
            cell.text = text.strip()
