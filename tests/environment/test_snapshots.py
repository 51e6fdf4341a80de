import json
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime

import anyio
import pytest

from support.bank import ACCOUNTS, FIND, PAY, SERVER, bank, make_suite, run, run_one, script
from support.postgres import postgres_server
from toolproof import load_suite
from toolproof.environment.drift import MOVING, Drift
from toolproof.environment.environment import EnvironmentSpec
from toolproof.environment.pool import EnvironmentPool
from toolproof.environment.snapshots import source_readers
from toolproof.errors import InputError
from toolproof.gateway.history import SourceHistory
from toolproof.records.secrets import Secrets
from toolproof.running.plan import RunRequest, make_plan

BALANCE = {"tool": "bank.get_balance", "args": {"id": "A7"}}


def snapshots(folder, sources, *edits):
    """The changes that each edit makes, or None where they are unknown; and what was said of failed looks."""
    suite = load_suite(make_suite(folder, {"bank": bank(snapshot=sources)}))
    said, found = [], []

    async def take():
        spec = EnvironmentSpec(None, {"bank": suite.config.servers["bank"]})
        async with EnvironmentPool.open(suite, Secrets()) as pool, pool.environment(spec) as environment:
            histories = [SourceHistory(reader, said.append) for reader in source_readers(environment, ["bank"])["bank"]]
            for edit in edits:
                before = [await history.look() for history in histories]
                edit()
                after = [await history.look() for history in histories]
                looks = zip(histories, before, after, strict=True)
                changes = (change for history, old, new in looks for change in history.changes(old, new))
                found.append(None if None in after else [(c.resource, c.field, c.before, c.after) for c in changes])

    anyio.run(take)
    return found, said


def outside(folder, sources, **scenario):
    """A suite whose bank keeps its file outside the state folder."""
    (folder / "live.json").write_text(json.dumps(ACCOUNTS))
    entry = {"command": sys.executable, "args": ["-S", str(SERVER), "${suite}/live.json"], "snapshot": sources}
    return make_suite(folder, {"bank": entry}, **scenario)


def test_postgres_rows_are_matched_by_primary_key(tmp_path):
    psycopg = pytest.importorskip("psycopg")
    with postgres_server() as url, psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE TABLE stock (shop text, sku text, t int, PRIMARY KEY (shop, sku))")
        database.execute('CREATE SCHEMA old; CREATE TABLE old."Odd %s" (n int); INSERT INTO old."Odd %s" VALUES (1)')
        database.execute("INSERT INTO stock VALUES ('a', 'mug', 1), ('b', 'mug', 2)")
        edits = ["UPDATE stock SET t = 5 WHERE shop = 'b'", "UPDATE stock SET t = t", "CREATE INDEX by_t ON stock (t)"]
        taken, _ = snapshots(tmp_path, [{"database": url}], *(lambda sql=sql: database.execute(sql) for sql in edits))
    assert taken[0] == [("bank/database:stock", "t", 2, 5)]
    assert taken[1] == []
    assert "CREATE INDEX by_t" in str(taken[2])


@pytest.mark.parametrize("engine", ["sqlite", "duckdb"])
def test_a_database_file_outside_the_state_is_read_whole_or_by_a_query(tmp_path, engine):
    connect = sqlite3.connect if engine == "sqlite" else pytest.importorskip("duckdb").connect

    def execute(*statements):
        with closing(connect(tmp_path / "crm.db")) as database:
            for statement in statements:
                database.execute(statement)
            database.commit()

    execute("CREATE TABLE deals (code TEXT PRIMARY KEY, stage TEXT)", "INSERT INTO deals VALUES ('x', 'new')")
    query = {"name": "deals", "sql": "SELECT * FROM deals", "database": "${suite}/crm.db", "key": "code"}
    taken, _ = snapshots(tmp_path, [{"database": "crm.db"}, query], lambda: execute("UPDATE deals SET stage = 'won'"))
    assert taken[0] == [("bank/database:deals", "stage", "new", "won"), ("bank/deals", "stage", "new", "won")]


def test_a_command_is_found_in_the_suite_and_what_moves_on_a_look_is_hidden(tmp_path):
    (tmp_path / "dump.sh").write_text(
        '#!/bin/sh\necho "{\\"request\\": $$, \\"items\\": $(cat "$TOOLPROOF_SUITE/items")}"'
    )
    (tmp_path / "dump.sh").chmod(0o755)
    (items := tmp_path / "items").write_text('[{"id": 1, "n": 1}]')
    edits = [lambda: None, lambda: items.write_text('[{"id": 1, "n": 2}]')]
    taken, _ = snapshots(tmp_path, [{"command": ["./dump.sh"]}], *edits)
    assert taken[0] == []
    assert [change[2:] for change in taken[1]] == [(1, 2)]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"command": ["sh", "-c", "echo down >&2; exit 1"]}, "exit status 1: down"),
        ({"command": ["./absent.sh"]}, "no program"),
        ({"command": ["sh", "-c", "echo $$"]}, "differs wholly"),
        ({"command": ["echo", "{}"], "select": "items"}, "select finds nothing"),
        ({"database": "absent.db"}, "absent.db"),
    ],
)
def test_a_look_that_fails_or_shows_nothing_is_never_no_change(tmp_path, source, cause):
    taken, (said,) = snapshots(tmp_path, [source], lambda: None)
    assert taken == [None]
    assert cause in said


