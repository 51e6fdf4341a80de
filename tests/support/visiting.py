"""Visits the endpoints of a real trial from inside a test."""

import sys
from contextlib import asynccontextmanager

import anyio
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from support import gallery_server
from toolproof.agents.base import AgentResult
from toolproof.agents.scripted import Offline
from toolproof.proxy.server import ProxyServer
from toolproof.records.folder import read_run
from toolproof.records.manifest import AgentInfo
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.progress import ProgressListener
from toolproof.running.run import Options, execute_run
from toolproof.suite.loading import load_suite


def gallery(*quirks):
    """An entry for `servers:`."""
    return {"command": sys.executable, "args": ["-S", gallery_server.__file__, *quirks]}


class Visitor(Offline):
    info = AgentInfo(kind="command")

    def __init__(self, work):
        self.work, self.raised = work, []

    async def run(self, context):
        async with ProxyServer.open(context.gateway) as proxy:
            try:
                return AgentResult(await self.work(proxy, context) or "")
            except (Exception, BaseExceptionGroup) as error:
                self.raised.append(error)
                return AgentResult()


def visit(suite, work, trials=1):
    """Runs `work(site, assignment)` as the agent, and gives the `Run`. What it raises is raised here."""
    visitor = Visitor(work)
    plan = make_plan(load_suite(suite), RunRequest(trials=trials), ready={"visitor": visitor})
    done = anyio.run(execute_run, plan, Options(suite / "run", trials), ProgressListener())
    if visitor.raised:
        raise visitor.raised[0]
    return read_run(done.folder.path)


def http(proxy):
    return httpx2.AsyncClient(headers=proxy.headers, trust_env=False, verify=False, timeout=60)


@asynccontextmanager
async def connect(proxy, server, mode):
    """The SDK's client."""
    async with (
        http(proxy) as web,
        Client(streamable_http_client(proxy.urls[server], http_client=web), mode=mode) as mcp,
    ):
        yield mcp


def message(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def notes(done):
    """Of the first trial."""
    return [(event.kind, event.text) for event in done.folder.trace(done.results[0].id) if event.type == "note"]


def stored_text(folder):
    return "".join(path.read_text() for path in folder.rglob("*") if path.is_file())
