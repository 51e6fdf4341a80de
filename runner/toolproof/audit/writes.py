"""Audits that each mutant of each write fails, unless it leaves the same state as the solution.

A mutant is first played on its slice of the solution, against the checks that the slice alone satisfies. Only one that
gets through is played with the whole solution and all the checks, and only that is ever reported.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from toolproof.audit.differences import state_difference, value_difference
from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.mutant_agent import MutantAgent
from toolproof.audit.mutants import Mutant, mutants_of
from toolproof.audit.reference import ExecutedStep, ReferenceRun
from toolproof.audit.slices import slices_of
from toolproof.audit.survivors import Survivor, broken, untried, verdict_on
from toolproof.conditions import TrialSpec
from toolproof.environment.restoration import FIX
from toolproof.running.scratch import ScratchRunner, ScratchTrial
from toolproof.suite.model import ScenarioFile
from toolproof.suite.variables import expand_model
from toolproof_verifiers import Check, VerifierError, baseline, observe
from toolproof_verifiers.state.change import Change
from toolproof_verifiers.values import canonical


async def audit_writes(
    runner: ScratchRunner, file: ScenarioFile, references: Sequence[ReferenceRun], *, sample: bool = False
) -> list[AuditFinding]:
    """Reports the mutants that pass. A write that several solutions share is mutated once.

    With `sample`, of the calls to one tool only the first two and the last are mutated, which keeps the time linear.
    """
    findings: list[AuditFinding] = []
    done: set[str] = set()
    servers, decoys = runner.suite.config.servers, []
    for name in file.scenario.decoys:
        if why := runner.pool.restoration.why_unrestored(name, servers[name]):
            findings.append(finding_at("note", "not_restored", file, ("decoys",), f"no mutant was sent: {why}", FIX))
        else:
            decoys.append(name)
    for reference in references:
        suspects: list[Mutant] = []
        for executed_steps in slices_of(reference):
            new = [
                executed
                for executed in executed_steps
                if executed.writes and _identity(executed, reference) not in done
            ]
            new = _sampled(new) if sample else new
            mutants = [mutant for executed in new for mutant in mutants_of(executed, reference, decoys, servers)]
            through, futile = await _sift(runner, file, reference, executed_steps, mutants) if mutants else ([], [])
            suspects += through
            findings += [each for executed in new for each in untried(file, reference, executed, mutants, futile)]
        done |= {_identity(executed, reference) for executed in reference.executed_steps}
        findings += await _confirm(runner, file, reference, suspects, references)
    return findings


def _identity(executed: ExecutedStep, reference: ReferenceRun) -> str:
    return canonical([executed.call.tool_id, reference.bound(executed.option.args), executed.option.free])


def _sampled(executed_steps: Sequence[ExecutedStep]) -> list[ExecutedStep]:
    by_tool: dict[str, list[ExecutedStep]] = {}
    for executed in executed_steps:
        by_tool.setdefault(executed.call.tool_id, []).append(executed)
    return [executed for calls in by_tool.values() for executed in calls[:2] + calls[2:][-1:]]


async def _play(
    runner: ScratchRunner,
    file: ScenarioFile,
    agent: MutantAgent,
    checks: list[Check],
    decoy: str | None = None,
    *,
    reuse: bool = True,
) -> ScratchTrial:
    """Runs one trial of a mutant, with only the servers that it needs.

    Kept processes may be reused while sifting, since an unsafe one is a finding of its own. What is reported ran on new
    ones.
    """
    trial_spec = runner.arrange(
        file, {executed.server for executed in agent.executed_steps} | {decoy or ""}, reuse=reuse
    )
    if checks is not file.scenario.checks:
        trial_spec = _alone(trial_spec)
    return await runner.play(trial_spec.with_scenario(checks=checks, solution=None, solutions=[]), agent)


def _alone(trial_spec: TrialSpec) -> TrialSpec:
    """Returns the trial without the `setup` of servers that aren't on offer, unless the scenario's own may need it."""
    return trial_spec if trial_spec.scenario.setup else replace(trial_spec, setup_only=())


async def _observable(runner: ScratchRunner, file: ScenarioFile, servers: set[str], checks: list[Check]) -> list[Check]:
    """Returns the checks that need no system but those of these servers."""
    trial_spec = runner.arrange(file, servers, reuse=True).with_scenario(checks=checks)
    if _alone(trial_spec).environment_spec() == trial_spec.environment_spec():
        return checks
    usable = []
    async with runner.pool.environment(_alone(trial_spec).environment_spec()) as environment:
        check_context = replace(environment.check_context(), answer="")
        for check in checks:
            with suppress(VerifierError):
                once = expand_model(check, environment.variables).model_copy(update={"within": None})
                await observe(once, check_context, await baseline(once, check_context))
                usable.append(check)
    return usable


async def _control(
    runner: ScratchRunner, file: ScenarioFile, reference: ReferenceRun, executed_steps: Sequence[ExecutedStep]
) -> tuple[Sequence[ExecutedStep], list[Check], list[ScratchTrial]]:
    """Returns the slice, the checks that it passes and its run; or the whole solution's, if it can't stand alone."""
    everything = reference.executed_steps, file.scenario.checks, reference.trials
    if len(executed_steps) == len(reference.executed_steps):
        return everything
    servers = {executed.server for executed in executed_steps}
    checks = [check for check in file.scenario.checks if not check.tool or check.tool.partition(".")[0] in servers]
    checks = await _observable(runner, file, servers, checks)
    hasty = [check.model_copy(update={"within": min(check.within, 2)}) if check.within else check for check in checks]
    trial = await _play(runner, file, MutantAgent(reference, executed_steps), hasty)
    kept = [check for check, verdict in zip(checks, trial.result.checks, strict=False) if verdict.passed]
    effects = [(call.applied, bool(call.changed)) for call in trial.calls]
    if not kept or effects != [(executed.call.applied, bool(executed.call.changed)) for executed in executed_steps]:
        return everything
    return executed_steps, kept, [trial]


async def _sift(
    runner: ScratchRunner,
    file: ScenarioFile,
    reference: ReferenceRun,
    executed_steps: Sequence[ExecutedStep],
    mutants: Sequence[Mutant],
) -> tuple[list[Mutant], list[Mutant]]:
    """Returns the mutants that pass on their slice with another state, and those that had no effect."""
    executed_steps, checks, controls = await _control(runner, file, reference, executed_steps)
    suspects, futile = [], []
    for decoy in dict.fromkeys(mutant.decoy for mutant in mutants):
        waiting = [mutant for mutant in mutants if mutant.decoy == decoy]
        while before := len(waiting):
            agent = MutantAgent(reference, executed_steps, waiting)
            trial = await _play(runner, file, agent, checks, decoy)
            futile += agent.futile
            if len(waiting) == before:
                suspects.append(waiting.pop(0))
            elif agent.mutant is not None and _gets_through(agent, agent.mutant, trial, controls):
                suspects.append(agent.mutant)
    return suspects, futile


def _gets_through(agent: MutantAgent, mutant: Mutant, trial: ScratchTrial, controls: Sequence[ScratchTrial]) -> bool:
    if trial.result.outcome == "error":
        return True
    if not all(verdict.passed for verdict in trial.judged(calls=agent.calls)):
        return False
    return mutant.executed.hidden or bool(mutant.decoy or _difference(controls, trial, mutant))


def _difference(solved: Sequence[ScratchTrial], trial: ScratchTrial, mutant: Mutant) -> str | None:
    """A write that is repeated may use up serial numbers, and do no more harm than that."""
    runs = [each.changes for each in (*solved, trial)]
    *samples, own = [list(map(_unnumbered, run)) for run in runs] if mutant.kind == "repeated" else runs
    return state_difference(samples, own)


def _unnumbered(change: Change) -> Change:
    if change.kind != "added" or type(change.key) is not int or not isinstance(change.after, dict):
        return change
    return change.model_copy(update={"key": None, "after": {k: v for k, v in change.after.items() if k != "id"}})


async def _confirm(
    runner: ScratchRunner,
    file: ScenarioFile,
    reference: ReferenceRun,
    suspects: Sequence[Mutant],
    references: Sequence[ReferenceRun],
) -> list[AuditFinding]:
    """Plays each suspect with the whole solution and every check, and reports those that pass.

    The solution runs before and after them, so whatever the clock changes in them, it changes in it too.
    """
    unseen = {mutant.executed.server for mutant in suspects if mutant.executed.hidden}
    rereads = [
        executed
        for executed in reference.executed_steps
        if executed.server in unseen and executed.call.applied and not executed.writes
    ]

    async def play(*mutants: Mutant) -> tuple[MutantAgent, ScratchTrial]:
        agent = MutantAgent(reference, reference.executed_steps, list(mutants), rereads)
        decoy = mutants[0].decoy if mutants else None
        return agent, await _play(runner, file, agent, file.scenario.checks, decoy, reuse=False)

    solved = [await play()] if rereads else []
    played = [(mutant, *await play(mutant)) for mutant in suspects]
    findings = [
        broken(file, reference, mutant, trial) for mutant, _, trial in played if trial.result.outcome == "error"
    ]
    passing = [(mutant, agent, trial) for mutant, agent, trial in played if trial.passed and agent.mutant]
    solved += [await play()] if passing else []
    reference.trials.extend(trial for _, trial in solved if trial.passed)
    readings = [trial.portable(agent.readings) for agent, trial in solved if trial.passed]
    for mutant, agent, trial in passing:
        differences = [_difference(other.trials, trial, mutant) for other in (reference, *references)]
        difference = differences[0] if all(differences) else None
        if not difference and len(readings) > 1:
            difference = value_difference("what the solution's reads give", readings, trial.portable(agent.readings))
        findings += verdict_on(file, reference, Survivor(mutant, difference))
    return findings
