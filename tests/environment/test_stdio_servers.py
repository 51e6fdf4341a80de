import os
import sys
import tempfile
from pathlib import Path

import pytest

from support.bank import FIND, PAY, SERVER, bank, make_suite, run, run_one, script
from support.leftovers import eventually, processes_naming, stored_text
from toolproof import limits
from toolproof.errors import Breakdown

WHOAMI = {"call": "bank.whoami"}


def notes(done):
    return [event for event in done.folder.trace(done.results[0].id) if event.type == "note"]


@pytest.mark.parametrize(
    ("quirk", "noted"),
    [
        ("junk", {"junk_output"}),
        ("dies-on-probe", set()),
        ("paged", set()),
        ("stuck-cursor", {"broken_listing"}),
        ("broken-schema", {"broken_listing"}),
    ],
)
def test_what_can_be_tolerated_is_and_is_noted(tmp_path, quirk, noted):
    done = run(make_suite(tmp_path, {"bank": bank(quirk)}), "oracle")
    assert done.results[0].outcome == "passed"
    assert {note.kind for note in notes(done)} == noted
    assert {"find_account", "wait"} <= {tool.name for tool in done.manifest.servers["bank"].tools}


def test_of_a_flood_on_stderr_the_end_is_kept(tmp_path):
    done = run(make_suite(tmp_path, {"bank": bank("stderr-flood")}), "oracle")
    kept = (done.folder.trial_path(done.results[0].id) / "bank.stderr").read_text()
    assert done.results[0].outcome == "passed"
    assert kept.endswith("the last words\n")
    assert len(kept) < limits.STDERR_BYTES + 10


@pytest.mark.parametrize(
    ("quirk", "patience", "words"),
    [
        ("exits", 60, "exited with status 1 during a call to find_account.\nThe end of its stderr:\nout of cheese"),
        ("bad-result", 60, "malformed reply"),
        ("endless-line", 60, "past the limit of 16 MiB"),
        ("hangs", 0.3, "did not answer a call to find_account within its call_timeout"),
        ("wrong-id", 0.3, "did not answer"),
        ("stops-reading", 0.3, "did not answer"),
        ("invalid-json", 1, "no JSON-RPC message"),
    ],
)
def test_a_trial_that_a_server_spoils_is_an_error_and_the_run_goes_on(tmp_path, quirk, patience, words):
    done = run(make_suite(tmp_path, {"bank": bank(quirk, call_timeout=patience)}), "oracle", trials=2, jobs=2)
    assert [(r.outcome, r.error.server, r.diagnosis) for r in done.results] == [("error", "bank", None)] * 2
    assert words in done.results[0].error.message


def test_an_exit_is_seen_while_a_grandchild_holds_stdout(tmp_path):
    result, _ = run_one(make_suite(tmp_path, {"bank": bank("exits", "grandchildren")}), "oracle")
    assert "exited with status 1" in result.error.message


def test_a_large_call_to_a_server_that_stopped_reading_times_out(tmp_path):
    suite = make_suite(tmp_path, {"bank": bank("stops-reading", call_timeout=0.3)})
    result, _ = run_one(suite, script(tmp_path, {"call": "bank.find_account", "args": {"owner": "a" * 300_000}}))
    assert "did not answer" in result.error.message


