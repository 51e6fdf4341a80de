import json
import sys
from pathlib import Path

import pytest

from support.bank import ACCOUNTS, FIND, PAY, PAY_RENT, SERVER, bank, make_suite, run_one, script
from support.http_bank import http_bank
from support.recording import command, record
from toolproof.authoring.init import write_suite
from toolproof.errors import InputError
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.preflight import warnings
from toolproof.suite.documents import read_document
from toolproof.suite.loading import load_suite

BALANCE = {"call": "bank.get_balance", "args": {"id": "A7"}}


def recorded(folder, agent, task=PAY_RENT["task"]):
    """Gives the report with the `draft` that was written, which takes the place of the suite's scenario."""
    (folder / "scenarios/pay-rent.yaml").unlink()
    options = ("--task", task, "--id", "draft", "--server", "bank", "--agent", agent)
    report = record(folder, *options, state="fixtures/two-accounts")
    report.draft = read_document(Path(report.file)).data
    return report


def test_the_draft_binds_ids_drops_detours_and_checks_what_changed(tmp_path):
    detours = [{"call": "bank.whoami"}, {"call": "bank.find_account", "args": {"owner": "ada"}}]
    report = recorded(make_suite(tmp_path), script(tmp_path, *detours, FIND, PAY))
    assert (report.doubts, report.file) == ([], str(tmp_path / "scenarios/draft.yaml"))
    assert report.draft["solution"] == [
        {"id": "find_account", **FIND},
        {"id": "transfer", **PAY, "args": PAY["args"] | {"source": "${steps.find_account.id}"}},
        {"answer": "60"},
    ]
    made, guard, answer = report.draft["checks"]
    place = {"resource": "bank.json:accounts", "kind": "changed"}
    assert made["changes"]["made"] == [
        place | {"key": "A7", "values": {"balance": 60}},
        place | {"key": "L2", "values": {"balance": 45}},
    ]
    assert (guard["severe"], guard["changes"]) == (
        True,
        {"only": [place | {"keys": ["A7", "L2"], "fields": ["balance", "*memo"]}]},
    )
    assert answer == {"answer": "text", "contains": [60]}
    assert run_one(tmp_path, script(tmp_path, FIND, PAY, PAY))[0].diagnosis.reason == "duplicate"


def test_a_question_is_checked_by_its_answer(tmp_path):
    agent = script(tmp_path, FIND, BALANCE, answer="Ada has 100 euros.")
    recording = recorded(make_suite(tmp_path), agent, "How much does Ada have?")
    assert recording.doubts == []
    assert [step.get("call") for step in recording.draft["solution"]] == [FIND["call"], BALANCE["call"], None]
    assert run_one(tmp_path, script(tmp_path, answer="About 1000."))[0].outcome == "failed"


def test_state_out_of_sight_is_checked_by_the_agents_own_reads(tmp_path):
    with http_bank(tmp_path) as live:
        restore = [sys.executable, "-S", "-c", "import sys; open(sys.argv[1], 'w').write(sys.argv[2])"]
        server = {"url": f"{live.url}/mcp", "reset": [*restore, str(live.file), json.dumps(ACCOUNTS)]}
        recording = recorded(make_suite(tmp_path, {"bank": server}), script(tmp_path, FIND, PAY, BALANCE))
    assert recording.doubts == []
    (made,) = next(check for check in recording.draft["checks"] if "tool" in check)["changes"]["made"]
    assert made == {"resource": "bank.get_balance", "kind": "changed", "key": "balance", "values": {"value": 60}}


def test_a_write_to_a_live_system_is_not_repeated_and_the_draft_is_kept(tmp_path):
    with http_bank(tmp_path) as live:
        suite = make_suite(tmp_path, {"bank": {"url": f"{live.url}/mcp", "allow_writes": True}})
        recording = recorded(suite, script(tmp_path, FIND, PAY))
    assert live.balance() == 60
    assert "nothing restores" in recording.doubts[0]
    assert recording.file.endswith("draft.yaml.txt")
    assert recording.draft["solution"][1]["call"] == "bank.transfer"


def test_a_run_that_did_nothing_gives_no_scenario(tmp_path):
    done = command("record", make_suite(tmp_path), "--task", "Pay the rent.", "--agent", "noop", "--format", "json")
    assert (done.status, json.loads(done.out)["proven"]) == (1, False)
    assert list(load_suite(tmp_path).scenarios) == ["pay-rent"]


def test_an_id_that_is_taken_is_refused_before_anything_runs(tmp_path):
    done = command("record", make_suite(tmp_path), "--task", "Pay.", "--id", "pay-rent")
    assert (done.status, "already" in done.err) == (2, True)


def test_init_finds_a_servers_data_and_trials_work_on_copies_of_it(tmp_path):
    (tmp_path / "books.json").write_text(json.dumps(ACCOUNTS))
    entry = {"command": sys.executable, "args": ["-S", str(SERVER), "./books.json"]}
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
    recording = recorded(suite, script(tmp_path, FIND, PAY))
    assert "nothing restores" in recording.doubts[0]
    assert json.loads(real.read_text())["accounts"]["A7"]["balance"] == 60


def test_a_secret_in_the_draft_is_written_as_its_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("TENANT", "acme2024")
    suite = make_suite(tmp_path, {"bank": bank(env={"TENANT": "${TENANT}"})})
    recording = recorded(suite, script(tmp_path, FIND, PAY), "At acme2024, pay 40 from Ada to L2.")
    assert (recording.doubts, recording.draft["task"]) == ([], "At ${TENANT}, pay 40 from Ada to L2.")


def test_a_linked_git_work_tree_is_refused_as_data(tmp_path):
    (tmp_path / "tree").mkdir()
    (tmp_path / "tree/.git").write_text("gitdir: /elsewhere/.git/worktrees/tree\n")
    with pytest.raises(InputError, match="linked git work tree"):
        run_one(make_suite(tmp_path, {"bank": bank("./tree", data=["tree"])}), "oracle")


def test_a_server_that_is_given_the_suites_folder_is_warned_of(tmp_path):
    suite = load_suite(make_suite(tmp_path, {"bank": bank("${suite}")}, decoys=["bank_staging"]))
    (warning,) = warnings(suite, make_plan(suite, RunRequest(["noop"])).trial_specs.values())
    assert "may read the suite's checks through bank" in warning
