"""`NAME.xlsx.yaml`: an Excel workbook."""

import csv
import io
import re
from datetime import date
from pathlib import Path

from openpyxl import Workbook, load_workbook

from toolproof_scenarios.build.sources import read_yaml


def apply(source: Path, target: Path) -> None:
    """Writes each sheet, in the place of any that has its name."""
    if target.exists():
        book = load_workbook(target)
    else:
        book = Workbook()
        book.remove(book.worksheets[0])
    for name, rows in read_yaml(source).items():
        title, place = str(name), None
        if title in book.sheetnames:
            place = book.sheetnames.index(title)
            del book[title]
        sheet = book.create_sheet(title, place)
        for row in _csv_rows(rows) if isinstance(rows, str) else rows or []:
            sheet.append(row)
    book.save(target)


def _csv_rows(text: str) -> list[list[object]]:
    return [[_typed(cell) for cell in row] for row in csv.reader(io.StringIO(text))]


def _typed(cell: str) -> object:
    if re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d+)?", cell):
        return float(cell) if "." in cell else int(cell)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
        return date.fromisoformat(cell)
    return cell or None
