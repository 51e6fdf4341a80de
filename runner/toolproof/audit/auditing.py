"""The whole audit of a suite."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import anyio

from toolproof.audit.alternatives import audit_alternatives
from toolproof.audit.answers import audit_answers
from toolproof.audit.bench import Bench, Take
from toolproof.audit.damage import audit_damage
from toolproof.audit.dialogue import alone, audit_dialogue
from toolproof.audit.findings import Remark, remark
from toolproof.audit.guessed_ids import audit_ids
from toolproof.audit.idleness import audit_idleness, do_nothing
from toolproof.audit.moves import Script
from toolproof.audit.naming import audit_naming
from toolproof.audit.reuse import audit_reuse
from toolproof.audit.solutions import audit_solution
from toolproof.audit.startup import audit_idle_servers, does_not_start
from toolproof.audit.writes import audit_writes
from toolproof.running.plan import Request, make_plan
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.user import SCRIPT
from toolproof.text import counted


@dataclass(frozen=True)
class Audit:
    """What was found, and what it took."""

    remarks: list[Remark]
    trials: dict[str, int]
    """By scenario."""
    total: int
    """With those on reused servers, which span scenarios."""


async def audit_suite(suite: Suite, jobs: int, say: Callable[[str], None], *, whole: bool = True) -> Audit:
    """`whole` says that no scenario was left out, so that a server which none uses is worth starting too."""
    secrets = make_plan(suite, Request(["noop"], trials=1, user=SCRIPT)).secrets
    written, suite = suite, alone(suite)
    found: dict[str, list[Remark]] = {}
    solved: dict[str, Script] = {}
    trials = dict.fromkeys(suite.scenarios, 0)

    async def work(bench: Bench, files: Iterator[ScenarioFile]) -> None:
        for file in files:
            name = file.scenario.id
            async with bench.corner() as corner:
                found[name], scripts = await _audit_scenario(corner, file)
                found[name] += await audit_dialogue(corner, written.scenarios[name]) if scripts else []
                if scripts and any(suite.config.servers[each].mode == "reuse" for each in file.scenario.servers):
                    solved[name] = replace(scripts[0], takes=[bench.adopt(take) for take in scripts[0].takes])
            trials[name] = corner.trials
            holes = counted(sum(each.level == "finding" for each in found[name]), "finding")
            say(f"[{len(found)}/{len(trials)}] {name}: {holes}, {counted(corner.trials, 'trial')}")

    async with Bench.open(suite, secrets, say) as bench:
        remarks = await audit_idle_servers(bench) if whole else []
        files = iter(suite.scenarios.values())
        async with anyio.create_task_group() as tasks:
            for _ in range(jobs):
                tasks.start_soon(work, bench, files)
        remarks += await audit_reuse(bench, {name: solved[name] for name in suite.scenarios if name in solved})
    remarks += [each for name in suite.scenarios for each in found[name]]
    told = [replace(each, message=secrets.redact(each.message)) for each in dict.fromkeys(remarks)]
    return Audit(told, trials, sum(trials.values()) + bench.trials)


async def _audit_scenario(bench: Bench, file: ScenarioFile) -> tuple[list[Remark], list[Script]]:
    """Also gives the solutions that pass and may be played again."""
    scenario = file.scenario
    servers = bench.arrange(file).layout().servers
    lasting = [name for name, server in servers.items() if server.mode == "shared" and server.allow_writes]
    idle = await do_nothing(bench, file, all_servers=not scenario.routes)
    if stopped := _startup(bench, file, idle):
        return stopped, []
    remarks: list[Remark] = []
    scripts: list[Script] = []
    listed = idle.servers
    for number in range(len(scenario.routes[:1] if lasting else scenario.routes)):
        script, first, said = await audit_solution(bench, file, number, once=bool(lasting))
        if stopped := _startup(bench, file, first):
            return stopped, []
        listed, remarks, scripts = listed | first.servers, remarks + said, scripts + ([script] if script else [])
    remarks += [*audit_naming(file, listed), *_limits(file, lasting)]
    remarks += await audit_idleness(bench, file, idle, scripts)
    remarks += [each for script in scripts for each in audit_ids(file, script, idle)]
    # A Harbor task's solution is one script, which has no writes to vary.
    if not scripts or lasting or file.task is not None:
        return remarks, []
    for script in scripts:
        # Only the first solution's first run has started the decoys.
        script.takes[0].servers.update(listed)
        remarks += await audit_answers(bench, file, script)
        remarks += await audit_alternatives(bench, file, script)
    remarks += await audit_writes(bench, file, scripts)
    remarks += await audit_damage(bench, file, scripts[0], idle) if idle.result.outcome != "error" else []
    return remarks, scripts


def _startup(bench: Bench, file: ScenarioFile, take: Take) -> list[Remark]:
    error = take.result.error
    if error is None or error.server is None or take.servers:
        return []
    return [does_not_start(bench.suite, error.server, file.scenario.id, error.message)]


def _limits(file: ScenarioFile, lasting: list[str]) -> Iterator[Remark]:
    """What could not be audited."""
    if not file.scenario.routes:
        message = "there is no solution, so nothing shows that the task can be done or that the checks catch mistakes"
        yield remark("warning", "no_solution", file, ("task",), message, "Add a solution:, or make one with record.")
    elif lasting:
        message = f"what is written to {', '.join(lasting)} is never undone, so the solution ran once and no mutant did"
        yield remark("warning", "not_restored", file, ("servers",), message, "Give the server a reset: command.")
