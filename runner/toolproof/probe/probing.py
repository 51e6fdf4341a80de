"""Probes a suite's servers, each on throwaway state of its own."""

import random
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial

import anyio

from toolproof.environment.environment import EnvironmentSpec
from toolproof.environment.packages import cache_folder
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import Breakdown, InputError, suggest
from toolproof.lint.linting import Ignore
from toolproof.probe import policy
from toolproof.probe.candidates import Candidates
from toolproof.probe.drawing import draw
from toolproof.probe.exploring import Explorer
from toolproof.probe.harvest import Harvest
from toolproof.probe.learning import learned_error_patterns, learned_read_only
from toolproof.probe.report import ProbedServer, ProbeFinding, ProbeReport, ProbeSummary
from toolproof.probe.rules import RULE_NAMES
from toolproof.probe.sandbox import Sandbox
from toolproof.records.secrets import Secrets
from toolproof.records.trace import Tool
from toolproof.suite.model import Suite
from toolproof.suite.server import Server
from toolproof.text import counted, shorten

CALL_SECONDS = 10
"""After which a call has hung, unless the server's entry has a `call_timeout`."""
_PROGRESS_SECONDS = 5


@dataclass(frozen=True)
class ProbeRequest:
    """What to probe, and how far."""

    tools: Sequence[str] = ()
    """Globs of `server.tool` or of a server; none means all."""
    seed: int = 0
    examples: int = 3
    seconds: float = 120
    """For each server."""
    jobs: int = 4
    ignores: Sequence[Ignore] = ()

    def wants_server(self, name: str) -> bool:
        """Whether one of a server's tools could be chosen."""
        return not self.tools or any(fnmatchcase(name, glob.partition(".")[0]) for glob in self.tools)

    def wants(self, tool: Tool) -> bool:
        """Whether a tool is chosen."""
        return not self.tools or any(fnmatchcase(name, glob) for glob in self.tools for name in (tool.id, tool.server))


async def probe(suite: Suite, request: ProbeRequest, say: Callable[[str], None]) -> ProbeReport:
    """Returns the findings, without secrets. A server that can't be started is reported, and the others go on."""
    names = [name for name in suite.config.servers if request.wants_server(name)]
    if not names:
        raise InputError(f"there is no server to probe. {suggest(''.join(request.tools[:1]), suite.config.servers)}")
    secrets, places = Secrets(suite.config.servers), anyio.CapacityLimiter(request.jobs)
    found: dict[str, tuple[ProbedServer, list[ProbeFinding], int]] = {}

    async def work(pool: EnvironmentPool, name: str) -> None:
        async with places:
            found[name] = await _probe_server(pool, suite, name, request, lambda text: say(secrets.redact(text)))

    async with EnvironmentPool.open(suite, secrets, say) as pool, anyio.create_task_group() as tasks:
        for name in names:
            tasks.start_soon(work, pool, name)
    servers = [found[name][0] for name in names]
    if request.tools and not any(s.succeeded or s.never_succeeded or s.left_out or s.error for s in servers):
        raise InputError(f"no tool matches --tool {request.tools[0]}. 'toolproof tools' lists them")
    findings = sorted((each for name in names for each in found[name][1]), key=lambda each: RULE_NAMES.index(each.rule))
    errors, ignored = sum(each.severity == "error" for each in findings), sum(each[2] for each in found.values())
    summary = ProbeSummary(errors=errors, advice=len(findings) - errors, ignored=ignored)
    report = ProbeReport(seed=request.seed, summary=summary, servers=servers, findings=findings)
    return ProbeReport.model_validate(secrets.redact(report.model_dump()))


def environment_for(suite: Suite, name: str) -> EnvironmentSpec:
    """Returns the server on the starting state of the first scenario that offers it, or else on its own `data`."""
    servers = suite.config.servers
    file = next(
        (each for each in suite.scenarios.values() if name in (*each.scenario.servers, *each.scenario.decoys)), None
    )
    started = [name, *(source.server for source in servers[name].snapshot if source.server)]
    # The scenario's setup may need what the setups of its other servers make.
    others = {*file.scenario.servers, *file.scenario.decoys} - {*started} if file and file.scenario.setup else set()
    chosen = {each: servers[each] for each in (*started, *sorted(others))}
    return EnvironmentSpec(file, chosen | {name: _on_probation(servers[name])}, unstarted=frozenset(others))


def _on_probation(server: Server) -> Server:
    """Returns the entry with a short timeout, and with a new process for each fresh state."""
    changes: dict[str, object] = {"isolation": "fresh"} if server.mode == "reuse" else {}
    return server.model_copy(
        update=changes | ({} if "call_timeout" in server.model_fields_set else {"call_timeout": CALL_SECONDS})
    )


