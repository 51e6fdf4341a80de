"""Drafts a scenario from one good run, and proves the draft on fresh state."""

import re
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass
from operator import methodcaller
from typing import Any

from toolproof.agents.base import Agent
from toolproof.agents.scripted import Noop, Oracle
from toolproof.authoring.draft_checks import Differ, Draft
from toolproof.authoring.draft_runner import DraftRunner, DraftTrial
from toolproof.authoring.draft_solution import Drafter
from toolproof.authoring.values import is_of_the_moment, mentions, portable
from toolproof.environment.variables import Variables
from toolproof.records.claim import read_claim
from toolproof.records.secrets import REDACTED
from toolproof.records.trace import Call
from toolproof.suite.agent import Budget
from toolproof.suite.variables import map_text

_ASKS = r"\?|\b(tell|what|which|who|when|how|report|list|say|show|give me)\b"
_GIT_PROBES = (
    *("branch --format=%(refname:short)", "tag", "symbolic-ref --short HEAD"),
    *("rev-list --count --all", "status --porcelain", "log -1 --format=%s"),
)


@dataclass(frozen=True)
class Recording:
    """A scenario as its file will have it."""

    scenario: dict[str, Any]
    doubts: list[str]
    """Why it is not proven; empty when it is."""


async def record(runner: DraftRunner, agent: Agent, budget: Budget, say: Callable[[str], None]) -> Recording:
    """Beside the run that it watches, it plays the draft three times and does nothing once. It gives no secret."""
    return _without_secrets(await _draft(runner, agent, budget, say), runner.pool.variables)


def _without_secrets(recording: Recording, variables: Variables) -> Recording:
    """A secret that came from a variable is written as that variable. Any other spoils the draft."""
    secrets = variables.secrets
    named = {value: f"${{{name}}}" for name, value in variables.seen.items() if secrets.redact(value) == REDACTED}
    scenario = recording.scenario
    for value in sorted(named, key=len, reverse=True):
        scenario = map_text(scenario, methodcaller("replace", value, named[value]))
    spoilt = [] if secrets.redact(scenario) == scenario else [f"it holds a secret, which now reads {REDACTED}"]
    return Recording(secrets.redact(scenario), [*secrets.redact(recording.doubts), *spoilt])


async def _draft(runner: DraftRunner, agent: Agent, budget: Budget, say: Callable[[str], None]) -> Recording:
    first = await runner.take(agent, budget)
    outline = runner.file.scenario.model_dump(include={"task", "state", "servers"}, exclude_none=True)
    task, said = first.result.task, read_claim(first.result.answer)
    drafter = Drafter(task, first.calls, first.result.variables)
    wrote = any(call.wrote for call in first.calls)
    facts = drafter.facts(said.text) if not wrote or re.search(_ASKS, task, re.I) else {}
    facts = {fact: written for fact, written in facts.items() if not is_of_the_moment(fact)}
    steps = drafter.steps()
    if doubts := list(_unfit(runner, first, steps, said.claim)):
        return Recording(outline | {"checks": [], "solution": steps}, doubts)

    say("Playing the draft on fresh state, to see what stays the same")
    probes = _probes(first)
    again = await runner.take(Oracle(), Budget(), probes, solution=[*steps, *_answer(facts)])
    reworded = await runner.take(Oracle(), Budget(), probes, solution=[_reworded(step) for step in steps])
    facts = {fact: written for fact, written in facts.items() if mentions(again.result.answer, fact)}
    checks = _checks(Differ(task), probes, first, again, reworded)
    checks += [{"answer": "text", "contains": portable(list(facts), first.result.variables)}] if facts else []
    scenario = outline | {"checks": checks, "solution": [*steps, *_answer(facts)]}
    if not any("unchanged" not in check for check in checks):
        return Recording(scenario, [_NOTHING_SEEN])

    say("Proving it: the solution must pass, and doing nothing must fail")
    return Recording(scenario, [doubt async for doubt in _disproof(runner, scenario)])


_NOTHING_SEEN = (
    "no change could be seen, and the answer gives no value from a tool. If a server keeps its data out of sight, "
    "name it under data: in toolproof.yaml, give it a reset: command, or have the agent read back what it wrote"
)


def _unfit(runner: DraftRunner, take: DraftTrial, steps: list[Draft], claim: str | None) -> Iterator[str]:
    if take.result.stop != "finished" or claim in ("PARTIAL", "FAILED"):
        yield f"the run was not a good one: it ended with {claim or take.result.stop}"
    if refused := [call.tool_id for call in take.calls if call.status == "refused"]:
        yield f"{refused[0]} was refused, as a possible write to a shared server. See read_only: and reset:"
    for call in [call for call in take.calls if call.wrote and not _is_undone(call, runner)][:1]:
        yield (
            f"{call.tool_id} may have written to something that nothing restores, so it was not played again. Give its "
            "server data: or reset:, list the tool under read_only:, or say isolation: fresh if a new process is enough"
        )
    if not steps:
        yield "no call changed anything or gave a value that the answer uses"


def _is_undone(write: Call, runner: DraftRunner) -> bool:
    server = runner.suite.config.servers[write.server or ""]
    declared = server.isolation is not None or server.reset or server.setup or server.image
    return server.mode != "shared" and bool(write.changed or server.works_on_state or declared)


def _answer(facts: dict[str, str]) -> list[Draft]:
    return [{"answer": "; ".join(facts.values())}] if facts else []


def _reworded(step: Draft) -> Draft:
    """With other words wherever any will do, so that no check comes to depend on them."""
    return step | {"args": step.get("args", {}) | dict.fromkeys(step.get("free", []), "other words")}


def _probes(take: DraftTrial) -> list[Draft]:
    """What a snapshot can't tell: a repository's history, and, by the agent's own reads, state out of sight."""
    repos = [name for name, file in take.after.items() if file["format"] == "git" and file != take.before.get(name)]
    probes: list[Draft] = [{"git": each, "repo": name[:-5] or "."} for name in repos for each in _GIT_PROBES]
    unseen = {call.server for call in take.calls if call.wrote and call.changed is None}
    for call in (call for call in take.calls if call.server in unseen and call.applied and call.read_only):
        probe = {"tool": call.tool_id, "args": portable(call.forwarded, take.result.variables)}
        probes += [probe] if probe not in probes else []
    return probes


def _checks(differ: Differ, probes: list[Draft], first: DraftTrial, *replays: DraftTrial) -> list[Draft]:
    checks: list[Draft] = []
    for index, probe in enumerate(probes):
        before, afters = replays[0].probed[index][0], [take.probed[index][1] for take in replays]
        if "tool" in probe:
            checks += differ.of_value(probe, before, afters)
        elif before != afters[0] == afters[1] is not None:
            checks.append(probe | {"equals": afters[0]})
    return checks + differ.of_state(first.before, [take.after for take in (first, *replays)])


async def _disproof(runner: DraftRunner, scenario: dict[str, Any]) -> AsyncIterator[str]:
    played = await runner.take(Oracle(), Budget(), **scenario)
    for verdict in (verdict for verdict in played.result.checks if not verdict.passed):
        yield f"played again, the solution fails the check {verdict.check}: {verdict.reason}"
    if (await runner.take(Noop(), Budget(), **scenario)).result.outcome == "passed":
        yield "doing nothing passes, so the state is not restored between trials. See data: and reset:"
