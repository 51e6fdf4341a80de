"""Reads and writes a list of tasks: a CSV file, a workbook or a text file."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from toolproof.errors import InputError
from toolproof.interchange.files import read_source
from toolproof.text import quoted
from toolproof_verifiers import WrongState
from toolproof_verifiers.formats import csv_rows, format_of, parse
from toolproof_verifiers.values import as_text

MOST_TASKS = 10_000
_HEADER_ROWS = 50
"""How far down the header may be."""
_TASK = ("task", "prompt", "request", "question", "instruction", "input", "query", "description", "scenario")
_COLUMNS = {
    "id": r"(?:task|scenario|test|case)? ?(?:id|name|key)",
    "expected": r"(?:(?:expected|right|correct|reference) ?)?(?:answer|result|output|response|reply)s?|expected\b.*",
}
_BULLET = re.compile(r"\s*(?:[-*\u2022]|\d+[.)])\s+(?:\[[ xX]\]\s+)?")
_ANSWER_LINE = re.compile(r"\W*(?:expected(?: answer)?|answer):\s*(.+)", re.I)
_LIKE_A_FORMULA = "=+-@"


@dataclass(frozen=True)
class ListedTask:
    """One task, and what else its row gives."""

    task: str
    expected: str | None = None
    id: str | None = None


def read_tasks(path: Path) -> list[ListedTask]:
    """Returns the tasks in their order. One that stands twice counts once."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".docx"):
        raise InputError(f"{path}: this kind of file can't be read. Save it as .xlsx, .csv or .txt")
    if format_of(path.name) == "xlsx":
        found = _from_workbook(path)
    elif format_of(path.name) == "csv":
        found = _from_rows(str(path), _csv_rows(path))
    else:
        found = list(_from_text(read_source(path)))
    tasks: dict[str, ListedTask] = {}
    for each in found:
        if tasks.setdefault(each.task, each).expected != each.expected:
            raise InputError(f"{path}: the task {quoted(each.task, 60)} stands twice, with different answers. Keep one")
    if not 0 < len(tasks) <= MOST_TASKS:
        raise InputError(f"{path} has {len(tasks):,} tasks. Give it 1 to {MOST_TASKS:,}, one to a line or row")
    return list(tasks.values())


def _csv_rows(path: Path) -> list[list[str]]:
    """Returns the rows. In a file of one column, a comma or a semicolon is part of the task."""
    text = read_source(path)
    try:
        whole = [[row[0].strip()] for row in csv.reader(text.splitlines(keepends=True), delimiter="\x1f") if row]
        rows = csv_rows(text.encode())
    except csv.Error as error:
        raise InputError(f"{path}: not valid CSV: {error}") from None
    header = _header(rows)
    return whole if header and len(rows[header[0]]) == 1 else rows


def _from_workbook(path: Path) -> list[ListedTask]:
    """Reads each sheet that has a column of tasks, or else the first sheet."""
    try:
        book = parse(path, "xlsx", str(path))
    except WrongState as problem:
        raise InputError(str(problem)) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    sheets = {
        f"{path}, sheet {name}": [
            ["" if cell is None else as_text(cell).strip() for cell in row] for row in rows if row
        ]
        for name, rows in book.items()
        if rows
    }
    chosen = [name for name, rows in sheets.items() if _header(rows)] or list(sheets)[:1]
    found = [task for name in chosen for task in _from_rows(name, sheets[name])]
    for each in (each for each in found if re.match(r"=[\w(]", each.expected or "")):
        raise InputError(f"{path}: the answer to {quoted(each.task, 60)} is a formula. Paste its value instead")
    return found


def _header(rows: Sequence[Sequence[str]]) -> tuple[int, dict[str, int]] | None:
    """Returns the header's row, and the place of each known column. A title such as "Tasks" may stand above it."""
    found = []
    for at, row in enumerate(rows[:_HEADER_ROWS]):
        names = [" ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", cell).lower())) for cell in row]
        tasks = [
            x
            for word in _TASK
            for x, name in enumerate(names)
            if re.fullmatch(rf"(?:user |the )?{word}s?(?: ?(?:text|description))?", name)
        ]
        if tasks:
            columns = {
                key: x
                for key, spelt in _COLUMNS.items()
                for x, name in reversed(list(enumerate(names)))
                if re.fullmatch(spelt, name)
            }
            # Under "Task" there may be just a number or a label, and the words under "Description".
            words = {x: sum(len(each[x].split()) for each in rows[at + 1 : at + 20] if each[x:]) for x in tasks}
            best = next((x for x in tasks if words[x] > 2 * len(rows[at + 1 : at + 20])), tasks[0])
            found.append((at, columns | {"task": best}))
    return max(found, key=lambda each: sum(map(bool, rows[each[0]])), default=None)


def _from_rows(where: str, rows: Sequence[Sequence[str]]) -> list[ListedTask]:
    header = _header(rows)
    if header is None:
        if any(sum(map(bool, row)) > 1 for row in rows):
            raise InputError(f"{where}:1: no column is named task. Add a header row, such as: task,expected answer")
        return [ListedTask(_plain(cell)) for row in rows for cell in row if cell]
    start, columns = header
    found = []
    for row in (row for row in rows[start + 1 :] if row != rows[start]):
        cells = {key: _plain(row[x]) for key, x in columns.items() if x < len(row) and row[x]}
        if any(row[len(rows[start]) :]) and ", sheet " not in where:
            raise InputError(f"{where}: the row {quoted(row[0], 60)} has more cells than the header. Quote its task")
        if "task" in cells:
            name = re.sub(r"[^\w-]+", "-", cells.get("id", "").lower()).strip("-")[:100]
            found.append(ListedTask(cells["task"], cells.get("expected"), None if name.isdecimal() else name or None))
    return found


def _from_text(text: str) -> Iterator[ListedTask]:
    """Yields a task for each line. Where tasks are bullets, a line without one continues the task above it."""
    lines = [line for line in text.splitlines() if not re.fullmatch(r"\s*(?:#.*|[-=*_\s]*)", line)]
    bulleted = any(_BULLET.match(line) and not _ANSWER_LINE.match(line) for line in lines)
    entries: list[str] = []
    for line in lines:
        if entries and (answer := _ANSWER_LINE.fullmatch(line)):
            entries[-1] += f" => {answer[1]}"
        elif bullet := _BULLET.match(line):
            entries.append(line[bullet.end() :].strip())
        elif bulleted and entries and not line.rstrip().endswith(":"):
            entries[-1] += f" {line.strip()}"
        elif not bulleted and not line.rstrip().endswith(":") and not _header([[line]]):
            entries.append(line.strip())
    for entry in entries:
        task, *expected = re.split(r"\s+=>\s+|\t+", entry, maxsplit=1)
        yield ListedTask(_plain(task), *map(_plain, expected))


def _plain(cell: str) -> str:
    """Returns a cell as it reads: with ordinary spaces and letters, and no apostrophe that only escapes a formula."""
    cell = unicodedata.normalize("NFC", cell).replace("\xa0", " ")
    return cell[1:] if cell[:1] == "'" and cell[1:2] in tuple(_LIKE_A_FORMULA) else cell


def write_tasks(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Writes a new CSV file that a spreadsheet opens as text."""
    with path.open("x", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [f"'{cell}" if cell.startswith(tuple(_LIKE_A_FORMULA)) else cell for cell in row] for row in (header, *rows)
        )
