"""Tasks on the real engine at DOCKER_HOST. Nothing is pulled, and no container has a network."""

import shutil
import signal
import subprocess
import sys

import anyio
import pytest

from support.bank import run, script
from support.harbor_tasks import EXAMPLES, REWARD, examples_on, make_task, sh
from support.leftovers import eventually
from toolproof.audit.auditing import audit_suite
from toolproof.environment.container import LABEL
from toolproof.errors import Breakdown, InputError
from toolproof.running.progress import ProgressListener
from toolproof.running.resume import plan_of
from toolproof.running.run import Options, execute_run
from toolproof.suite.loading import load_suite

DONE = sh("echo done > out")
OVER_HTTP = """
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from desk import answer

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer(request)}) if "id" in request else ""
        self.send_response(200 if body else 202)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())

HTTPServer(("127.0.0.1", 8000), Handler).serve_forever()
"""


@pytest.fixture(scope="module")
def image(engine, python_image):
    """Afterwards no container is left, and what was built on the image is removed."""
    if not shutil.which("docker"):
        pytest.skip("needs the docker command")
    yield python_image
    mark = {"label": f"test={python_image.partition(':')[0]}"}
    assert engine.containers(all=True, filters=mark) == []
    for built in engine.images("toolproof-task", filters=mark):
        engine.remove_image(built["Id"], force=True)


def play(task, *calls, **request):
    """The result of one trial, and what each call was told."""
    done = run(task, script(task.parent, *calls), out=task.parent / "out", **request)
    (result,) = done.results
    return result, [call.delivered.text for call in done.folder.calls(result.id)]


def test_the_examples_pass_the_audit_and_are_built_once(tmp_path, image):
    tasks, news = examples_on(image, tmp_path / "tasks"), []
    files = sorted(tasks.rglob("*"))
    audit = anyio.run(audit_suite, load_suite(tasks), 2, news.append)
    assert (audit.findings, audit.trials) == ([], {"close-ticket": 3, "count-errors": 3})
    assert news.count("Building the image of count-errors (once)") == 1
    assert any(line.startswith("count-errors: ") and "COPY service.log" in line for line in news)
    assert sorted(tasks.rglob("*")) == files


def test_the_shell_works_as_the_task_says_and_sees_no_tests(tmp_path, image, monkeypatch):
    monkeypatch.setenv("DESK_TOKEN", "hunter2-hunter2")
    task = make_task(
        tmp_path / "task",
        image,
        '[agent]\nuser = 1234\n[verifier]\nenv = {WORD = "done"}',
        'cpus = 0.5\nmemory_mb = 200\nenv = {TEXT = "a ${B}", TOKEN = "${DESK_TOKEN}"}\n'
        'healthcheck = {command = "chmod 777 /app"}',
        {"environment/given": "a file\n", "tests/test.sh": f"[ $UID = 0 ] && {REWARD.replace('done', '$WORD')}"},
    )
    limits = "cat /sys/fs/cgroup/{memory.max,cpu.max,memory/memory.limit_in_bytes,cpu/cpu.cfs_quota_us}"
    result, told = play(
        task,
        sh('echo $UID $PWD "$TEXT" ${#TOKEN} $ONCE $WORD; cat given; exit 3', env={"ONCE": "x"}),
        sh(f"ls /solution /tests /sys/class/net; {limits}; echo $TOKEN"),
        sh("(while :; do echo tick; echo >> ticks; sleep 0.1; done) &"),
        sh("sleep 600 & echo $! > child; echo begun; wait", timeout=3),
        sh("grep -s sleeping /proc/$(cat child)/status; rm ticks; until [ -e ticks ]; do sleep 0.1; done; ls"),
        sh("echo first; printf '%099999d\\n' 0; echo last"),
        {"call": "shell.tests"},
        sh("ls", timeout=-1),
        DONE,
    )
    assert told[0] == "1234 /app a ${B} 15 x\na file\n[exit status 3]"
    assert all(part in told[1] for part in ("'/tests': No such", "/solution:\n\n", "209715200", "50000"))
    assert "eth0" not in told[1]
    assert told[3:5] == ["begun\n[killed after 3 s]", "child\ngiven\nticks\n[exit status 0]"]
    assert told[5].startswith("first\n") and told[5].endswith("last\n[exit status 0]") and len(told[5]) < 33_000
    assert "Unknown tool" in told[6] and told[7].startswith("Not run: timeout")
    assert result.outcome == "passed"
    assert not any(b"hunter2" in path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file())


def test_the_agents_time_limit_ends_its_command(tmp_path, image):
    task = make_task(tmp_path / "task", image, "[agent]\ntimeout_sec = 2")
    result, _ = play(task, sh("sleep 100; echo done > out"))
    assert (result.outcome, result.stop, result.diagnosis.reason) == ("failed", "time", "incomplete")


