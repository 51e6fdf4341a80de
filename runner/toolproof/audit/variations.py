"""Audits that the solution still passes with extra reads, and with its independent writes in another order."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.agents.player import Player
from toolproof.audit.asked.candidates import fields_in
from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.mutant_agent import MutantAgent
from toolproof.audit.reference import ExecutedStep, ReferenceRun
from toolproof.records.access import decide_access
from toolproof.records.trace import Call, Tool
from toolproof.running.scratch import ScratchRunner, ScratchTrial
from toolproof.suite.model import ScenarioFile
from toolproof.suite.server import Server
from toolproof_verifiers.expected_changes import by_record, not_ignored
from toolproof_verifiers.model import ExpectedChange
from toolproof_verifiers.state.volatile import steady
from toolproof_verifiers.values import canonical

Read = tuple[str, dict[str, Any]]
"""A `server.tool` and its arguments, as a scenario file has them."""
MOST_READS = 25
"""Of one server."""
_PLACEHOLDERS = {"string": "a", "integer": 1, "number": 1, "boolean": False, "array": [], "object": {}}


async def audit_variations(runner: ScratchRunner, file: ScenarioFile, reference: ReferenceRun) -> list[AuditFinding]:
    """Reports right ways to do the task that fail. Rules that limit or order the calls don't count."""
    findings = []
    reads = extra_reads(reference.trials[0], runner.suite.config.servers)

    async def act(context: TrustedContext) -> AgentResult:
        await make_reads(context, reads)
        reply = await MutantAgent(reference, reference.executed_steps)(context)
        await make_reads(context, reads)
        return reply

    servers = {executed.server for executed in reference.executed_steps}
    if reads and (trouble := _trouble(await runner.play(runner.arrange(file, servers), act))):
        fix = "Keep what a read changes out of the checks: list it under except: or ignore:."
        message = f"the solution fails when it also makes a few reads: {trouble}"
        findings.append(finding_at("warning", "extra_reads_fail", file, ("checks",), message, fix))
    if (trial := await play_reordered(runner, file, reference, reference.ignored)) and (trouble := _trouble(trial)):
        fix = (
            "Keep generated ids and positions out of the checks. If the task needs this order, add after: to the step."
        )
        message = f"the solution fails with its independent writes in another order: {trouble}"
        findings.append(finding_at("note", "other_order_fails", file, ("checks",), message, fix))
    return findings


def _trouble(trial: ScratchTrial) -> str:
    for seen, verdict in zip(trial.observed, trial.result.checks, strict=False):
        rules = seen.check.calls
        if not verdict.passed and not (rules and (rules.at_most or rules.forbidden or rules.order)):
            return f"{verdict.check}: {verdict.reason}"
    return ""


async def make_reads(context: TrustedContext, reads: Sequence[Read]) -> None:
    """Makes each read once, whatever comes back."""
    player = Player(context)
    for tool, arguments in reads:
        await player.once(tool, player.fill(arguments))


def extra_reads(trial: ScratchTrial, servers: Mapping[str, Server], *, guessed: bool = False) -> list[Read]:
    """Returns some of the trial's own reads, and a call to each other read-only tool of the servers that it used.

    A live system gets only the trial's own. With `guessed`, a tool that is merely named like a read counts too.
    """

    def reads(tool: Tool, arguments: Any) -> bool:
        by_guess = guessed and decide_access(tool.name, arguments, tool.read_only).access == "read"
        return bool(tool.read_only) or by_guess

    applied = [call for call in trial.calls if call.applied and call.real and call.by_user is None]
    seen = [[call.forwarded, call.real and call.real.value] for call in applied]
    known = {each.name: each.value for each in reversed(list(fields_in(seen)))}
    found: list[Read] = []
    for name in dict.fromkeys(call.server for call in applied if call.server in trial.servers):
        own: list[Read] = []
        for tool in trial.servers[name].tools if name else ():
            made = [call.forwarded or {} for call in applied if call.tool_id == tool.id]
            made = [arguments for arguments in made[:1] + made[1:][-1:] if reads(tool, arguments)]
            local = servers[tool.server].mode not in ("shared", "dry-run") and not tool.annotations.get("openWorldHint")
            invented = _arguments_for(tool, known) if local and not made and reads(tool, {}) else None
            own += [(tool.id, each) for each in (made if invented is None else [invented])]
        found += own[:MOST_READS]
    return [(tool, trial.as_written(arguments)) for tool, arguments in found]


def _arguments_for(tool: Tool, known: Mapping[str, Any]) -> dict[str, Any] | None:
    """Returns the required arguments: values that the trial saw under their names, else placeholders. No address."""
    try:
        required = {name: tool.input_schema["properties"][name] for name in tool.input_schema.get("required", [])}
        if any(re.search(r"ur[il]|host|address|endpoint|link", name, re.I) for name in required):
            return None
        return {
            name: known.get(name, known.get("id") if name.lower().endswith("id") else None)
            or next(iter(schema.get("enum", [])), _PLACEHOLDERS.get(schema.get("type"), "a"))
            for name, schema in required.items()
        }
    except (KeyError, TypeError, AttributeError):
        return None


async def play_reordered(
    runner: ScratchRunner, file: ScenarioFile, reference: ReferenceRun, ignored: Sequence[ExpectedChange]
) -> ScratchTrial | None:
    """Plays the solution with each run of independent writes reversed. None if there is none, or it was not valid.

    An order is valid if every call does what it did before, give or take the numbers that the server hands out.
    """
    steps = _reordered(reference, ignored)
    if [each.at for each in steps] == [each.at for each in reference.executed_steps]:
        return None
    agent = MutantAgent(reference, steps, rebinds=True)
    trial = await runner.play(runner.arrange(file, {each.server for each in steps}), agent)
    same = all(
        _outline(ignored, trial, call) == _outline(ignored, reference.trials[0], executed.call)
        for executed, call in zip(steps, agent.calls, strict=False)
    )
    return trial if same and trial.result.outcome != "error" else None


def _reordered(reference: ReferenceRun, ignored: Sequence[ExpectedChange]) -> list[ExecutedStep]:
    done: list[ExecutedStep] = []
    run: list[ExecutedStep] = []
    busy: set[object] = set()
    for executed in reference.executed_steps:
        changes = not_ignored(ignored, reference.trials[0].effects.calls.get(executed.call.index, []))
        touched: set[object] = {(c.resource, canonical(c.key)) for c in changes if c.key is not None or c.field}
        added = [record for record in by_record(changes) if record.kind == "added"]
        parents = {(canonical(v),) for r in added for n, v in r.values.items() if re.search(r"_id$|Id$", n)}
        if executed.hidden or not busy.isdisjoint({*touched, *parents, *executed.step.needs}):
            done, run, busy = [*done, *reversed(run)], [], set()
        if executed.writes and not executed.hidden:
            run.append(executed)
            busy |= {*touched, executed.step.id, *((canonical(r.key),) for r in added if r.key is not None)}
        else:
            done.append(executed)
    return [*done, *reversed(run)]


def _outline(ignored: Sequence[ExpectedChange], trial: ScratchTrial, call: Call) -> tuple[bool, Counter[str]]:
    """Returns whether a call was carried out, and the text that it wrote without the words that hold a digit."""
    changes = not_ignored(ignored, trial.effects.calls.get(call.index, []))
    records = by_record(steady(changes, trial.result.variables, trial.effects.at))
    texts = (canonical([each.resource, each.kind, each.values]) for each in records)
    return call.applied, Counter(re.sub(r"\b[\w-]*\d[\w-]*", "0", text) for text in texts)
