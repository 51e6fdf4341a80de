"""Trials whose agent is the test itself, and the server and the client that such tests share."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import anyio

from support.bank import make_suite, run_one, write_yaml
from toolproof.agents.base import AgentResult, TrustedAgent
from toolproof.records.folder import read_run
from toolproof.records.manifest import AgentInfo
from toolproof.running.plan import RunRequest, make_plan, resolve_request
from toolproof.running.progress import ProgressListener
from toolproof.running.run import Options, execute_run
from toolproof.suite.documents import read_document
from toolproof.suite.loading import load_suite

HERE = Path(__file__).parent


def notes(*more, **keys):
    """An entry for `servers:`."""
    return {"command": sys.executable, "args": ["-S", str(HERE / "notes_server.py"), "${state}", *more], **keys}


def suite_with_notes(folder, offered=("bank", "notes"), server=None, **scenario):
    """`make_suite` with the server `notes` too."""
    make_suite(folder, {"notes": server or notes()}, **scenario)
    path = folder / "scenarios/pay-rent.yaml"
    write_yaml(path, read_document(path).data | {"servers": offered})
    return folder


def external(*requests, patience=60):
    """An entry for `agents:` that sends each (server, method, params); see `replies_of`."""
    listed = json.dumps([[*request, patience] for request in requests])
    return {"command": [sys.executable, "-S", str(HERE / "replay_client.py"), "${mcp_config}", listed]}


def replies_of(suite, agent, **request):
    """The JSON-RPC replies that an `external` agent got, and its calls."""
    result, calls = run_one(suite, agent, **request)
    assert result.error is None
    return json.loads(result.answer), calls


class _Actor(TrustedAgent):
    info = AgentInfo(kind="python")

    def __init__(self, play):
        self._play, self.seen = play, {}

    async def run(self, context):
        context.gateway.environment = context.environment
        self.seen[context.lookup("trial")] = await self._play(context.gateway)
        return AgentResult("She has 60 left. COMPLETE")


def act(suite, play, trials=1, **request):
    """Runs `await play(gateway)` as the agent, with `gateway.environment` added for a look behind it.

    `seen` is what it returned, in each trial; the rest is of the first.
    """
    actor = _Actor(play)
    loaded = load_suite(suite)
    plan = make_plan(
        loaded, anyio.run(resolve_request, loaded, RunRequest((), trials, **request), print), {"test": actor}
    )
    done = anyio.run(
        execute_run, plan, Options(suite / "runs" / str(len(list(suite.glob("runs/*")))), 1), ProgressListener()
    )
    done = read_run(done.folder.path)
    assert [result.error for result in done.results if result.error] == []
    seen = [actor.seen[result.variables["trial"]] for result in done.results if result.stop == "finished"]
    return SimpleNamespace(seen=seen, result=done.results[0], calls=done.folder.calls(done.results[0].id))


async def together(*calls):
    """Awaits them at once, begun in this order."""

    async def wait(call):
        await call

    async with anyio.create_task_group() as tasks:
        for call in calls:
            tasks.start_soon(wait, call)
