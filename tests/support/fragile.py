"""Suites around `fragile_server.py`, with many scenarios in one run."""

import json
import sys
from pathlib import Path

import anyio

from support.bank import write_yaml
from toolproof.agents.base import AgentResult, TrustedAgent
from toolproof.agents.player import Player
from toolproof.errors import Breakdown
from toolproof.records.folder import read_run
from toolproof.records.manifest import AgentInfo
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.progress import ProgressListener
from toolproof.running.run import Options, execute_run
from toolproof.suite.loading import load_suite

SERVER = Path(__file__).with_name("fragile_server.py")
PROVIDER_FAILS = "provider fails"


def step(tool, **args):
    return {"call": f"files.{tool}", "args": args}


def fragile_suite(folder, scenarios, **server):
    """A scenario's `files` are its starting state, beside `keep.txt`; its `mishap` is the server's cue."""
    entry = {"command": sys.executable, "args": ["-S", "-I", str(SERVER), "${state}"], "protocol": "legacy", **server}
    write_yaml(folder / "toolproof.yaml", {"version": 1, "servers": {"files": entry}})
    for name, scenario in scenarios.items():
        keys = {"task": "Do it.", "state": f"start/{name}", **scenario}
        files = {"keep.txt": "kept", "mishap.json": keys.pop("mishap", {}), **keys.pop("files", {})}
        (folder / keys["state"]).mkdir(parents=True)
        for file, content in files.items():
            (folder / keys["state"] / file).write_text(content if isinstance(content, str) else json.dumps(content))
        keys.pop("calls", None)
        write_yaml(folder / f"scenarios/{name}.yaml", keys)
    return folder


class Scripts(TrustedAgent):
    """Plays `calls_for(context)`, in which `PROVIDER_FAILS` breaks off."""

    info = AgentInfo(kind="python")

    def __init__(self, calls_for):
        self._calls_for = calls_for

    async def run(self, context):
        for call in self._calls_for(context):
            if call == PROVIDER_FAILS:
                raise Breakdown("provider", "HTTP 503")
            await Player(context).once(call["call"], call["args"])
        return AgentResult("Done. COMPLETE")


def run_agents(suite, agents, trials=1, jobs=3, resume=False):
    """Runs agents that are given as objects, by name."""
    plan = make_plan(load_suite(suite), RunRequest((), trials), agents)
    return read_run(anyio.run(execute_run, plan, Options(suite / "run", jobs, resume), ProgressListener()).folder.path)
