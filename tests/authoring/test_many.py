"""`record --tasks`, `record --from RUN` and `suggest`, with a scripted model on loopback."""

import json
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

from support.bank import run, script, write_yaml
from support.fake_model import Say, error, fake_model
from support.recording import TICKETS, command, desk, desk_suite, outcome, record
from toolproof.authoring.task_list import ListedTask, read_tasks

CALL = Path(__file__).parents[2] / "examples/agents/call.py"


def with_model(suite, model):
    config = desk_suite(suite) / "toolproof.yaml"
    write_yaml(config, YAML(typ="safe").load(config) | {"agents": {"m": model.agent()}})
    return suite


def closing(number):
    return Say(calls=[("desk__close_ticket", {"id": number})])


def test_a_list_goes_on_after_a_breakdown_and_does_no_task_twice(tmp_path):
    asked, broken = [], ["ticket 2"]

    def first_turn(request):
        asked.append(task := request.history[-1]["content"])
        return error(400) if any(words in task for words in broken) else closing(int(task[-2]))

    (tasks := tmp_path / "tasks.csv").write_text("id,task\none,Close ticket 1.\ntwo,Close ticket 2.\n")
    with fake_model([first_turn, "Done."]) as model:
        words = ["record", with_model(tmp_path, model), "--tasks", tasks, "--agent", "m", "--state", tmp_path / "start"]
        done = command(*words)
        assert (done.status, "[2/2] two" in done.err, "1 of 2 drafts proven" in done.out) == (3, True, True)
        (kept := tmp_path / "scenarios/one.yaml").write_text(edited := f"{kept.read_text()}# Read.\n")
        broken.clear()
        done = command(*words)
    assert (done.status, "2 of 2 drafts proven" in done.out) == (0, True)
    assert asked == ["Close ticket 1.", "Close ticket 2.", "Close ticket 2."]
    assert kept.read_text() == edited


def test_runs_that_disagree_and_an_unexpected_answer_are_flagged(tmp_path):
    numbers = iter([1, 2])

    def first_turn(request):
        asks = "?" in request.history[-1]["content"]
        return Say(calls=[("desk__list_tickets", {})]) if asks else closing(next(numbers))

    (tasks := tmp_path / "tasks.txt").write_text("Close an open ticket.\nWho owns the VPN ticket? => Lin Chen\n")
    with fake_model([first_turn, "Ada Okafor."]) as model:
        report = record(with_model(tmp_path, model), "--tasks", tasks, "--agent", "m", "--trials", 2)
    closed, owner = (" ".join(each["doubts"]) for each in report.scenarios)
    assert "its 2 runs disagree" in closed
    assert '"Lin Chen" was expected' in owner
    assert not list(tmp_path.glob("scenarios/*.yaml"))


def test_by_hand_one_address_and_token_serve_every_task(tmp_path):
    (tasks := desk_suite(tmp_path) / "tasks.txt").write_text("Who owns ticket 1?\nWho owns ticket 2?\n")
    words = ["record", tmp_path, "--tasks", tasks, "--state", tmp_path / "start", "--format", "json"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "toolproof", *words], **pipes) as process:
        try:
            openings = []
            for ticket in TICKETS[:2]:
                openings.append(json.loads(process.stdout.readline()))
                for asked in (["desk", "get_ticket", json.dumps({"id": ticket["id"]})], ["finish", ticket["owner"]]):
                    subprocess.run([sys.executable, "-S", CALL, openings[0]["config_path"], *asked], check=True)
            report = json.loads(process.stdout.read())
        finally:
            process.kill()
    assert openings[1] == openings[0] | {"task": "Who owns ticket 2?"}
    assert [each["doubts"] for each in report["scenarios"]] == [[], []]


def test_a_runs_passing_trial_gives_a_stricter_scenario(tmp_path):
    loose = {"task": "Close ticket 1.", "state": "start", "checks": [{"answer": "text", "contains": "Done"}]}
    write_yaml(desk_suite(tmp_path) / "scenarios/loose.yaml", loose)
    stored = run(tmp_path, script(tmp_path, desk("close_ticket", id=1), answer="Done."))
    (drafted,) = record(tmp_path, "--from", stored.folder.path).scenarios
    assert (drafted["doubts"], Path(drafted["file"]).name) == ([], "loose-2.yaml")
    (tmp_path / "scenarios/loose.yaml").unlink()
    assert outcome(tmp_path) == "failed"


def test_suggest_only_reads_and_keeps_the_tasks_that_name_real_records_and_no_tool(tmp_path):
    written = [
        {"task": "Who owns the VPN ticket?", "answer": "Lin Chen", "tools": ["desk.list_tickets"], "records": [2]},
        {"task": "Close Ada Okafor's ticket.", "tools": ["close_ticket"], "records": ["Ada Okafor"]},
        {"task": "Call delete_ticket on ticket 3.", "tools": ["desk.delete_ticket"], "records": [3]},
        {"task": "Close ticket 77.", "tools": ["desk.close_ticket"], "records": [77]},
    ]
    out = tmp_path / "tasks.csv"
    with fake_model([Say(calls=[("desk__list_tickets", {})]), f"```json\n{json.dumps(written)}\n```"]) as model:
        words = ["suggest", with_model(tmp_path, model), "--agent", "m", "--out", out, "--state", tmp_path / "start"]
        done = command(*words, "--count", 4)
        assert set(model.requests[0].schemas) == {"desk__list_tickets", "desk__get_ticket"}
    assert read_tasks(out) == [ListedTask(written[0]["task"], "Lin Chen"), ListedTask(written[1]["task"])]
    assert (done.status, done.out.count("Left out")) == (0, 2)
    assert "No task needs desk.get_ticket, desk.set_status" in done.out
    assert "nothing is overwritten" in command(*words).err
