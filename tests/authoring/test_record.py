import json
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import anyio
import pytest

from support.bank import ACCOUNTS, FIND, PAY, PAY_RENT, SERVER, bank, make_suite, run_one, script, toolproof
from support.http_bank import http_bank
from toolproof.authoring.draft_checks import Differ
from toolproof.authoring.draft_runner import DraftRunner
from toolproof.authoring.init import write_suite
from toolproof.authoring.record import record
from toolproof.authoring.scenario_file import outline, write_recording
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import InputError
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.preflight import warnings
from toolproof.suite.agent import Budget
from toolproof.suite.loading import load_suite
from toolproof_verifiers import snapshot

BALANCE = {"call": "bank.get_balance", "args": {"id": "A7"}}


def recorded(folder, agent, task=PAY_RENT["task"]):
    suite = load_suite(folder)
    file = outline(suite, task, "draft", folder / "fixtures/two-accounts", ["bank"])
    plan = make_plan(replace(suite, scenarios={"draft": file}), RunRequest([agent], 1))

    async def work():
        async with EnvironmentPool.open(suite, plan.secrets) as pool:
            return await record(DraftRunner(suite, file, pool), plan.agents[agent], Budget(), print)

    recording = anyio.run(work)
    (folder / "scenarios/pay-rent.yaml").unlink()
    return recording, write_recording(file, recording)


def test_the_draft_binds_values_drops_detours_and_checks_what_changed(tmp_path):
    detours = [{"call": "bank.whoami"}, {"call": "bank.find_account", "args": {"owner": "ada"}}]
    pay = {"call": "bank.transfer", "args": PAY["args"] | {"memo": "March, as agreed"}}
    recording, path = recorded(make_suite(tmp_path), script(tmp_path, *detours, FIND, pay))
    assert recording.doubts == []
    assert recording.scenario["solution"] == [
        {"id": "find_account", **FIND},
        {"id": "transfer", **pay, "args": pay["args"] | {"source": "${steps.find_account.id}"}, "free": ["memo"]},
        {"answer": "${steps.transfer.balance}"},
    ]
    assert recording.scenario["checks"] == [
        {"file": "bank.json", "select": "accounts.A7.balance", "equals": 60},
        {"file": "bank.json", "select": "accounts.L2.balance", "equals": 45},
        {"name": "nothing else changed", "unchanged": ".", "except": ["bank.json"], "severe": True},
        {"answer": "text", "contains": ["60"]},
    ]
    assert path == tmp_path / "scenarios/draft.yaml"
    assert run_one(tmp_path, script(tmp_path, PAY))[0].outcome == "passed"
    assert run_one(tmp_path, script(tmp_path, FIND, PAY, PAY))[0].diagnosis.reason == "duplicate"


def test_a_question_is_checked_by_its_answer(tmp_path):
    agent = script(tmp_path, FIND, BALANCE, answer="Ada has 100 euros.")
    recording, _ = recorded(make_suite(tmp_path), agent, "How much does Ada have?")
    assert recording.doubts == []
    assert [step.get("call") for step in recording.scenario["solution"]] == [FIND["call"], BALANCE["call"], None]
    assert run_one(tmp_path, script(tmp_path, answer="About 1000."))[0].outcome == "failed"


def test_state_out_of_sight_is_checked_by_the_agents_own_reads(tmp_path):
    with http_bank(tmp_path) as live:
        restore = [sys.executable, "-S", "-c", "import sys; open(sys.argv[1], 'w').write(sys.argv[2])"]
        server = {"url": f"{live.url}/mcp", "reset": [*restore, str(live.file), json.dumps(ACCOUNTS)]}
        recording, _ = recorded(make_suite(tmp_path, {"bank": server}), script(tmp_path, FIND, PAY, BALANCE))
    assert recording.doubts == []
    assert recording.scenario["checks"][0] == {
        "tool": "bank.get_balance",
        "args": {"id": "A7"},
        "select": "balance",
        "equals": 60,
    }


def test_a_write_to_a_live_system_is_not_repeated_and_the_draft_is_kept(tmp_path):
    with http_bank(tmp_path) as live:
        suite = make_suite(tmp_path, {"bank": {"url": f"{live.url}/mcp", "allow_writes": True}})
        recording, path = recorded(suite, script(tmp_path, FIND, PAY))
    assert live.balance() == 60
    assert "nothing restores" in recording.doubts[0]
    assert path.name == "draft.yaml.txt"
    assert "bank.transfer" in path.read_text()


def test_a_run_that_did_nothing_gives_no_scenario(tmp_path):
    done = toolproof("record", make_suite(tmp_path), "--task", "Pay the rent.", "--agent", "noop", "--format", "json")
    assert (done.returncode, json.loads(done.stdout)["proven"]) == (1, False)
    assert list(load_suite(tmp_path).scenarios) == ["pay-rent"]


