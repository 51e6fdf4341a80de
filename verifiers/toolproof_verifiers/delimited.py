"""Reads CSV text as people and spreadsheets save it."""

import csv
import io
import re
from collections import Counter
from typing import Any

from toolproof_verifiers import limits
from toolproof_verifiers.tables import Table

csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))  # Python has only this process-wide setting.

_NO_SEPARATOR = "\x1f"
"""Stands for the separator of a single column."""
_TITLE_ROWS = 10


def rows_of(text: str) -> list[list[str]]:
    """Returns the rows that aren't empty. Raises `ValueError` for a quote that is left open."""
    separator = _separator(text)
    # Spaces after a closing quote are harmless, and the strict reader refuses them.
    padded = rf'((?:^|{re.escape(separator)}) *"(?:[^"]|"")*+") +(?={re.escape(separator)}|$)'
    return _split(re.sub(padded, r"\1", text, flags=re.MULTILINE) if '" ' in text else text, separator, strict=True)


def records_of(text: str) -> list[dict[str, Any]]:
    """Returns the rows below the header, keyed by it. A title above the header is left out."""
    rows = rows_of(text)
    rows = rows[_header_at(rows) :]
    header, *body = rows or [[]]
    width = max((n + 1 for row in rows for n, cell in enumerate(row) if cell), default=0)
    names = [name or f"column_{n}" for n, name in enumerate((header + [""] * width)[:width], 1)]
    return Table(names, [(row + [""] * width)[:width] for row in body]).objects()


def _split(text: str, separator: str, *, strict: bool = False) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    rows, line = [], 1
    try:
        for row in reader:
            rows += [cells] if any(cells := [cell.strip() for cell in row]) else []
            line = reader.line_num + 1
    except csv.Error:
        raise ValueError(f"a quote in the row on line {line} is not closed where its cell ends") from None
    return rows


def _separator(text: str) -> str:
    """Returns the separator that gives most rows the same width."""
    splits = {separator: _split(text, separator) for separator in ",;\t|" if separator in text}
    fits = {separator: _fit(rows) for separator, rows in splits.items() if not _is_one_column(text, separator, rows)}
    return max(fits, key=fits.__getitem__, default=_NO_SEPARATOR)


def _fit(rows: list[list[str]]) -> tuple[int, int]:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, agreeing = widths.most_common(1)[0] if widths else (1, 0)
    return agreeing, width


def _is_one_column(text: str, separator: str, rows: list[list[str]]) -> bool:
    """Whether a first line without the separator heads a single column, and is no title above a wider table.

    "name / Smith; John" is one column. "Stock / item;count / mug;3" is a table with a title.
    """
    if not rows or len(rows[0]) > 1:
        return not rows
    header, *body = rows[_header_at(rows) :]
    if len(header) == 1 or 2 * sum(len(row) > 1 for row in body) < len(body):
        return True
    if all(map(_has_digit, filter(None, header))):
        return True  # As in "1,5" or "$1,200".
    if re.match(r"\s*.+\n\s*\n", text) or (body and any(_is_numeric(body, n) for n in range(len(header)))):
        return False
    is_prose = re.search(rf"{re.escape(separator)}(?! )", text) is None
    return not body or is_prose or re.fullmatch(r"[a-z_][a-z\d_]*", rows[0][0]) is not None


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _is_numeric(rows: list[list[str]], column: int) -> bool:
    return all(
        re.fullmatch(r"[-+$€£\d.,/: %]+", row[column]) for row in rows if column < len(row) and row[column]
    ) and any(column < len(row) and row[column] for row in rows)


def _header_at(rows: list[list[str]]) -> int:
    """Returns the position of the first row that fills several cells, since a title fills one."""
    start = next((n for n, row in enumerate(rows[:_TITLE_ROWS]) if sum(map(bool, row)) > 1), 0)
    unnamed_first = start == 1 and len(rows[0]) == 2 and not rows[0][0]  # As data frames write their header.
    return 0 if unnamed_first else start
