"""Reads a PowerPoint deck for the checks."""

import re
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}"


def board_deck(state: Path) -> list[list[str]]:
    """The lines of text on each slide, title first."""
    path = state / "files/board/2026-q1.pptx"
    assert path.is_file(), "there is no board/2026-q1.pptx"
    with ZipFile(path) as deck:
        count = sum(bool(re.fullmatch(r"ppt/slides/slide\d+\.xml", name)) for name in deck.namelist())
        slides = [ElementTree.fromstring(deck.read(f"ppt/slides/slide{n + 1}.xml")) for n in range(count)]
    lines = [[_text(paragraph) for paragraph in slide.iter(f"{_DRAWING}p")] for slide in slides]
    return [[line for line in slide if line] for slide in lines]


def _text(paragraph: ElementTree.Element) -> str:
    """A bullet may be typed as well as formatted."""
    return "".join(paragraph.itertext()).strip().lstrip("•- ")
