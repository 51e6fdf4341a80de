import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from support.checks import graded
from support.postgres import postgres_server
from toolproof_verifiers import VerifierError, limits

SETUP = """
    DROP TABLE IF EXISTS t; DROP TABLE IF EXISTS log; CREATE TABLE log (line TEXT);
    CREATE TABLE t (id INTEGER, name TEXT, due DATE, owed DECIMAL(8, 2));
    INSERT INTO t VALUES (1, 'a', '2026-05-03', 60), (2, 'b', NULL, 0.1)
"""
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"


@pytest.fixture(scope="module")
def postgres():
    with postgres_server() as url:
        yield url


def opened(engine, request, tmp_path):
    """The `database` of a check, and a function that writes to it."""
    database = request.getfixturevalue("postgres") if engine == "psycopg" else str(tmp_path / "shop.db")
    module = pytest.importorskip(engine)

    def write(script):
        with closing(module.connect(database)) as connection:
            for statement in script.split(";"):
                connection.execute(statement)
            connection.commit()

    write(SETUP)
    return database, write


@pytest.mark.parametrize(
    ("sql", "good", "bad"),
    [
        ("SELECT owed FROM t WHERE id = 1", {"equals": 60, "approx": 60, "contains": 60}, {"equals": 6}),
        ("SELECT name FROM t WHERE id = 1", {"equals": ["a"], "matches": "^a$"}, {"equals": []}),
        ("SELECT name FROM t", {"equals": ["a", "b"], "unordered": ["b", "a"], "lacks": "c"}, {"equals": "a"}),
        ("SELECT id, name FROM t WHERE id = 1", {"equals": [[1, "a"]], "count": 1}, {"equals": 1}),
        ("SELECT id, name FROM t WHERE id = 1", {"equals": [1, "a"]}, {"equals": {"id": 1}}),
        ("SELECT id, name FROM t", {"contains": [2, "b"], "lacks": [[1, "b"]]}, {"contains": [1, "b"]}),
        ("SELECT id FROM t WHERE id = 1", {"equals": [{"id": 1}]}, {"count": 0}),
        ("SELECT * FROM t", {"select": "[0].name", "equals": "a"}, {"contains": {"id": 1, "name": "b"}}),
        ("SELECT * FROM t WHERE id = 9", {"count": 0, "equals": []}, {"equals": None}),
        ("SELECT * FROM t WHERE id = 9", {"exists": False}, {"exists": True}),
        ("SELECT x'ff00'", {"equals": "ff00"}, {"equals": ""}),
    ],
)
def test_a_result_takes_the_shape_of_what_it_is_compared_with(request, tmp_path, sql, good, bad):
    database, _ = opened("sqlite3", request, tmp_path)
    assert graded(tmp_path, {"sql": sql, "database": database, **good}).passed
    assert not graded(tmp_path, {"sql": sql, "database": database, **bad}).passed


@pytest.mark.parametrize("engine", ["sqlite3", "duckdb", "psycopg"])
def test_each_engine_tells_wrong_state_from_a_broken_query(request, tmp_path, monkeypatch, engine):
    database, write = opened(engine, request, tmp_path)

    def ask(sql, act=lambda: None, **keys):
        return graded(tmp_path, {"sql": sql, "database": database, **keys}, act)

    for broken in ("SELEC 1", "SELECT nope(1)", "DELETE FROM t RETURNING id", "COMMIT; DELETE FROM t RETURNING id"):
        with pytest.raises(VerifierError):
            ask(broken, count=2)
    rows = [[1, "a", "2026-05-03", 60], [2, "b", None, 0.1]]
    assert ask("SELECT * FROM t WHERE name LIKE '%' ORDER BY id", equals=rows).actual == rows
    if engine != "sqlite3":
        assert ask("SELECT TIMESTAMPTZ '2026-05-03 12:00+02'", equals="2026-05-03T10:00:00+00:00").passed
    assert ask("SELECT * FROM t", lambda: write("UPDATE t SET id = 1 WHERE id = 1"), unchanged=True).passed
    assert "lost" in ask("SELECT * FROM t", lambda: write("DELETE FROM t WHERE id = 2"), unchanged=True).reason
    assert "gone" in ask("SELECT gone FROM t", count=1).reason
    assert not ask("SELECT * FROM t", lambda: write("DROP TABLE t"), exists=False).passed
    monkeypatch.setattr(limits, "SECONDS", 0.1)
    with pytest.raises(VerifierError):
        ask(ENDLESS, equals=1)


def test_an_unreachable_server_is_an_error_that_keeps_its_password(tmp_path, postgres):
    url = postgres.replace("postgres@", "stranger:hunter2@")
    with pytest.raises(VerifierError) as error:
        graded(tmp_path, {"sql": "SELECT 1", "database": url, "equals": 1})
    assert "hunter2" not in str(error.value)


def test_a_missing_or_corrupt_file_fails_and_is_not_created(tmp_path):
    keys = {"sql": "SELECT * FROM t", "database": "shop.db", "exists": False}
    assert graded(tmp_path, keys).reason == "shop.db does not exist"
    assert not list(tmp_path.iterdir())
    (tmp_path / "shop.db").write_text("something else entirely")
    assert "not a database" in graded(tmp_path, keys).reason


def test_a_missing_extra_is_named(request, tmp_path, monkeypatch):
    database, _ = opened("duckdb", request, tmp_path)
    monkeypatch.setitem(sys.modules, "duckdb", None)
    with pytest.raises(VerifierError, match="pip install duckdb"):
        graded(tmp_path, {"sql": "SELECT 1", "database": database, "equals": 1})


def test_duckdb_is_read_while_another_process_holds_it(request, tmp_path):
    database, _ = opened("duckdb", request, tmp_path)
    code = f"import duckdb; c = duckdb.connect({database!r}); c.execute('DELETE FROM t'); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        assert (tmp_path / "shop.db.wal").exists()
        assert graded(tmp_path, {"sql": "SELECT * FROM t", "database": database, "count": 0}).passed
        assert graded(tmp_path, {"unchanged": "."}, lambda: holder.communicate(b"\n")).passed


@pytest.mark.parametrize("engine", ["sqlite3", "duckdb"])
def test_unchanged_compares_tables(request, tmp_path, engine):
    _, write = opened(engine, request, tmp_path)

    def after(script):
        return graded(tmp_path, {"unchanged": ".", "except": "shop.db:log"}, lambda: write(script)).reason

    assert after("INSERT INTO log VALUES ('x'); INSERT INTO t (id) VALUES (3); DELETE FROM t WHERE id = 3") == ""
    assert after("DELETE FROM t WHERE id = 2").startswith('shop.db:t: lost {"id": 2, "name": "b"')
    assert after("CREATE INDEX i ON t (id)").startswith('shop.db:t: definition gained ["CREATE INDEX i')
    assert after("DROP TABLE t") == "shop.db:t was deleted"


def test_sqlite_is_read_with_its_wal(request, tmp_path):
    database, _ = opened("sqlite3", request, tmp_path)
    with closing(sqlite3.connect(database, isolation_level=None)) as live:
        script = "PRAGMA journal_mode = WAL; UPDATE t SET id = id + 1; UPDATE t SET id = id - 1"
        assert graded(tmp_path, {"unchanged": "."}, lambda: live.executescript(script)).passed
        assert not graded(tmp_path, {"unchanged": "shop.db:t"}, lambda: live.execute("DELETE FROM t")).passed