@pytest.mark.parametrize(
    ("tests", "seconds", "words"),
    [("echo no pytest; exit 127", 600, "status 127 and wrote no"), ("sleep 600", 1, "within timeout_sec (1 s)")],
)
def test_tests_that_give_no_reward_are_an_error_whatever_the_agent_left(tmp_path, image, tests, seconds, words):
    task = make_task(tmp_path / "task", image, f"[verifier]\ntimeout_sec = {seconds}", files={"tests/test.sh": tests})
    result, _ = play(task, sh("echo 1 > /logs/verifier/reward.txt"))
    assert (result.outcome, result.error.source) == ("error", "verifier")
    assert words in result.error.message


def test_faults_and_conditions_apply_and_each_trial_starts_afresh(tmp_path, image):
    task = make_task(tmp_path / "task", image, files={"solution/solve.sh": "echo done >> out"})
    conditions = ["fault:lost_reply@solve", "fault:crash@solve+vague-names"]
    done = run(task, "oracle", conditions=conditions, out=tmp_path / "out")
    assert [(each.outcome, each.faults_fired) for each in done.results] == [
        ("passed", ["lost_reply"]),
        ("passed", ["crash"]),
    ]
    (task / "tests/test.sh").write_text("exit 0")
    with pytest.raises(InputError, match="has changed since this run began: the scenario task"):
        anyio.run(execute_run, plan_of(tmp_path / "out"), Options(tmp_path / "out", resume=True), ProgressListener())


@pytest.mark.parametrize(
    ("calls", "condition", "blamed"),
    [
        ([sh("ls"), sh("echo undone > out"), sh("ls")], "clean", ("SEQUENCE", "unexplained", None)),
        ([sh("rm -r /app"), sh("ls", env={"PATH": "/none"})], "clean", ("PARAM", "wrong_value", 2)),
        ([DONE], "fault:error@solve", ("SEQUENCE", "recovery", 1)),
        ([sh("echo done >> out")] * 2, "fault:lost_reply@solve", ("SEQUENCE", "duplicate", 2)),
    ],
)
def test_a_failure_gets_its_tag(tmp_path, image, calls, condition, blamed):
    found = play(make_task(tmp_path / "task", image), *calls, conditions=[condition])[0].diagnosis
    assert (found.tag, found.reason, found.call) == blamed


def test_the_tasks_server_shares_the_container_and_half_a_reward_fails(tmp_path, image):
    task = examples_on(image, tmp_path / "tasks") / "close-ticket"
    close = {"call": "desk.close_ticket", "args": {"id": "T2"}}
    result, told = play(task, close, sh("grep -c closed /opt/desk/tickets.json"))
    assert told[1] == "1\n[exit status 0]"
    assert (result.outcome, result.checks[0].actual, result.diagnosis.reason) == ("failed", 0.5, "incomplete")


def test_a_server_on_the_containers_own_loopback_is_reached_without_a_network(tmp_path, image):
    files = {f"environment/{path.name}": path.read_text() for path in EXAMPLES.glob("close-ticket/environment/*.*")}
    files |= {
        "environment/serve.py": OVER_HTTP,
        "environment/Dockerfile": f'FROM {image}\nCOPY . /app\nENTRYPOINT ["python3", "/app/serve.py"]\n',
        "tests/test.sh": "grep -c closed tickets.json > /logs/verifier/reward.txt",
    }
    server = 'mcp_servers = [{name = "desk", transport = "streamable-http", url = "http://localhost:8000/mcp"}]'
    task = make_task(tmp_path / "task", None, environment=server, files=files)
    assert play(task, {"call": "desk.close_ticket", "args": {"id": "T2"}})[0].outcome == "passed"


@pytest.mark.parametrize(
    ("step", "seconds", "words"),
    [("echo out of $((6 * 7)); exit 1", 600, "out of 42"), ("sleep 600", 2, r"within build_timeout_sec \(2 s\)")],
)
def test_a_build_that_fails_says_why(tmp_path, image, step, seconds, words):
    files = {"environment/Dockerfile": f"FROM {image}\nRUN {step}\n"}
    with pytest.raises(Breakdown, match=words):
        play(make_task(tmp_path / "task", None, environment=f"build_timeout_sec = {seconds}", files=files))


def test_a_container_that_never_gets_healthy_says_so(tmp_path, image):
    health = 'healthcheck = {command = "echo not yet; false", retries = 2, interval_sec = 0}'
    with pytest.raises(Breakdown, match=r"keeps failing\. not yet"):
        play(make_task(tmp_path / "task", image, environment=health))


def test_the_container_is_labelled_and_removed_after_kill_9(tmp_path, engine, image):
    task, out = make_task(tmp_path / "task", image, files={"solution/solve.sh": "sleep 600"}), tmp_path / "out"
    argv = [sys.executable, "-m", "toolproof", "run", task, "--agent", "oracle", "--trials", "1", "--out", out]
    with subprocess.Popen(argv) as process:
        try:
            running = eventually(lambda: (out / "trials").exists() and engine.containers(filters={"ancestor": image}))
        finally:
            process.send_signal(signal.SIGKILL)
    assert LABEL in running[0]["Labels"]
    assert eventually(lambda: engine.containers(all=True, filters={"ancestor": image}) == [])


def test_without_an_engine_the_message_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    with pytest.raises(Breakdown, match="no Docker engine answers"):
        play(make_task(tmp_path / "task"))
