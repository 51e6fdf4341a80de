"""Visits the endpoints of a real trial from inside a test."""

import sys
from contextlib import asynccontextmanager

import anyio
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from support import gallery_server
from toolproof.agents.base import Reply
from toolproof.agents.scripted import Offline
from toolproof.endpoints.site import Site
from toolproof.records.folder import read_run
from toolproof.records.manifest import AgentInfo
from toolproof.running.plan import Request, make_plan
from toolproof.running.run import Options, carry_out
from toolproof.running.watcher import Watcher
from toolproof.suite.loading import load_suite


def gallery(*quirks):
    """An entry for `servers:`."""
    return {"command": sys.executable, "args": ["-S", gallery_server.__file__, *quirks]}


class Visitor(Offline):
    info = AgentInfo(kind="command")

    def __init__(self, work):
        self.work, self.raised = work, []

    async def run(self, assignment):
        async with Site.open(assignment.gateway) as site:
            try:
                return Reply(await self.work(site, assignment) or "")
            except (Exception, BaseExceptionGroup) as error:
                self.raised.append(error)
                return Reply()


def visit(suite, work, trials=1):
    """Runs `work(site, assignment)` as the agent, and gives the `Run`. What it raises is raised here."""
    visitor = Visitor(work)
    plan = make_plan(load_suite(suite), Request(trials=trials), ready={"visitor": visitor})
    done = anyio.run(carry_out, plan, Options(suite / "run", trials), Watcher())
    if visitor.raised:
        raise visitor.raised[0]
    return read_run(done.folder.path)


def http(site):
    return httpx2.AsyncClient(headers=site.headers, trust_env=False, verify=False, timeout=60)


@asynccontextmanager
async def connect(site, server, mode):
    """The SDK's client."""
    async with http(site) as web, Client(streamable_http_client(site.urls[server], http_client=web), mode=mode) as mcp:
        yield mcp


def message(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def notes(done):
    """Of the first trial."""
    return [(event.kind, event.text) for event in done.folder.trace(done.results[0].id) if event.type == "note"]


def stored_text(folder):
    return "".join(path.read_text() for path in folder.rglob("*") if path.is_file())
