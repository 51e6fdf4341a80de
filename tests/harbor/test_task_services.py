"""Tasks with a Compose file, on the real engine. Their containers share one loopback, and have no other network."""

import json
import os
import shutil

import pytest

from support.bank import run, script
from support.harbor_tasks import make_task, sh
from toolproof.environment.harbor.project import overlay
from toolproof.errors import Breakdown
from toolproof.suite.harbor.config import Container

SERVER = '[[environment.mcp_servers]]\nname = "desk"\ntransport = "streamable-http"\nurl = "http://desk:8000/mcp"'
SERVICE = """
import json, os
from http.server import BaseHTTPRequestHandler, HTTPServer

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if request["method"] == "tools/call":
            with open("/data/calls", "a") as calls:
                calls.write("x")
        result = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "desk", "version": "1"}}
        result["tools"] = [{"name": "word", "inputSchema": {"type": "object"}}]
        result["content"] = [{"type": "text", "text": f"{os.environ['WORD']} {open('/data/calls').read()}"}]
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"jsonrpc": "2.0", "id": request.get("id"), "result": result}).encode())

HTTPServer(("127.0.0.1", 8000), Handler).serve_forever()
"""


@pytest.fixture(scope="module")
def image(engine, python_image):
    if not shutil.which("docker-compose") and os.system("docker compose version >/dev/null 2>&1"):
        pytest.skip("needs Docker Compose")
    yield python_image
    mark = {"label": f"test={python_image.partition(':')[0]}"}
    assert engine.containers(all=True, filters=mark) == []
    for built in engine.images("toolproof-task", filters=mark):
        engine.remove_image(built["Id"], force=True)


def with_desk(folder, image, **keys):
    desk = {"build": "./desk", "network_mode": "none", "extra_hosts": ["desk:127.0.0.1"], "stop_signal": "SIGKILL"}
    desk |= {"container_name": "desk", "environment": ["WORD"], "volumes": ["./data:/data"], **keys}
    files = {
        "environment/docker-compose.yaml": json.dumps(
            {"services": {"main": {"network_mode": "service:desk"}, "desk": desk}}
        ),
        "environment/desk/Dockerfile": f'FROM {image}\nCOPY desk.py /\nCMD ["python3", "/desk.py"]\n',
        "environment/desk/desk.py": SERVICE,
        "environment/data/calls": "",
    }
    return make_task(folder / "task", image, environment=f'env = {{WORD = "a$b"}}\n{SERVER}', files=files)


def test_each_trial_has_services_of_its_own(tmp_path, image):
    task = with_desk(tmp_path, image)
    agent = script(tmp_path, {"call": "desk.word"}, sh('ls; echo "$WORD $PWD"; echo done > out'))
    done = run(task, agent, trials=2, jobs=2, out=tmp_path / "out")
    for result in done.results:
        told = [call.delivered.text for call in done.folder.calls(result.id)]
        assert (result.outcome, told) == ("passed", ["a$b x", "a$b /app\n[exit status 0]"])
    assert (task / "environment/data/calls").read_text() == ""


def test_a_service_that_mounts_a_folder_outside_the_task_is_refused(tmp_path, image):
    (outside := tmp_path / "outside").mkdir()
    with pytest.raises(Breakdown, match=f"task/environment/docker-compose.yaml: mounting {outside} of this machine"):
        run(with_desk(tmp_path, image, volumes=[f"{outside}:/data"]), "noop", out=tmp_path / "out")


def test_ports_and_fixed_names_are_taken_back_and_no_network_is_an_internal_one():
    db = {"image": "db", "ports": [{"published": "5432"}], "container_name": "pg", "networks": {"default": None}}
    config = {"name": "p", "services": {"main": {}, "db": db}, "networks": {"default": {"name": "fixed"}}}
    text = overlay(config, "c", "t", "run", Container(network_mode="no-network"))
    over = json.loads(text.replace("!reset null", '"reset"'))
    kept = {key: over["services"]["db"][key] for key in ("ports", "container_name", "networks")}
    assert kept == {"ports": "reset", "container_name": "reset", "networks": {"default": {"aliases": ["pg"]}}}
    assert over["networks"] == {"default": {"name": "p_default", "internal": True}}
