import os
from datetime import datetime

import pytest
from docx import Document
from openpyxl import Workbook, load_workbook

from support.checks import graded
from toolproof_verifiers import VerifierError
from toolproof_verifiers.state.snapshot import snapshot


@pytest.mark.parametrize(
    ("name", "content", "value"),
    [
        ("a.JSON", '\ufeff{"a": 1}', {"a": 1}),
        ("a.jsonl", '{"a": 1}\r\n\r\n2\r\n', [{"a": 1}, 2]),
        ("a.yml", "day: 2026-05-03\nland: no\n1: x", {"day": "2026-05-03", "land": "no", "1": "x"}),
        ("a.eml", "To: a\r\n\r\nHi", "To: a\n\nHi"),
        ("a.csv", "name\nAda\nLin; Bo\nCy\n", [{"name": "Ada"}, {"name": "Lin; Bo"}, {"name": "Cy"}]),
        ("a.csv", ",n\n0,5\n", [{"column_1": "0", "n": "5"}]),
        ("a.csv", "id,name\n", []),
        ("a.csv", "", []),
    ],
)
def test_files_are_read_by_extension(tmp_path, name, content, value):
    (tmp_path / name).write_bytes(content.encode())
    assert graded(tmp_path, {"file": str(tmp_path / name), "equals": value}).actual == value


@pytest.mark.parametrize(
    "content",
    [
        'id,name\n007,"Lee, A"\n8,Bo\n',
        "\ufeffid;name\r\n007;Lee, A\r\n;\r\n\r\n8;Bo",
        "id\tname\n007\tLee, A\n8\tBo\n",
        'Staff\n\nid,name\n007,"Lee, A"\n8,Bo\n',
        'Staff,,\n,,\nid, name,\n007, "Lee, A",\n8,Bo,\n',
        'Staff\nPrinted 3 May, 2026\n\nid;name\n007;"Lee, A"\n8;Bo\n',
        'sep=;\nid;name\n007;"Lee, A"\n8;Bo\n',
    ],
)
def test_a_csv_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "a.csv").write_bytes(content.encode())
    verdict = graded(tmp_path, {"file": "a.csv", "equals": [{"id": "007", "name": "Lee, A"}, {"id": 8, "name": "Bo"}]})
    assert verdict.passed, verdict.actual


def test_missing_and_damaged_files_fail(tmp_path):
    (tmp_path / "a.json").write_text('{"a": ')
    (tmp_path / "a.xlsx").write_bytes(b"\xff")
    os.mkfifo(tmp_path / "pipe")
    assert "not valid json" in graded(tmp_path, {"file": "a.json", "select": "b", "exists": False}).reason
    assert "not valid xlsx" in graded(tmp_path, {"file": "a.xlsx", "count": 1}).reason
    assert "not a regular file" in graded(tmp_path, {"file": "pipe", "count": 1}).reason
    assert graded(tmp_path, {"file": "b.txt", "lacks": "x"}).reason == "b.txt does not exist"
    assert not graded(tmp_path, {"file": "b.json", "select": "a", "exists": False}).passed
    assert graded(tmp_path, {"file": "a.json", "format": "text", "contains": '"a"'}).passed
    assert graded(tmp_path, {"file": ".", "equals": ["a.json", "a.xlsx", "pipe"]}).passed


@pytest.mark.parametrize(("name", "there"), [("empty.csv", True), ("empty", True), ("a.png", True), ("none", False)])
def test_exists_asks_only_whether_the_file_is_there(tmp_path, name, there):
    (tmp_path / "empty.csv").touch()
    (tmp_path / "empty").mkdir()
    (tmp_path / "a.png").write_bytes(b"\x89PNG")
    for expected in (True, False):
        assert graded(tmp_path, {"file": name, "exists": expected}).passed == (there == expected)


def test_paths_stay_in_the_state_folder(tmp_path):
    (state := tmp_path / "state").mkdir()
    (tmp_path / "key.txt").write_text("60")
    (state / "a.txt").symlink_to(tmp_path / "key.txt")
    assert "leads out" in graded(state, {"file": "a.txt", "equals": 60}).reason
    assert not graded(state, {"file": "a.txt", "exists": True}).passed
    assert snapshot(state).entries["a.txt"].kind == "link"
    with pytest.raises(VerifierError, match="outside"):
        graded(state, {"file": "../key.txt", "equals": 60})


