"""Runs the commands of docs/tutorial.md as they stand there, with a scripted model on loopback."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from ruamel.yaml import YAML

from support.fake_model import Say, fake_model
from support.leftovers import eventually
from toolproof import read_run

ROOT = Path(__file__).parents[2]
LOOK = ("shop__read_query", {"query": "SELECT * FROM orders"})
COUNT = ("sheets__read_range", {"path": "stock.xlsx", "sheet": "Stock"})


def careless_now_and_then():
    trials = iter(range(99))

    def asks(request):
        return "MUG-01" in json.dumps(request.history[:2])

    def finish(request):
        if asks(request):
            return "There are 137 of MUG-01.\nCOMPLETE"
        order = 1043 if next(trials) in (2, 4) else 1042
        return Say(
            calls=[("shop__write_query", {"query": f"UPDATE orders SET status = 'delivered' WHERE id = {order}"})]
        )

    return [lambda request: Say(calls=[COUNT if asks(request) else LOOK]), finish, "It is marked.\nCOMPLETE"]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_three_commands_give_a_tagged_report_of_ten_trials(tmp_path):
    blocks = defaultdict(list)
    for kind, text in re.findall(r"```(\w*)\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.S):
        blocks[kind].append(text)
    prepare, *commands = blocks["sh"]
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    kept = {name: value for name, value in os.environ.items() if re.match("SSL_CERT|UV_|HTTPS?_PROXY", name, re.I)}
    env = kept | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "HOME": str(tmp_path),
        "UV_CACHE_DIR": os.environ.get("UV_CACHE_DIR", str(Path.home() / ".cache/uv")),
        "SHEETS_PORT": str(port),
        "OPENAI_API_KEY": "dummy-key",
    }
    with ExitStack() as stack:
        model = stack.enter_context(fake_model(careless_now_and_then()))
        env["OPENAI_BASE_URL"] = model.agent()["base_url"]
        shell = subprocess.Popen(["sh", "-ec", f"{prepare}wait"], cwd=ROOT, env=env, start_new_session=True)
        stack.callback(shell.wait)
        stack.callback(os.killpg, shell.pid, signal.SIGKILL)
        assert eventually(lambda: listening(port), 240)
        before = (tmp_path / "shop/shop.db").read_bytes()
        done = [
            subprocess.run(
                each, shell=True, cwd=tmp_path / "shop", env=env, capture_output=True, text=True, check=False
            )
            for each in commands
        ]

    assert [each.returncode for each in done] == [0, 0, 0], [each.stdout + each.stderr for each in done]
    assert blocks["csv"] == [(tmp_path / "shop/tasks.csv").read_text()]
    assert blocks[""][0] in done[1].stdout
    shown, drafted = map(YAML(typ="safe").load, (*blocks["yaml"], tmp_path / "shop/scenarios/mark-delivered.yaml"))
    assert shown == drafted["checks"][:2]
    printed = " ".join(done[2].stdout.split())
    assert [line for line in blocks["text"][0].splitlines() if " ".join(line.split()) not in printed] == []
    (folder,) = (tmp_path / "shop/runs").iterdir()
    run = read_run(folder)
    assert set(run.manifest.servers) == {"shop", "clock", "sheets"}
    assert [json.loads(line)["tag"] for line in (folder / "failures.jsonl").read_text().splitlines()] == ["PARAM"] * 2
    assert (folder / "report.html").is_file()
    assert (tmp_path / "shop/shop.db").read_bytes() == before
