"""Against the real engine at DOCKER_HOST. The image is made of this machine's own Python, so nothing is pulled."""

import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest

from support.bank import PAY, make_suite, run, run_one, script, write_yaml
from support.leftovers import eventually
from toolproof.environment.container import LABEL
from toolproof.errors import Breakdown


def boxed(image, *quirks, **keys):
    return {
        "image": image,
        "command": "python3",
        "args": ["-S", "/bank_server.py", "${state}/bank.json", *quirks],
        **keys,
    }


def ours(engine, image):
    return engine.containers(all=True, filters={"ancestor": image})


def test_a_server_in_a_container_works_on_the_trials_state(tmp_path, engine, python_image):
    suite = make_suite(tmp_path, {"bank": boxed(python_image, env={"MODE": "rw"})})
    done = run(suite, script(tmp_path, {"call": "bank.whoami"}, PAY), trials=2)
    inside = done.folder.calls(done.results[0].id)[0].real.value
    assert [result.outcome for result in done.results] == ["passed"] * 2
    assert (inside["pid"], inside["env"]["MODE"]) == (1, "rw")
    assert ours(engine, python_image) == []


def test_a_container_that_dies_gives_its_status_and_stderr(tmp_path, engine, python_image):
    result, _ = run_one(make_suite(tmp_path, {"bank": boxed(python_image, "exits")}), "oracle")
    assert "exited with status 1" in result.error.message
    assert "out of cheese" in result.error.message
    assert ours(engine, python_image) == []


def test_containers_are_labelled_and_removed_after_kill_9(tmp_path, engine, python_image):
    suite, out = make_suite(tmp_path, {"bank": boxed(python_image, "hangs")}), tmp_path / "out"
    argv = [sys.executable, "-m", "toolproof", "run", suite, "--agent", "oracle", "--trials", "1", "--out", out]
    with subprocess.Popen(argv) as process:
        running = eventually(
            lambda: (out / "trials").exists() and engine.containers(filters={"ancestor": python_image})
        )
        process.send_signal(signal.SIGKILL)
    assert LABEL in running[0]["Labels"]
    assert eventually(lambda: ours(engine, python_image) == [])


def test_without_an_engine_the_message_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    with pytest.raises(Breakdown, match="no Docker engine answers"):
        run(make_suite(tmp_path, {"bank": boxed("any")}), "oracle")


def composed(folder, image, health):
    if not shutil.which("docker-compose") and os.system("docker compose version >/dev/null 2>&1"):
        pytest.skip("needs Docker Compose")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    serve = f"import socket\ns = socket.create_server(('127.0.0.1', {port}))\nwhile True:\n"
    serve += " c = s.accept()[0]; c.recv(999); c.sendall(b'HTTP/1.0 200 OK\\r\\n\\r\\nopen'); c.close()"
    probe = f"import socket; socket.create_connection(('127.0.0.1', {port})).sendall(b'.'); exit({health})"
    service = {"image": image, "network_mode": "host", "stop_signal": "SIGKILL", "command": ["python3", "-c", serve]}
    check = {"test": ["CMD", "python3", "-c", probe], "interval": "300ms", "retries": 3 if health else 200}
    write_yaml(folder / "services.yaml", {"services": {"desk": service | {"healthcheck": check}}})
    checks = [{"http": f"http://127.0.0.1:{port}/", "equals": "open"}]
    return make_suite(folder, config={"compose": "services.yaml"}, checks=checks)


def test_compose_services_are_up_and_healthy_for_the_run_and_gone_after_it(tmp_path, engine, python_image):
    assert run_one(composed(tmp_path, python_image, health=0), "noop")[0].outcome == "passed"
    assert ours(engine, python_image) == []


def test_a_service_that_never_gets_healthy_stops_the_run_and_is_removed(tmp_path, engine, python_image):
    with pytest.raises(Breakdown, match="unhealthy"):
        run(composed(tmp_path, python_image, health=1), "noop")
    assert ours(engine, python_image) == []
