"""What the speed benchmarks share: the instant model, the suite on real servers, and the measuring."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import anyio

from toolproof.environment.janitor import Janitor
from toolproof.environment.packages import cache_folder, install
from toolproof.suite.loading import load_suite

TASK = "Keep four notes, in files, in memory and in git, under ${state}"
# Runs a module, then leaves the CPU time and peak memory of that one process, without its children, in a file.
MEASURING = """
import atexit, json, resource, runpy, sys
report = sys.argv.pop(1)
def write():
    usage = resource.getrusage(resource.RUSAGE_SELF)
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    json.dump([usage.ru_utime + usage.ru_stime, int(peak.split()[1]) / 1024], open(report, "w"))
atexit.register(write)
sys.argv.pop(0)
(runpy.run_path if sys.argv[0].endswith(".py") else runpy.run_module)(sys.argv[0], run_name="__main__")
"""


def calls(state: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The 20 calls of a trial."""
    for number in range(4):
        note = f"{state}/note-{number}.txt"
        yield "write_file", {"path": note, "content": f"note {number}"}
        yield "read_text_file", {"path": note}
        yield "create_entities", {"entities": [{"name": f"note {number}", "entityType": "note", "observations": []}]}
        yield "git_add", {"repo_path": state, "files": [f"note-{number}.txt"]}
        yield "git_status", {"repo_path": state}


class _Model(BaseHTTPRequestHandler):
    """Plays `calls`; or, for the task "N times TOOL", calls that tool N times."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        task = next(message["content"] for message in request["messages"] if message["role"] == "user").split()
        script = [(task[2], {"id": "A7"})] * int(task[0]) if task[1] == "times" else list(calls(task[-1]))
        turn = sum(message["role"] == "assistant" for message in request["messages"])
        message: dict[str, Any] = {"role": "assistant", "content": "Done. COMPLETE"}
        if turn < len(script):
            name = next(
                t["function"]["name"] for t in request["tools"] if t["function"]["name"].endswith(script[turn][0])
            )
            function = {"name": name, "arguments": json.dumps(script[turn][1])}
            message |= {"content": None, "tool_calls": [{"id": f"c{turn}", "type": "function", "function": function}]}
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if turn < len(script) else "stop"}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        body = json.dumps(
            {
                "id": "x",
                "object": "chat.completion",
                "created": 0,
                "model": "instant",
                "choices": [choice],
                "usage": usage,
            }
        ).encode()
        self.wfile.write(
            b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        )

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def instant_model() -> Iterator[str]:
    """Its base URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def write_files(folder: Path, url: str, servers: dict[str, Any], scenario: dict[str, Any]) -> Path:
    """A suite of one scenario whose agent is the instant model."""
    (folder / "scenarios").mkdir(parents=True, exist_ok=True)
    agent = {"model": "openai:instant", "base_url": url, "budget": {"turns": 1000}}
    (folder / "toolproof.yaml").write_text(json.dumps({"servers": servers, "agents": {"m": agent}, "agent": "m"}))
    (folder / "scenarios/work.yaml").write_text(json.dumps(scenario))
    return folder


def write_suite(folder: Path, url: str, reuse: bool) -> dict[str, Any]:
    """Writes the workload and installs its servers. Gives what a peer needs to do the same work."""
    (start := folder / "start").mkdir(parents=True)
    identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"]
    subprocess.run(["git", "init", "--quiet", "--template=", start], check=True)
    subprocess.run(["git", "-C", start, *identity, "commit", "--quiet", "--allow-empty", "-m", "Begin"], check=True)
    kept = {"isolation": "reuse" if reuse else "fresh"}
    servers = {
        "files": {"use": "filesystem", **kept},
        "memory": {"use": "memory", **kept},
        # The git server piles up child processes when it is reused, so it is forked afresh in both set-ups.
        "git": {"use": "git", "args": ["--repository", "${state}"]},
    }
    checks = [{"file": "memory.jsonl", "count": 4}, {"git": "diff --cached --name-only", "count": 4}]
    write_files(folder, url, servers, {"task": TASK, "state": "start", "checks": checks})
    launches = []
    with Janitor.open() as janitor:
        for server in load_suite(folder).config.servers.values():
            programs = anyio.run(install, server.package, janitor, print)
            launches.append({"command": str(programs / server.command), "args": server.args, "env": server.env})
    return {"url": url, "task": TASK, "start": str(start), "servers": launches}


@dataclass(frozen=True)
class Measured:
    """One process, without its children."""

    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(argv: list[str]) -> Measured:
    """Runs a Python script or module, which must succeed, in an environment with no keys."""
    with tempfile.NamedTemporaryFile() as report, tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "HOME": home, "TOOLPROOF_CACHE": str(cache_folder())}
        began = time.monotonic()
        done = subprocess.run(
            [argv[0], "-c", MEASURING, report.name, *argv[1:]], env=env, capture_output=True, text=True, check=False
        )
        seconds = time.monotonic() - began
        if done.returncode:
            sys.exit(f"{' '.join(argv)} failed:\n{done.stdout}{done.stderr}")
        return Measured(seconds, *json.load(report))


def toolproof_run(suite: Path, trials: int, jobs: int) -> Measured:
    """The whole command, reports included. Every trial must pass."""
    with tempfile.TemporaryDirectory() as out:
        options = ["--trials", str(trials), "--jobs", str(jobs), "--min-rate", "1", "--out", out]
        return measure([sys.executable, "toolproof", "run", str(suite), *options])
