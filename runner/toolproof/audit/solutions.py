"""Audits that every solution passes, under its faults too, and that two runs of it are graded alike."""

from collections.abc import Iterator, Sequence

import anyio

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.reference import RecordingPlayer, ReferenceRun, reference_run
from toolproof.conditions import TrialSpec
from toolproof.records.trace import Call
from toolproof.running.blocked_solutions import GRADE_THE_CALLS, grades_calls
from toolproof.running.scratch import ScratchRunner, ScratchTrial
from toolproof.suite.model import ScenarioFile
from toolproof.suite.scenario import Step
from toolproof.text import shorten

Key = tuple[str | int, ...]
CLOCK_TICK = 1.0
"""Seconds between two runs, so that timestamps and commit hashes show that they vary."""


def servers_of(steps: Sequence[Step]) -> set[str]:
    """Returns the servers that a solution may call."""
    return {tool.partition(".")[0] for step in steps for tool in step.tools}


async def play_solution(
    runner: ScratchRunner, trial_spec: TrialSpec, steps: Sequence[Step]
) -> tuple[ScratchTrial, list[Call]]:
    """Runs a solution once, and returns the trial with the last call of each step."""
    made: list[Call] = []

    async def act(context: TrustedContext) -> AgentResult:
        return await RecordingPlayer(context, made).route(steps)

    return await runner.play(trial_spec, act), made


async def audit_solution(
    runner: ScratchRunner, file: ScenarioFile, number: int
) -> tuple[ReferenceRun | None, ScratchTrial, list[AuditFinding]]:
    """Runs a solution twice. Returns its reference if both runs pass, its first run, and the findings.

    There is no second run if the first one's writes may not have been undone.
    """
    scenario, steps = file.scenario, file.scenario.routes[number]
    key: Key = ("solution",) if scenario.solution is not None else ("solutions", number)
    plain = runner.arrange(file, servers_of(steps))
    first = await play_solution(runner, runner.arrange(file) if number == 0 else plain, steps)
    runs, findings = [first], list[AuditFinding]()
    lasting = runner.pool.restoration.why_not_again(runner.suite.config.servers, first[0].calls)
    if not lasting and first[0].result.outcome != "error":
        await anyio.sleep(CLOCK_TICK if any(call.wrote for call in first[1]) else 0)
        runs.append(
            await play_solution(runner, plain.with_scenario(faults=scenario.faults if first[0].passed else []), steps)
        )
        findings += _unfired(file, runs[1][0]) if number == 0 and runs[1][0].passed else []
        if first[0].passed and scenario.faults and not _same_course(first[0], runs[1][0]):
            faulted, runs[1] = runs[1][0], await play_solution(runner, plain, steps)
            findings += [_fails_under_faults(file, faulted)] if runs[1][0].passed and not faulted.passed else []
    failed = [trial for trial, _ in runs if not trial.passed]
    if failed:
        return (
            None,
            first[0],
            [_fails(file, key, failed[0]) if len(failed) == len(runs) else _unsteady(file, failed[0])],
        )
    reference = reference_run(key, steps, runs)
    return reference, first[0], [*findings, *_stumbles(file, reference)]


def _same_course(plain: ScratchTrial, faulted: ScratchTrial) -> bool:
    """Whether the servers got the same calls under the faults, so that the run can stand for a second plain one."""
    first, second = ([call.tool_id for call in trial.calls if call.forwarded is not None] for trial in (plain, faulted))
    return faulted.passed and first == second


def _fails(file: ScenarioFile, key: Key, trial: ScratchTrial) -> AuditFinding:
    if trial.result.error is not None:
        message = f"the solution ends in an error: {trial.trouble}"
        return finding_at(
            "finding", "solution_error", file, key, message, f"Mend the {trial.result.error.source}'s part."
        )
    causes = [_refusal(call) for call in trial.calls if not call.applied][:1]
    causes += [note.text for note in trial.notes if note.kind == "unbound_step"]
    fix = "Mend the solution or the check, whichever is wrong."
    if any(call.status == "refused" for call in trial.calls):
        fix = "List the server's reads under read_only:. If it is shared and must write, give it reset: or a dry run."
    elif any(call.held_back for call in trial.calls) and not grades_calls(file.scenario):
        fix = f"A dry run sends no write. {GRADE_THE_CALLS}."
    return finding_at(
        "finding", "solution_fails", file, key, f"the solution fails: {'; '.join([*causes, trial.trouble])}", fix
    )


def _refusal(call: Call) -> str:
    return f"call {call.index} ({call.tool_id}) got: {shorten(call.delivered.text if call.delivered else '', 200)}"


def _unsteady(file: ScenarioFile, trial: ScratchTrial) -> AuditFinding:
    message = f"two runs of the solution are graded differently: one passes, and one gives: {trial.trouble}"
    fix = "Keep time, chance and earlier trials out of the checks; for state that settles late, add within:."
    return finding_at("finding", "unsteady", file, ("checks",), message, fix)


def _fails_under_faults(file: ScenarioFile, trial: ScratchTrial) -> AuditFinding:
    message = f"the solution passes without its faults, and fails under them: {trial.trouble}"
    fix = "Let the fault end (times:), and let calls: rules allow for a retry."
    return finding_at("finding", "fails_under_faults", file, ("faults",), message, fix)


def _unfired(file: ScenarioFile, trial: ScratchTrial) -> Iterator[AuditFinding]:
    for at, fault in enumerate(file.scenario.faults):
        name = f"{fault.kind} on {fault.tool}"
        if name in trial.result.faults_unfired and fault.probability is None:
            fix = "Aim its tool: and nth: at a call that the solution makes."
            yield finding_at("warning", "fault_unfired", file, ("faults", at), f"the fault {name} never fires", fix)


def _stumbles(file: ScenarioFile, reference: ReferenceRun) -> Iterator[AuditFinding]:
    """Yields what goes wrong in a solution that passes all the same."""
    for executed in (executed for executed in reference.executed_steps if not executed.call.applied):
        message = f"the solution passes, though step '{executed.name}' is not carried out: {_refusal(executed.call)}"
        fix = "Mend or remove the step. If it is meant to write, add a check on what it writes."
        yield finding_at("warning", "step_rejected", file, (*reference.key, executed.at), message, fix)
    for note in (note for note in reference.trials[0].notes if note.kind == "unbound_step"):
        message = f"the solution passes without being played to its end: {note.text}"
        yield finding_at(
            "finding", "solution_fails", file, reference.key, message, "Mend the variable, and check the rest."
        )