def test_drift_hides_no_more_than_what_moved():
    rows = [{"id": 1, "seen": 1}, {"id": 2, "seen": 2}]
    drift = Drift(rows, [{"id": 2, "seen": 3}, {"id": 1, "seen": 4}])
    assert drift.hide(rows) == [{"id": 1, "seen": MOVING}, {"id": 2, "seen": MOVING}]
    text = Drift("dump 17\nada 100", "dump 18\nada 100")
    assert text.hide("dump 19\nada 60") == "dump #\nada 60"
    clock = {"at": datetime.now(UTC).isoformat(timespec="seconds"), "due": "2020-01-01T00:00:00Z"}
    assert Drift(clock, clock).hide(clock) == {"at": MOVING, "due": "2020-01-01T00:00:00Z"}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"tool": "bank.whoami", "equals": 1}, "takes no equals"),
        ({"tool": "whoami"}, "SERVER.TOOL"),
        ({"tool": "bnak.whoami"}, "a server of the suite"),
        ({"database": "mysql://host/db"}, "postgresql://"),
        ({"database": "a.db", "select": "x"}, "takes no select"),
        ({"sql": "SELECT 1"}, "needs a database"),
        ({"name": "nothing"}, "exactly one"),
    ],
)
def test_a_mistaken_source_is_refused_with_its_line(tmp_path, source, message):
    with pytest.raises(InputError, match=rf"toolproof.yaml:\d+: .*{message}"):
        load_suite(make_suite(tmp_path, {"bank": bank(snapshot=[source])}))


def test_a_snapshot_does_not_move_the_suite_hash(tmp_path):
    suites = [make_suite(tmp_path / "a"), make_suite(tmp_path / "b", {"bank": bank(snapshot=[{"file": "x.json"}])})]
    assert len({make_plan(load_suite(suite), RunRequest(["noop"])).suite_hash for suite in suites}) == 1


def test_a_twin_is_looked_at_through_its_own_tools(tmp_path):
    source = {"tool": "bank.find_account", "args": {"owner": "Ada"}}
    suite = load_suite(make_suite(tmp_path, {"bank": bank(snapshot=[source])}))
    (spec,) = make_plan(suite, RunRequest(["noop"], conditions=["twin"])).trial_specs.values()
    assert [source.tool for source in spec.servers["bank_staging_2"].snapshot] == ["bank_staging_2.find_account"]


@pytest.mark.parametrize("source", [{"file": "live.json"}, BALANCE])
def test_calls_to_a_server_with_a_snapshot_are_observed(tmp_path, source):
    done = run(outside(tmp_path, [source]), script(tmp_path, FIND, PAY))
    (result,) = done.results
    calls, effects = done.folder.calls(result.id), done.folder.effects(result.id)
    assert [(call.access, call.access_basis) for call in calls] == [("read", "observed"), ("write", "observed")]
    assert (effects.calls[1], effects.calls[2], effects.unseen) == ([], effects.net, [])
    assert (effects.net[0].before, effects.net[0].after) == (100, 60)


def test_a_snapshot_meets_no_fault(tmp_path):
    fault = {"kind": "error", "tool": "bank.get_balance"}
    suite = outside(tmp_path, [BALANCE], faults=[fault])
    _, calls = run_one(suite, script(tmp_path, PAY, {"call": "bank.get_balance", "args": {"id": "A7"}}))
    assert [(call.fault, call.changed) for call in calls] == [(None, ["bank/get_balance"]), ("error", None)]


def test_a_broken_snapshot_is_noted_without_its_secret_and_the_trial_goes_on(tmp_path):
    source = {"command": ["sh", "-c", 'echo "refused $1" >&2; exit 1', "--token", "hunter2hunter2"]}
    done = run(outside(tmp_path, [source]), script(tmp_path, PAY))
    (result,) = done.results
    assert (result.outcome, done.folder.calls(result.id)[0].access_basis == "observed") == ("failed", False)
    assert "bank/command could not be read: exit status 1: refused [redacted]" in str(done.folder.trace(result.id))
    assert (done.folder.effects(result.id).calls, done.folder.effects(result.id).unseen) == ({}, ["bank/command"])
    assert [(warning.kind, warning.about) for warning in result.warnings] == [
        ("snapshot_failed", ["bank"]),
        ("unrestored", ["bank"]),
    ]
