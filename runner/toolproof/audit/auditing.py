"""Runs every audit on each scenario of a suite."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import anyio

from toolproof.audit.alternatives import audit_alternatives
from toolproof.audit.answers import audit_answers
from toolproof.audit.damage import audit_damage
from toolproof.audit.dialogue import alone, audit_dialogue
from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.guessed_ids import audit_ids
from toolproof.audit.hazards import audit_hazards
from toolproof.audit.naming import audit_naming
from toolproof.audit.noop import audit_noop, do_nothing
from toolproof.audit.reference import ReferenceRun
from toolproof.audit.reuse import audit_reuse
from toolproof.audit.solutions import audit_solution
from toolproof.audit.startup import audit_idle_servers, does_not_start
from toolproof.audit.variations import audit_variations
from toolproof.audit.writes import audit_writes
from toolproof.environment.restoration import FIX
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.scratch import ScratchRunner, ScratchTrial
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.user import SCRIPT
from toolproof.text import counted


@dataclass(frozen=True)
class Audit:
    """What was found, and what it took."""

    findings: list[AuditFinding]
    trials: dict[str, int]
    """By scenario."""
    total: int
    """With those on reused servers, which span scenarios."""


async def audit_suite(suite: Suite, jobs: int, say: Callable[[str], None], *, whole: bool = True) -> Audit:
    """Audits each scenario, `jobs` at a time.

    `whole` says that no scenario was left out, so that a server which none uses is worth starting too.
    """
    secrets = make_plan(suite, RunRequest(["noop"], trials=1, user=SCRIPT)).secrets
    written, suite = suite, alone(suite)
    found: dict[str, list[AuditFinding]] = {}
    solved: dict[str, ReferenceRun] = {}
    trials = dict.fromkeys(suite.scenarios, 0)

    async def work(runner: ScratchRunner, files: Iterator[ScenarioFile]) -> None:
        for file in files:
            name = file.scenario.id
            async with runner.child() as child:
                found[name], references = await audit_scenario(child, file)
                found[name] += await audit_dialogue(child, written.scenarios[name]) if references else []
                if references and any(suite.config.servers[each].mode == "reuse" for each in file.scenario.servers):
                    solved[name] = replace(
                        references[0], trials=[runner.adopt(trial) for trial in references[0].trials]
                    )
            trials[name] = child.trials
            holes = counted(sum(each.level == "finding" for each in found[name]), "finding")
            say(f"[{len(found)}/{len(trials)}] {name}: {holes}, {counted(child.trials, 'trial')}")

    async with ScratchRunner.open(suite, secrets, say) as runner:
        findings = await audit_idle_servers(runner) if whole else []
        files = iter(suite.scenarios.values())
        async with anyio.create_task_group() as tasks:
            for _ in range(jobs):
                tasks.start_soon(work, runner, files)
        findings += await audit_reuse(runner, {name: solved[name] for name in suite.scenarios if name in solved})
    findings += [each for name in suite.scenarios for each in found[name]]
    told = [replace(each, message=secrets.redact(each.message)) for each in dict.fromkeys(findings)]
    return Audit(told, trials, sum(trials.values()) + runner.trials)


async def audit_scenario(
    runner: ScratchRunner, file: ScenarioFile, *, sample: bool = False
) -> tuple[list[AuditFinding], list[ReferenceRun]]:
    """Returns the findings on one scenario, and the solutions that pass and may be played again.

    With `sample`, only some of many like writes are mutated.
    """
    scenario = file.scenario
    idle = await do_nothing(runner, file, all_servers=not scenario.routes)
    if stopped := _startup(runner, file, idle):
        return stopped, []
    findings: list[AuditFinding] = []
    references: list[ReferenceRun] = []
    listed, lasting = idle.servers, None
    for number in range(len(scenario.routes)):
        reference, first, said = await audit_solution(runner, file, number)
        if stopped := _startup(runner, file, first):
            return stopped, []
        listed, findings, references = (
            listed | first.servers,
            findings + said,
            references + ([reference] if reference else []),
        )
        if lasting := runner.pool.restoration.why_not_again(runner.suite.config.servers, first.calls):
            break
    findings += [*audit_naming(file, listed), *_limits(file, lasting)]
    findings += await audit_noop(runner, file, idle, references)
    findings += [each for reference in references for each in audit_ids(file, reference, idle)]
    # A Harbor task's solution is one script, which has no writes to vary.
    if not references or lasting or file.scenario.provider == "harbor":
        return findings, []
    for reference in references:
        # Only the first solution's first run has started the decoys.
        reference.trials[0].servers.update(listed)
        findings += await audit_answers(runner, file, reference)
        findings += await audit_alternatives(runner, file, reference)
    findings += await audit_hazards(runner, file)
    findings += await audit_variations(runner, file, references[0])
    findings += await audit_writes(runner, file, references, sample=sample)
    findings += await audit_damage(runner, file, references[0], idle) if idle.result.outcome != "error" else []
    return findings, references


def _startup(runner: ScratchRunner, file: ScenarioFile, trial: ScratchTrial) -> list[AuditFinding]:
    error = trial.result.error
    if error is None or error.server is None or trial.servers:
        return []
    return [does_not_start(runner.suite, error.server, file.scenario.id, error.message)]


def _limits(file: ScenarioFile, lasting: str | None) -> Iterator[AuditFinding]:
    """Yields a warning on what kept the scenario from being audited in full."""
    if not file.scenario.routes:
        message = "there is no solution, so nothing shows that the task can be done or that the checks catch mistakes"
        yield finding_at(
            "warning", "no_solution", file, ("task",), message, "Add a solution:, or make one with record."
        )
    elif lasting:
        message = f"the solution ran once, and no mutant did: {lasting}"
        yield finding_at("warning", "not_restored", file, ("servers",), message, FIX)
