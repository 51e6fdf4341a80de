import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import docx
import openpyxl
import pytest

from toolproof_scenarios.build.folder import FixtureError, build

HISTORY = """
commits:
  - {message: First, author: Ada Okafor <ada@example.com>, date: 2026-03-02T09:00:00+02:00, tag: v1,
     files: {a.txt: "1\\n", old/b.txt: "b\\n"}}
  - {message: Second, files: {a.txt: "2\\n", old/b.txt: null}}
  - {message: Fix, branch: fix, start: v1, files: {c.txt: "c\\n"}}
branches: {release/1: v1}
checkout: main
staged: {new.txt: "n\\n"}
unstaged: {a.txt: "3\\n", loose.txt: "l\\n"}
"""


def folder(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def rows(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def git(repo, *arguments):
    return subprocess.check_output(["git", "-C", repo, *arguments], text=True).splitlines()


def test_parts_follow_the_main_source_and_a_twin_leaves_them_out(tmp_path):
    sources = {
        "shop.db.sql": "CREATE TABLE t (n); INSERT INTO t VALUES (1);",
        "shop.db.b.sql": "UPDATE t SET n = n * 10;",
        "shop.db.a.sql": "UPDATE t SET n = n + 1;",
        "old/twin.db.like": "../shop.db\n",
        "old/twin.db.sql": "UPDATE t SET n = -n;",
        "migration.sql": "not a source",
    }
    build(folder(tmp_path, sources))
    assert rows(tmp_path / "shop.db", "SELECT n FROM t") == [(20,)]
    assert rows(tmp_path / "old/twin.db", "SELECT n FROM t") == [(-1,)]
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["migration.sql", "old", "shop.db", "twin.db"]


def test_the_state_wins_over_shared_folders_and_a_later_one_over_an_earlier(tmp_path):
    first = folder(tmp_path / "first", {"a": "first", "b": "first", "d/c": "first"})
    second = folder(tmp_path / "second", {"a": "second", "b": "second"})
    state = folder(tmp_path / "state", {"a": "own"})
    build(state, [first, second])
    assert [(state / name).read_text() for name in ("a", "b", "d/c")] == ["own", "second", "first"]


def test_a_repository_has_its_history_and_its_uncommitted_work(tmp_path):
    build(folder(tmp_path, {"repo.git.yaml": HISTORY}))
    repo = tmp_path / "repo"
    assert git(repo, "log", "--format=%s %an %aI") == [
        "Second Ada Okafor 2026-03-02T10:00:00+02:00",
        "First Ada Okafor 2026-03-02T09:00:00+02:00",
    ]
    assert git(repo, "log", "--format=%s", "fix") == ["Fix", "First"]
    assert git(repo, "rev-parse", "release/1") == git(repo, "rev-parse", "v1")
    assert git(repo, "ls-tree", "-r", "--name-only", "main") == ["a.txt"]
    assert git(repo, "status", "--porcelain") == [" M a.txt", "A  new.txt", "?? loose.txt"]
    assert git(repo, "config", "--local", "user.email") == ["assistant@example.com"]


def test_a_repository_owes_nothing_to_the_user_or_its_place(tmp_path):
    one, two = (folder(tmp_path / name, {"repo.git.yaml": HISTORY}) for name in ("one", "two"))
    build(one)
    home = folder(tmp_path / "home", {".gitconfig": "[commit]\ngpgsign = true\n"})
    env = {**os.environ, "HOME": str(home), "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-m", "toolproof_scenarios.build"], cwd=two, env=env, check=True)
    assert git(one / "repo", "show-ref") == git(two / "repo", "show-ref")
    assert not [path for path in one.rglob("*") if path.is_file() and bytes(one) in path.read_bytes()]


def test_a_workbook_keeps_types_and_a_part_replaces_a_sheet_in_place(tmp_path):
    main = 'Old: [[x]]\nRows: [[2026-03-02, "2026-03-02", "=A1"]]\n'
    part = 'Old: |\n  007,12.50,-3,2026-03-02,,"a, b"\n'
    build(folder(tmp_path, {"book.xlsx.yaml": main, "book.xlsx.more.yaml": part}))
    assert [(sheet.title, list(sheet.values)) for sheet in openpyxl.load_workbook(tmp_path / "book.xlsx")] == [
        ("Old", [("007", 12.5, -3, datetime(2026, 3, 2), None, "a, b")]),
        ("Rows", [(datetime(2026, 3, 2), "2026-03-02", "=A1")]),
    ]


def test_a_document_has_headings_lists_and_tables(tmp_path):
    text = (
        "# Policy\nRefund within\n30 days.\n\n- One\n  more\n1. Two\n\n| A | B |\n|---|:-:|\n| 1 | |\n| - | - |\nEnd\n"
    )
    build(folder(tmp_path, {"policy.docx.md": text}))
    document = docx.Document(tmp_path / "policy.docx")
    assert [(paragraph.style.name, paragraph.text) for paragraph in document.paragraphs] == [
        ("Heading 1", "Policy"),
        ("Normal", "Refund within 30 days."),
        ("List Bullet", "One more"),
        ("List Number", "Two"),
        ("Normal", "End"),
    ]
    assert [[cell.text for cell in row.cells] for row in document.tables[0].rows] == [["A", "B"], ["1", ""], ["-", "-"]]


def test_a_graph_becomes_the_memory_servers_lines(tmp_path):
    text = "entities: {Ada: {type: person, observations: [On call]}}\nrelations: [[Ada, owns, API]]"
    build(folder(tmp_path, {"memory.graph.yaml": text}))
    assert [json.loads(line) for line in (tmp_path / "memory.jsonl").read_text().splitlines()] == [
        {"type": "entity", "name": "Ada", "entityType": "person", "observations": ["On call"]},
        {"type": "relation", "from": "Ada", "to": "API", "relationType": "owns"},
    ]


def test_duckdb_loads_every_part_and_then_stays_in_its_folder(tmp_path, monkeypatch):
    duckdb = pytest.importorskip("duckdb")
    sources = {
        "w.duckdb.sql": "CREATE TABLE t AS FROM 'in.csv' -- no semicolon",
        "w.duckdb.more.sql": "INSERT INTO t VALUES (2);",
        "files/in.csv": "n\n1\n",
        "outside.csv": "n\n9\n",
    }
    build(folder(tmp_path, sources))
    monkeypatch.chdir(tmp_path / "files")
    with duckdb.connect() as database:
        database.execute((tmp_path / "w.duckdb.init").read_text())
        database.execute("COPY t TO 'out.csv'")
        assert database.execute("SELECT sum(n) FROM 'out.csv'").fetchall() == [(3,)]
        for path in ("../outside.csv", tmp_path / "outside.csv"):
            with pytest.raises(duckdb.PermissionException):
                database.execute(f"FROM '{path}'")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.db.sql", "INSERT INTO nowhere VALUES (1);", "no such table"),
        ("a.db.like", "missing.db", "missing.db.sql"),
        ("a.db.sql", "-- schema: helpdesk\nINSERT INTO ticket_tags VALUES (7, 'x');", "row that tickets does not have"),
        ("a.git.yaml", "commits: [{mesage: x}]", "mesage"),
        ("a.git.yaml", "commits: [{message: x}]\ncheckout: nowhere", "nowhere"),
    ],
)
def test_a_mistake_names_its_source_and_keeps_it(tmp_path, name, text, message):
    with pytest.raises(FixtureError, match=rf"(?s)^{name}: .*{message}"):
        build(folder(tmp_path, {name: text}))
    assert (tmp_path / name).read_text() == text
