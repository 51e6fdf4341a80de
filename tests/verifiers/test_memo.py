import os
import sqlite3
from contextlib import closing

import pytest

from toolproof_verifiers import snapshot
from toolproof_verifiers.memo import Memo


def test_a_file_is_parsed_again_only_when_its_bytes_differ_or_it_was_pushed_out(tmp_path):
    memo, path, parsed = Memo(8), tmp_path / "a", []
    for text in ("one", "one", "two", "one", "six", "one", "two", "much too long", "much too long"):
        path.write_text(text)
        os.utime(path, (0, 0))
        assert memo.of(path, lambda: parsed.append(path.read_text()) or parsed[-1]) == text
    assert parsed == ["one", "two", "six", "two", "much too long", "much too long"]


def test_a_file_that_changes_while_it_is_parsed_is_not_remembered(tmp_path):
    memo, path = Memo(100), tmp_path / "a"
    path.write_text("old")
    assert memo.of(path, lambda: path.write_text("new") and path.read_text()) == "new"
    path.write_text("old")
    assert memo.of(path, path.read_text) == "old"


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_a_snapshot_sees_each_write_to_an_open_database(tmp_path, journal):
    with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as database:
        database.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE t (n); INSERT INTO t VALUES (0)")
        for number in (1, 2, 1):
            database.execute("UPDATE t SET n = ?", [number])
            assert snapshot(tmp_path)["a.db"]["value"] == {"t": [{"n": number}]}
