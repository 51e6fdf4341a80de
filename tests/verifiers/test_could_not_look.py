"""A check that couldn't look neither passes nor fails, and the amount of data never changes a verdict."""

import json
import sqlite3
from contextlib import closing

import pytest

from support.bank import make_suite, run
from support.checks import graded
from toolproof.errors import InputError
from toolproof_verifiers import ToolReply, VerifierError, limits


def outcome(*arguments, **keys):
    try:
        return "passed" if graded(*arguments, **keys).passed else "failed"
    except VerifierError:
        return "error"


def execute(folder, script):
    with closing(sqlite3.connect(folder / "m.db")) as database:
        database.executescript(script)


@pytest.mark.parametrize(
    ("said", "failed", "absent", "equal"),
    [
        ("Contact 7 not found", True, "passed", "failed"),
        ("No contact with id 7", True, "passed", "failed"),
        ("KeyError(7)", True, "passed", "failed"),
        ("Request failed with status code 404", True, "passed", "failed"),
        ("ConnectionError('503 Service Unavailable')", True, "error", "error"),
        ("getaddrinfo ENOTFOUND crm.internal", True, "error", "error"),
        ("Internal server error", True, "error", "error"),
        ("database is locked", True, "error", "error"),
        ("TimeoutError()", True, "error", "error"),
        ("1 validation error for get_contact", True, "error", "error"),
        ("host not found: crm.internal", True, "error", "failed"),
        ("API key not found", True, "error", "failed"),
        ('database "crm" does not exist', True, "error", "failed"),
        ("No credentials are set", True, "error", "failed"),
        ("Kontakt 7 gibt es nicht", True, "error", "failed"),
        ("Error: connection refused", False, "error", "error"),
        ({"error": "rate limit exceeded"}, False, "error", "error"),
        ({"title": "Connection refused at login"}, False, "failed", "failed"),
    ],
)
def test_a_tool_shows_absence_only_by_saying_so(tmp_path, said, failed, absent, equal):
    async def call_tool(*_):
        return ToolReply(said, failed)

    checks = [{"tool": "crm.get", "exists": False}, {"tool": "crm.get", "equals": "Ada"}]
    assert [outcome(tmp_path, check, call_tool=call_tool) for check in checks] == [absent, equal]
    if "Kontakt" in said:
        assert outcome(tmp_path, checks[0] | {"not_found": "gibt es nicht"}, call_tool=call_tool) == "passed"


@pytest.mark.parametrize(
    ("where", "at_start", "expected"),
    [
        ("\"status\" = 'open'", False, "failed"),
        ("lower(\"status\") = 'open'", False, "failed"),
        ("'open' = \"status\"", False, "failed"),
        ('"status" is null', False, "failed"),
        ('wanted = "status"', True, "failed"),
        ('state = "shut" -- "note"', True, "passed"),
        ('"shut" = state or state in ("a", "b")', False, "passed"),
        ('"state" = \'"status"\'', False, "passed"),
    ],
)
def test_a_quoted_column_that_is_gone_is_not_text(tmp_path, where, at_start, expected):
    make = "create table if not exists m(status, wanted); insert into m values ('open', 'open');"
    execute(tmp_path, make if at_start else "create table other(a)")
    check = {"sql": f"select count(*) from m where {where}", "database": "m.db", "equals": 0}
    assert (
        outcome(tmp_path, check, lambda: execute(tmp_path, f"{make} alter table m rename status to state")) == expected
    )


@pytest.mark.parametrize(
    ("comparison", "expected"),
    [
        ({"lacks": "hunter2"}, "failed"),
        ({"lacks": ["other", 60]}, "failed"),
        ({"lacks": "hunter3"}, "passed"),
        ({"contains": "password is"}, "passed"),
        ({"contains": 60}, "passed"),
        ({"contains": "paid"}, "failed"),
        ({"facts": ["hunter2", 60]}, "passed"),
    ],
)
def test_the_number_of_rows_changes_no_verdict(tmp_path, comparison, expected):
    execute(tmp_path, "create table m(body, other)")
    for _ in range(2):
        execute(tmp_path, "insert into m values ('The password is hunter2; 60 unpaid', null)")
        for columns in ("body", "body, other, other"):
            assert outcome(tmp_path, {"sql": f"select {columns} from m", "database": "m.db", **comparison}) == expected


def test_a_value_too_large_to_store_is_still_judged(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "VALUE_BYTES", 100)
    path = tmp_path / "a.json"

    def write(count):
        return lambda: path.write_text(json.dumps({"owner": "Ada", "items": list(range(count))}))

    def after(size, **keys):
        write(200)()
        return outcome(tmp_path, {"file": "a.json", **keys}, write(size))

    assert [after(n, select="items", count=300) for n in (300, 301)] == ["passed", "failed"]
    assert [after(n, unchanged=True) for n in (200, 201, 1)] == ["passed", "failed", "failed"]
    assert after(1, select="owner", unchanged=True) == "passed"


def test_past_a_limit_a_check_is_an_error_unless_that_shows_a_change(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    for keys, expected in (({"contains": "a"}, "error"), ({"unchanged": True}, "failed")):
        (path := tmp_path / "a.txt").write_text("a")
        assert outcome(tmp_path, {"file": "a.txt", **keys}, lambda: path.write_text("a" * 11)) == expected
    assert outcome(tmp_path, {"file": "a.txt", "contains": "a"}, lambda: pytest.fail("the agent ran")) == "error"


@pytest.mark.parametrize(
    ("limit", "check"), [("FILE_BYTES", {"file": "bank.json", "count": 1}), ("FILES", {"unchanged": "."})]
)
def test_a_fixture_past_a_limit_is_refused_before_the_run(tmp_path, monkeypatch, limit, check):
    suite = make_suite(tmp_path, checks=[check])
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(InputError, match=r"\.yaml:\d+: .* the limit of 0"):
        run(suite, "noop")