async def _probe_server(
    pool: EnvironmentPool, suite: Suite, name: str, request: ProbeRequest, say: Callable[[str], None]
) -> tuple[ProbedServer, list[ProbeFinding], int]:
    """Returns how far the probe got, its findings, and how many more were silenced."""
    spec, began = environment_for(suite, name), time.monotonic()
    explorer, error = None, None
    say(f"{name}: starting")
    try:
        async with Sandbox.open(pool, spec, name) as sandbox:
            began = time.monotonic()
            explorer = _explorer(sandbox, name, suite.config.servers[name], request, say)
            await explorer.explore(sandbox.tools, [tool for tool in sandbox.tools if request.wants(tool)])
    except Breakdown as breakdown:
        error = str(breakdown)
    scenario = spec.file.scenario.id if spec.file else None
    probed = ProbedServer(name=name, scenario=scenario, seconds=round(time.monotonic() - began, 1), error=error)
    if explorer is None:
        return probed, [], 0
    say(f"{name}: done, {counted(explorer.sandbox.calls, 'call')}, {counted(len(explorer.findings), 'finding')}")
    chosen = [tool for tool in explorer.sandbox.tools if request.wants(tool)]
    findings = [each for each in explorer.findings.values() if each.tool in {tool.name for tool in chosen}]
    return _with_coverage(probed, explorer, chosen), findings, len(explorer.ignored)


def _explorer(
    sandbox: Sandbox, name: str, server: Server, request: ProbeRequest, say: Callable[[str], None]
) -> Explorer:
    said_at = time.monotonic()

    def progress(doing: str) -> None:
        nonlocal said_at
        if time.monotonic() - said_at >= _PROGRESS_SECONDS:
            said_at, so_far = time.monotonic(), counted(len(explorer.findings), "finding")
            say(
                f"{name}: {len(explorer.varied)}/{len(sandbox.tools)} tools, {sandbox.calls:,} calls, {so_far}; {doing}"
            )

    named = re.findall(r"\$\{state\}/([^\s'\"]+)", str([server.args, server.env, server.cwd]))
    folders = [path for path in dict.fromkeys(named) if f"{path}/" in sandbox.files]
    # The server's own database is no file to hand to its tools.
    files = [
        path
        for path in sandbox.files
        if path.startswith(tuple(f"{each}/" for each in folders) or "") and path not in named
    ]
    roots = [f"${{state}}/{path}" for path in folders] or (["${state}"] if server.works_on_state else [])
    drawn = partial(draw, seed=request.seed, home=cache_folder() / "hypothesis")
    explorer = Explorer(
        sandbox,
        policy.Policy(name, server),
        Candidates(Harvest(), files, roots, drawn),
        lambda schema: drawn(schema, request.examples + 1)[1:],
        random.Random(f"{request.seed}/{name}"),
        time.monotonic() + request.seconds,
        lambda rule, tool: any(each.covers(rule, tool.server, tool.name) for each in request.ignores),
        progress,
    )
    return explorer


def _with_coverage(probed: ProbedServer, explorer: Explorer, tools: Sequence[Tool]) -> ProbedServer:
    outcomes, guard = explorer.outcomes, explorer.policy
    worked = {outcome.step.tool.name for outcome in outcomes if outcome.succeeded}
    # A plain attempt says best what was missing. A variation was meant to fail.
    last = {each.step.tool.name: each for each in sorted(outcomes, key=lambda each: each.step.variation is None)}
    late = "the time ran out" if not explorer.has_time() else "the calls that it needs could not be made"
    notes = []
    if guard.why_no_writes and not all(tool.read_only for tool in tools):
        sent = "After that, only" if any(not each.step.tool.read_only for each in outcomes) else "Only"
        notes.append(f"{guard.why_no_writes}. {sent} known reads were called. {guard.fix}")
    if outcomes and all(outcome.changes is None for outcome in outcomes):
        notes.append("Its data is out of sight, so the rules that read effects could find nothing. See snapshot:.")
    if unvaried := [tool for tool in tools if tool.name not in explorer.varied and guard.may_vary(tool)]:
        notes.append(f"The time ran out with {counted(len(unvaried), 'tool')} not fully probed. Raise --seconds.")
    facts = {
        "calls": explorer.sandbox.calls,
        "succeeded": [tool.name for tool in tools if tool.name in worked],
        "never_succeeded": {
            tool.name: shorten(explorer.refusals.get(tool.name) or last[tool.name].text or last[tool.name].trouble, 200)
            for tool in tools
            if tool.name in last and tool.name not in worked
        },
        "left_out": {tool.name: guard.why_not(tool) or late for tool in tools if tool.name not in last},
        "notes": notes,
        "read_only": learned_read_only(explorer.sandbox.tools, outcomes),
        "error_patterns": learned_error_patterns(guard.server.error_patterns, outcomes),
    }
    return probed.model_copy(update=facts)
