import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import anyio
import pytest

from support.acting import suite_with_notes
from support.bank import PAY, PAY_RENT, make_suite, write_yaml
from support.visiting import stored_text
from toolproof.authoring.serve import ServedAgent, only_scenario, served_plan
from toolproof.authoring.serve_console import typed_answer
from toolproof.errors import InputError
from toolproof.records.folder import read_run
from toolproof.running.plan import RunRequest

CALL = Path(__file__).parents[2] / "examples/agents/call.py"


@contextmanager
def serving(*args, **options):
    argv = [sys.executable, "-m", "toolproof", "serve", *map(str, args)]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def call(*args):
    return subprocess.run([sys.executable, "-S", CALL, *args], capture_output=True, text=True, timeout=120)


def test_a_trial_in_the_background_is_finished_over_http(tmp_path):
    suite = make_suite(tmp_path, faults=[{"kind": "error", "tool": "bank.transfer", "nth": 1}])
    options = ("--suite", suite, "--out", tmp_path / "out", "--format", "json")
    with serving("pay-rent", *options, stdin=subprocess.DEVNULL) as process:
        opening = json.loads(process.stdout.readline())
        assert set(opening) == {"task", "config", "config_path", "stdio_config_path", "finish_url", "token"}
        config = opening["config_path"]
        assert (opening["task"], opening["config"]) == (PAY_RENT["task"], json.loads(Path(config).read_text()))
        assert "bank transfer\n  Move money" in call(config, "list").stdout
        assert call(config, "bank", "transfer", json.dumps(PAY["args"])).returncode == 1
        assert call(config, "bank", "transfer", json.dumps(PAY["args"])).stdout == '{"balance": 60}\n'
        assert call(config, "finish", "Sie hat 60 übrig.\nCOMPLETE").stdout == "The trial is finished.\n"
        shown = json.loads(process.stdout.read())
        assert (process.wait(120), shown["outcome"], shown["faults_fired"]) == (0, "passed", ["error"])
    done = read_run(shown["run"])
    assert (done.manifest.agents["served"].kind, done.results[0].answer) == ("served", "Sie hat 60 übrig.\nCOMPLETE")
    assert opening["token"] not in stored_text(tmp_path / "out")


def test_a_condition_that_needs_the_servers_listings_can_be_served(tmp_path):
    options = ("--condition", "crowded:2", "--format", "json")
    with serving("pay-rent", *options, stdin=subprocess.PIPE, cwd=suite_with_notes(tmp_path, ["bank"])) as process:
        assert list(json.loads(process.stdout.readline())["config"]["mcpServers"]) == ["bank", "other_notes"]
        process.communicate("No idea.\n", timeout=120)


def test_a_typed_answer_ends_the_trial_and_a_failure_is_tagged(tmp_path):
    make_suite(tmp_path / "suite")
    with serving("suite/scenarios/pay-rent.yaml", stdin=subprocess.PIPE, cwd=tmp_path) as process:
        before = ""
        while "/finish" not in before:
            before += next(process.stdout)
        process.stdin.write("No idea.\n")
        process.stdin.flush()
        after = process.stdout.read()
        assert process.wait(120) == 1
    assert PAY_RENT["task"] in before
    for hidden in ("accounts.A7.balance", "find_account", "DISCOVERY"):
        assert hidden not in before
        assert hidden in after
    assert read_run(next((tmp_path / "runs").iterdir())).results[0].answer == "No idea."


def test_an_interrupt_leaves_nothing_behind(tmp_path):
    with serving("pay-rent", "--format", "json", stdin=subprocess.PIPE, cwd=make_suite(tmp_path)) as process:
        opening = json.loads(process.stdout.readline())
        process.send_signal(signal.SIGTERM)
        assert process.wait(120) == 130
    assert not Path(opening["config_path"]).exists()


@pytest.mark.parametrize(
    ("kind", "sent", "expected"),
    [
        ("pipe", b"60", "60"),
        ("pipe", b"\n", None),
        ("file", b"\xef\xbb\xbf60\r\nCOMPLETE\r\n", "60\r\nCOMPLETE\r\n"),
        ("file", b"", None),
        ("terminal", b"60\n", "60\n"),
        ("terminal", b"\n", "\n"),
    ],
)
def test_what_counts_as_an_answer_on_stdin(tmp_path, monkeypatch, kind, sent, expected):
    async def listen():
        with anyio.move_on_after(0.1 if expected is None else 60):
            return await typed_answer()

    if kind == "file":
        (tmp_path / "answer").write_bytes(sent)
        reading, writing = os.open(tmp_path / "answer", os.O_RDONLY), None
    else:
        reading, writing = os.pipe() if kind == "pipe" else pty.openpty()[::-1]
        os.write(writing, sent)
    if kind == "pipe":
        os.close(writing)
    with os.fdopen(reading) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        assert anyio.run(listen) == expected
    if kind == "terminal":
        os.close(writing)


def test_a_person_gets_more_time_than_the_scenario_allows(tmp_path):
    suite = only_scenario("pay-rent", str(make_suite(tmp_path, budget={"seconds": 5})))
    plan = served_plan(suite, ServedAgent(print), RunRequest(trials=1))
    assert plan.budget(plan.keys[0]).seconds == 12 * 3600


def test_a_scenario_that_is_not_there(tmp_path):
    suite = str(make_suite(tmp_path))
    with pytest.raises(InputError, match="Did you mean 'pay-rent'"):
        only_scenario("pay-rnt", suite)
    with pytest.raises(InputError, match="is no scenario of the suite"):
        only_scenario(str(write_yaml(tmp_path / "stray.yaml", PAY_RENT)), None)
