"""The headings of a Markdown text, and the lines that moved from one to another."""

import re
from collections import Counter

from toolproof_verifiers.state.change import Change

SECTION = "section"
"""The `field` of a line that now stands under another heading. Its `key` is the line, without a bullet."""
_HEADING = re.compile(r"#{1,6} +(\S.*)")
_BULLET = re.compile(r"^\s*[-*+]\s+(?:\[.\]\s+)?")


def is_markdown(name: str) -> bool:
    """Whether a `#` begins a heading in this file, and no comment."""
    return name.lower().endswith((".md", ".markdown"))


def lines_by_heading(text: str) -> list[tuple[str, str]]:
    """Each line that is no heading and not blank, after the title of the nearest heading above it, or ""."""
    found, title = [], ""
    for line in text.splitlines():
        if heading := _HEADING.fullmatch(line):
            title = heading[1].strip()
        elif line.strip():
            found.append((title, line))
    return found


def moved_lines(name: str, before: str, after: str) -> list[Change]:
    """The lines that went from one section to another. A heading that is new, renamed or gone moves none."""
    old, new = _sections(before), _sections(after)
    lasting = _titles(before) & _titles(after)
    return [
        Change(resource=name, key=_BULLET.sub("", line, count=1), field=SECTION, before=title, after=new[line])
        for line, title in old.items()
        if new.get(line, title) != title and {title, new[line]} <= lasting
    ]


def _sections(text: str) -> dict[str, str]:
    """The section of each line that the text has just once."""
    lines = lines_by_heading(text)
    counts = Counter(line for _, line in lines)
    return {line: title for title, line in lines if counts[line] == 1}


def _titles(text: str) -> set[str]:
    return {heading[1].strip() for heading in map(_HEADING.fullmatch, text.splitlines()) if heading}
