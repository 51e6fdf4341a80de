"""Imports a CSV table of `task_id`, `trial` and `reward`."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from toolproof.errors import InputError
from toolproof.interchange.files import read_source
from toolproof.interchange.importing import AGENT, Imported, outcome_of
from toolproof.records.ids import trial_key
from toolproof.records.result import TrialResult
from toolproof.text import quoted

COLUMNS = ("task_id", "trial", "reward")
HEADER_LINES = 50
"""How far down the header may be."""
_WORDS = {"true": "1", "false": "0", "pass": "1", "fail": "0", "passed": "1", "failed": "0"}


def read_csv(path: Path) -> list[Imported]:
    """Reads one trial from each row below the header."""
    lines = io.StringIO(read_source(path)).readlines()
    start, separator, header = _header(path, lines)
    trials = []
    for line, row in _rows(path, lines, start, separator):
        where = f"{path}:{line}"
        if not any(row) or _names(row) == header:
            continue
        if any(row[len(header) :]):
            raise InputError(f"{where}: more cells than the header has. Quote values that hold {separator!r}")
        cells = dict(zip(header, row, strict=False))
        if empty := [name for name in COLUMNS if not cells.get(name)]:
            raise InputError(f"{where}: no {' and no '.join(empty)}. Fill it in, or remove the row")
        # A spreadsheet writes task 12 as 12.0.
        task = re.sub(r"^(\d+)\.0$", r"\1", cells["task_id"])
        key = trial_key(task, AGENT, "as-written", _trial(cells["trial"], where))
        outcome = outcome_of(_reward(cells["reward"], where), where)
        trials.append(Imported(where, TrialResult(**key.model_dump(), outcome=outcome)))
    return trials


def _rows(path: Path, lines: list[str], start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    try:
        yield from ((start + reader.line_num, [cell.strip() for cell in row]) for row in reader)
    except csv.Error as error:
        raise InputError(f"{path}:{start + reader.line_num}: not valid CSV: {error}") from None


def _names(row: list[str]) -> list[str]:
    spellings = {name.replace("_", ""): name for name in COLUMNS}
    return [spellings.get(re.sub(r"[\W_]", "", cell.lower()), cell) for cell in row]


def _header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:HEADER_LINES], start=1):
        for separator in ",;\t|":
            names = _names(next(_rows(path, [line[:10_000]], 0, separator))[1])
            if twice := [name for name in COLUMNS if names.count(name) > 1]:
                raise InputError(f"{path}:{number}: two columns are named {twice[0]}. Keep one")
            if set(COLUMNS) <= set(names):
                return number, separator, names
    raise InputError(f"{path}:1: no header with the columns task_id, trial and reward. Add one, or rename the columns")


def _trial(cell: str, where: str) -> int:
    if whole := re.fullmatch(r"\+?([0-9]{1,9})([.,]0{1,2})?", cell):
        return int(whole[1])
    raise InputError(f"{where}: the trial is {quoted(cell)}. Make it a whole number from 0")


def _reward(cell: str, where: str) -> float:
    try:
        number = _WORDS.get(cell.lower(), cell).replace(",", ".")
        return float(number[:-1]) / 100 if number.endswith("%") else float(number)
    except ValueError:
        raise InputError(f"{where}: the reward is {quoted(cell)}. Make it 1 for a pass or 0 for a failure") from None
