"""A list of tasks reads the same however it was saved."""

from datetime import date

import openpyxl
import pytest

from toolproof.authoring.task_list import ListedTask, read_tasks, write_tasks
from toolproof.errors import InputError

CLOSE, FEE = "Close ticket 1, please.", "What does Zoë owe?"
TASKS = [ListedTask(CLOSE), ListedTask(FEE, "42.50")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", f'task,expected answer\n"{CLOSE}",\n{FEE},42.50\n'),
        ("t.CSV", f"\ufeffTasks for May;;\r\n\r\nNo;Prompt;Answer\r\n1;{CLOSE};\r\n;;\r\n2;{FEE};42.50\r\n"),
        ("t.tsv", f"Owner\tUser request\tExpected result\nAda\t{CLOSE}\t\nLin\t{FEE}\t42.50\nMia\t{CLOSE}\t\n"),
        ("t.csv", f'task,answer\n"{CLOSE}",\nWhat\xa0does Zoe\u0308 owe?,42.50\n'),
        ("t.txt", f"# May\n{CLOSE}\n\n{FEE} => 42.50\n"),
        ("t.md", f"To try:\n1. Close ticket 1,\n   please.\n2. {FEE}\n   Expected: 42.50\n"),
    ],
)
def test_each_way_of_saving_gives_the_same_tasks(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_tasks(tmp_path / name) == TASKS


def test_a_workbook_gives_the_sheets_that_have_tasks_with_numbers_and_dates_as_they_read(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("May")
    for row in (["ID", "Task", "Expected"], ["Fee 1", FEE, 42.5], [2, "When is it due?", date(2026, 3, 4)]):
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert read_tasks(tmp_path / "t.xlsx") == [
        ListedTask(FEE, "42.5", "fee-1"),
        ListedTask("When is it due?", "2026-03-04"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("t.csv", "who,when\nAda,May\n", "no column is named task"),
        ("t.csv", f"task,answer\n{CLOSE},yes\n", "more cells than the header"),
        ("t.txt", f"{FEE} => 1\n{FEE} => 2\n", "stands twice"),
        ("t.txt", "\n", "has 0 tasks"),
        ("t.xlsx", "task\n", "not valid xlsx"),
        ("t.ods", "", "Save it as"),
    ],
)
def test_a_list_that_is_unclear_is_refused(tmp_path, name, text, words):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=words):
        read_tasks(tmp_path / name)


def test_a_written_cell_is_no_formula_and_reads_back(tmp_path):
    write_tasks(tmp_path / "t.csv", ["task", "expected answer"], [["=1+1, is it?", "-2"]])
    assert "'=1+1" in (tmp_path / "t.csv").read_text()
    assert read_tasks(tmp_path / "t.csv") == [ListedTask("=1+1, is it?", "-2")]