@pytest.mark.parametrize(
    ("server", "words"),
    [
        (bank("cannot-start", env={"BANK_TOKEN": "tok-12345678"}), r"no licence for \[redacted\]"),
        (bank("endless-pages"), "went past 1000 pages"),
        ({"command": "no-such-program"}, "there is no program 'no-such-program' on PATH"),
        ({"command": "sleep", "args": ["600"], "start_timeout": 0.2}, "did not start within 0.2 s"),
        (bank(protocol="modern"), "not the modern protocol"),
    ],
)
def test_a_server_that_cannot_start_stops_the_run_before_any_trial(tmp_path, server, words):
    with pytest.raises(Breakdown, match=words):
        run(make_suite(tmp_path, {"bank": server}), "oracle", out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_no_process_or_temporary_folder_outlives_the_run(tmp_path, monkeypatch):
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    result, _ = run_one(make_suite(tmp_path, {"bank": bank("ignores-sigterm", "grandchildren")}), "oracle")
    assert result.outcome == "passed"
    assert eventually(lambda: not processes_naming(temporary), 5)
    assert list(temporary.iterdir()) == []


def test_a_server_gets_only_its_own_environment_and_a_folder_away_from_the_suite(tmp_path, monkeypatch):
    monkeypatch.setenv("OTHER_SERVICE_KEY", "not-for-the-bank")
    (tmp_path / "bank.env").write_text("REGION=eu\nMODE=file\n")
    keys = {"env": {"MODE": "rw", "PORT": 80, "OPTIONAL": "${NOT_SET:-}"}, "env_file": "bank.env"}
    _, (call,) = run_one(make_suite(tmp_path, {"bank": bank(**keys)}), script(tmp_path, WHOAMI))
    seen = call.real.value
    assert {"MODE": "rw", "PORT": "80", "REGION": "eu"}.items() <= seen["env"].items()
    assert not {"OTHER_SERVICE_KEY", "OPTIONAL"} & set(seen["env"])
    assert seen["env"]["HOME"] != os.environ["HOME"]
    assert not Path(seen["cwd"]).is_relative_to(tmp_path)


def test_secrets_that_a_server_echoes_reach_no_stored_file(tmp_path, monkeypatch):
    monkeypatch.setenv("INNOCENT", "ghp_4bcdefGhijk")
    (tmp_path / ".env").write_text("FROM_FILE='quote\"and/slash1'\n")
    env = {"A": "${INNOCENT}", "DB": "postgres://app:swordfish@db/app", "API_KEY": "literally", "B": "${FROM_FILE}"}
    done = run(make_suite(tmp_path, {"bank": bank(env=env)}), script(tmp_path, WHOAMI))
    stored = stored_text(done.folder.path)
    assert "postgres://app:[redacted]@db/app" in stored
    assert [word for word in ("ghp_4bcdefGhijk", "swordfish", "literally", "slash1") if word in stored] == []


def test_a_password_that_is_also_a_name_in_the_run_leaves_the_folder_readable(tmp_path):
    suite = make_suite(tmp_path, {"bank": bank(env={"PASSWORD": "pay-rent", "SECRET": "passed"})})
    assert run_one(suite, "oracle")[0].outcome == "passed"


def test_a_failure_dressed_as_a_success_is_recorded_as_rejected(tmp_path):
    suite = make_suite(tmp_path, {"bank": bank("dresses-errors", error_patterns=["^Error:"])})
    _, (call,) = run_one(suite, script(tmp_path, {"call": "bank.find_account", "args": {"owner": "Nobody"}}))
    assert (call.status, call.delivered.is_error) == ("rejected", False)


def test_hidden_tools_are_not_on_offer(tmp_path):
    suite = make_suite(tmp_path, {"bank": bank(tools=["find_*", "transfer"], hide=["transfer"])})
    _, calls = run_one(suite, script(tmp_path, FIND, PAY, WHOAMI))
    assert [call.status for call in calls] == ["ok", "unknown_tool", "unknown_tool"]


def test_servers_of_both_eras_run_side_by_side(tmp_path):
    notebook = {"command": sys.executable, "args": [str(SERVER.with_name("sdk_server.py")), "${state}/notes.txt"]}
    suite = make_suite(tmp_path, {"notes": notebook | {"prefork": True}}, decoys=["notes"])
    jot = {"call": "notes.jot", "args": {"text": "rent"}}
    done = run(suite, script(tmp_path, PAY, jot, {"call": "notes.sketch"}))
    _, jotted, sketched = done.folder.calls(done.results[0].id)
    assert {name: info.protocol for name, info in done.manifest.servers.items()} == {
        "bank": "2025-06-18",
        "notes": "2026-07-28",
    }
    assert (jotted.delivered.structured["file"], jotted.changed) == ("rent\n", ["notes.txt"])
    assert sketched.delivered.content[0]["mimeType"] == "image/png"


def test_sampling_and_elicitation_are_refused_at_once_and_recorded(tmp_path):
    asker = {"command": sys.executable, "args": ["-S", str(SERVER.with_name("asking_server.py"))], "read_only": ["*"]}
    suite = make_suite(tmp_path, {"asker": asker}, decoys=["asker"])
    done = run(suite, script(tmp_path, {"call": "asker.summarise"}, {"call": "asker.confirm"}))
    sampled, elicited = (call.real.value for call in done.folder.calls(done.results[0].id))
    assert "does not support sampling" in sampled["reply"]["error"]["message"]
    assert elicited["reply"]["result"] == {"action": "decline"}
    assert sampled["announced"] == {}
    assert [(note.kind, note.server) for note in notes(done)] == [("refused_request", "asker")] * 2