def test_an_id_that_is_taken_is_refused_before_anything_runs(tmp_path):
    with pytest.raises(InputError, match="already"):
        outline(load_suite(make_suite(tmp_path)), "Pay.", "pay-rent", None, [])


def test_timestamps_generated_ids_and_free_words_are_left_out_of_a_new_row(tmp_path):
    def state(name, *sql):
        (tmp_path / name).mkdir()
        with closing(sqlite3.connect(tmp_path / name / "shop.db")) as db:
            db.executescript(f"CREATE TABLE refunds (id INTEGER PRIMARY KEY, who, at, ref, why); {';'.join(sql)}")
        return snapshot(tmp_path / name)

    insert = "INSERT INTO refunds VALUES (NULL, 'O''Neil', date('now'), random(), '{}')"
    afters = [state(why, insert.format(why)) for why in ("broken", "cracked")]
    assert Differ("Refund her.").of_state(state("before"), afters) == [
        {"sql": """SELECT count(*) FROM "refunds" WHERE "who" = 'O''Neil'""", "database": "shop.db", "equals": 1},
        {"sql": 'SELECT count(*) FROM "refunds"', "database": "shop.db", "equals": 1},
        {"name": "nothing else changed", "unchanged": ".", "except": ["shop.db:refunds"], "severe": True},
    ]


def test_of_a_text_only_what_every_run_wrote_or_the_task_quotes_is_checked():
    differ = Differ('Write a note that says "ship on Friday".')
    notes = ["Plan\nWe ship on Friday!\n", "Ok: ship on Friday\n"]
    assert differ.of_value({"file": "a"}, "", notes) == [{"file": "a", "contains": ["ship on Friday"]}]
    assert differ.of_value({"file": "a"}, "x\ny\n", ["x\nz\n"] * 2) == [
        {"file": "a", "contains": ["z"]},
        {"file": "a", "lacks": ["y"]},
    ]


def test_init_finds_a_servers_data_and_trials_work_on_copies_of_it(tmp_path):
    (tmp_path / "books.json").write_text(json.dumps(ACCOUNTS))
    (tmp_path / "token.json").write_text("{}")
    entry = {"command": sys.executable, "args": ["-S", str(SERVER), "./books.json"], "env": {"AUTH": "token.json"}}
    (tmp_path / ".mcp.json").write_text(json.dumps({"mcpServers": {"bank": entry}}))
    assert write_suite(tmp_path / ".mcp.json", tmp_path).data == {"bank": ["books.json"]}
    _, (paid,) = run_one(tmp_path, script(tmp_path, PAY))
    assert (paid.real.value, paid.changed) == ({"balance": 60}, ["books.json"])
    assert json.loads((tmp_path / "books.json").read_text()) == ACCOUNTS


@pytest.mark.parametrize(("data", "words"), [("elsewhere.json", "would not use a copy"), (".", "holds the suite")])
def test_data_that_would_protect_nothing_is_refused(tmp_path, data, words):
    with pytest.raises(InputError, match=rf"toolproof.yaml:\d+: .*{words}"):
        load_suite(make_suite(tmp_path, {"bank": bank(data=[data])}))


def test_a_write_through_a_program_to_real_data_is_not_repeated(tmp_path):
    (real := tmp_path / "real.json").write_text(json.dumps(ACCOUNTS))
    suite = make_suite(tmp_path, {"bank": {"command": sys.executable, "args": ["-S", str(SERVER), str(real)]}})
    recording, _ = recorded(suite, script(tmp_path, FIND, PAY))
    assert "nothing restores" in recording.doubts[0]
    assert json.loads(real.read_text())["accounts"]["A7"]["balance"] == 60


def test_a_secret_in_the_draft_is_written_as_its_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("TENANT", "acme2024")
    suite = make_suite(tmp_path, {"bank": bank(env={"TENANT": "${TENANT}"})})
    recording, _ = recorded(suite, script(tmp_path, FIND, PAY), "At acme2024, pay 40 from Ada to L2.")
    assert (recording.doubts, recording.scenario["task"]) == ([], "At ${TENANT}, pay 40 from Ada to L2.")


def test_a_linked_git_work_tree_is_refused_as_data(tmp_path):
    (tmp_path / "tree").mkdir()
    (tmp_path / "tree/.git").write_text("gitdir: /elsewhere/.git/worktrees/tree\n")
    with pytest.raises(InputError, match="linked git work tree"):
        run_one(make_suite(tmp_path, {"bank": bank("./tree", data=["tree"])}), "oracle")


def test_a_server_that_is_given_the_suites_folder_is_warned_of(tmp_path):
    suite = load_suite(make_suite(tmp_path, {"bank": bank("${suite}")}, decoys=["bank_staging"]))
    (warning,) = warnings(suite, make_plan(suite, RunRequest(["noop"])).trial_specs.values())
    assert "may read the suite's checks through bank" in warning