def test_workbooks(tmp_path):
    book, path = Workbook(), tmp_path / "b.xlsx"
    book.active["B2"], book.active["C2"], book.active["A3"] = datetime(2026, 5, 3), "=1+A3", 4.0
    book.create_sheet("Notes")
    book.save(path)
    sheets = {"Sheet": [[], [None, "2026-05-03", "=1+A3"], [4]], "Notes": []}
    assert graded(tmp_path, {"file": "b.xlsx", "equals": sheets}).passed

    def write(sheet, value):
        again = load_workbook(path)
        again[sheet]["A3"] = value
        again.properties.creator = f"writer of {value}"
        again.save(path)

    guard = {"unchanged": ".", "except": ["b.xlsx:Notes"]}
    assert graded(tmp_path, guard, lambda: write("Notes", "hi")).passed
    lost, gained = graded(tmp_path, guard, lambda: write("Sheet", 5)).differences
    assert (lost.resource, lost.before["A"], gained.after["A"]) == ("b.xlsx:Sheet", 4, 5)


def test_documents(tmp_path):
    document, path = Document(), tmp_path / "d.docx"
    document.add_paragraph("Dear Ada")
    document.add_table(1, 2).cell(0, 1).text = "60"
    document.sections[0].footer.paragraphs[0].text = "Draft"
    document.save(path)
    assert graded(tmp_path, {"file": "d.docx", "contains": ["Ada", 60, "Draft"], "lacks": "tables"}).passed
    assert graded(tmp_path, {"file": "d.docx", "select": "tables[0]", "equals": [["", 60]]}).passed
    document.core_properties.author = "Lin"
    assert graded(tmp_path, {"unchanged": "d.docx"}, lambda: document.save(path)).passed
    document.add_paragraph("PS")
    assert 'gained "PS"' in graded(tmp_path, {"unchanged": "d.docx"}, lambda: document.save(path)).reason


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.json", '{"log": [], "n": {"x": 1.0}}', ""),
        ("a.json", '{"n": {"x": 1}, "log": [1]}', ""),
        ("out/new.csv", "a", ""),
        ("out/deep/new.csv", "a", "out/deep/new.csv was created"),
        ("a.json", '{"n": {"x": true}, "log": []}', "a.json n: x was 1, is now true"),
        ("a.json", "{", "a.json is not valid json: Expecting property name enclosed in double quotes"),
        ("t.csv", "Title\r\na;b\r\n1;2\r\n", ""),
        ("t.csv", "Other\na,b\n1,2\n", 't.csv A1 was "Title", is now "Other"'),
        ("notes.txt", "one\nthree\n", 'notes.txt: lost "two"; notes.txt: gained "three"'),
        ("notes.txt", None, "notes.txt was deleted"),
    ],
)
def test_unchanged_compares_content_and_says_what_changed(tmp_path, name, content, reason):
    (tmp_path / "a.json").write_text('{"n": {"x": 1}, "log": []}')
    (tmp_path / "t.csv").write_text("Title\na,b\n1,2\n")
    (tmp_path / "notes.txt").write_text("one\ntwo\n")

    def act():
        (tmp_path / "out/deep").mkdir(parents=True)
        (tmp_path / name).unlink() if content is None else (tmp_path / name).write_text(content)

    verdict = graded(tmp_path, {"unchanged": ".", "except": ["out/*.csv", "a.json:log"]}, act)
    assert (verdict.passed, verdict.reason.partition(": line 1")[0]) == (not reason, reason)


@pytest.mark.parametrize(
    "keys",
    [
        {"unchanged": ["a.json", "b.json"]},
        {"unchanged": "*.csv"},
        {"unchanged": "a.json:other"},
        {"file": "b.json", "unchanged": True},
        {"file": "a.json", "select": "other", "unchanged": True},
    ],
)
def test_guarding_nothing_is_an_error(tmp_path, keys):
    (tmp_path / "a.json").write_text('{"n": 1}')
    with pytest.raises(VerifierError, match="guards nothing"):
        graded(tmp_path, keys)
