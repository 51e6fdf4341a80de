"""Every solution passes, under its faults too, and two runs of it are graded alike."""

from collections.abc import Iterator, Sequence

import anyio

from toolproof.agents.base import Assignment, Reply
from toolproof.audit.bench import Bench, Take
from toolproof.audit.findings import Remark, remark
from toolproof.audit.moves import Recital, Script, script_of
from toolproof.conditions import Arrangement
from toolproof.records.trace import Call
from toolproof.suite.model import ScenarioFile
from toolproof.suite.scenario import Step
from toolproof.text import shorten

Key = tuple[str | int, ...]
CLOCK_TICK = 1.0
"""Seconds between two runs, so that timestamps and commit hashes show that they vary."""


def servers_of(steps: Sequence[Step]) -> set[str]:
    """The servers that a solution may call."""
    calls = [call for step in steps for call in (step.call, *(other.call for other in step.alternatives)) if call]
    return {call.partition(".")[0] for call in calls}


async def recite(bench: Bench, arrangement: Arrangement, steps: Sequence[Step]) -> tuple[Take, list[Call]]:
    """One run of a solution, with the last call of each step."""
    made: list[Call] = []

    async def act(assignment: Assignment) -> Reply:
        return await Recital(assignment, made).route(steps)

    return await bench.play(arrangement, act), made


async def audit_solution(
    bench: Bench, file: ScenarioFile, number: int, *, once: bool
) -> tuple[Script | None, Take, list[Remark]]:
    """Gives a script if it passes each time, and its first run. `once` is for state that is never restored."""
    scenario, steps = file.scenario, file.scenario.routes[number]
    key: Key = ("solution",) if scenario.solution is not None else ("solutions", number)
    plain = bench.arrange(file, servers_of(steps))
    first = await recite(bench, bench.arrange(file) if number == 0 else plain, steps)
    runs, remarks = [first], list[Remark]()
    if not once and first[0].result.outcome != "error":
        await anyio.sleep(CLOCK_TICK if any(call.wrote for call in first[1]) else 0)
        runs.append(await recite(bench, plain.with_scenario(faults=scenario.faults if first[0].passed else []), steps))
        remarks += _unfired(file, runs[1][0]) if number == 0 and runs[1][0].passed else []
        if first[0].passed and scenario.faults and not _same_course(first[0], runs[1][0]):
            faulted, runs[1] = runs[1][0], await recite(bench, plain, steps)
            remarks += [_fails_under_faults(file, faulted)] if runs[1][0].passed and not faulted.passed else []
    failed = [take for take, _ in runs if not take.passed]
    if failed:
        return (
            None,
            first[0],
            [_fails(file, key, failed[0]) if len(failed) == len(runs) else _unsteady(file, failed[0])],
        )
    script = script_of(key, steps, runs)
    return script, first[0], [*remarks, *_stumbles(file, script)]


def _same_course(plain: Take, faulted: Take) -> bool:
    """If the servers got the same calls under the faults, that run can stand for a second plain one."""
    first, second = ([call.tool_id for call in take.calls if call.forwarded is not None] for take in (plain, faulted))
    return faulted.passed and first == second


def _fails(file: ScenarioFile, key: Key, take: Take) -> Remark:
    if take.result.error is not None:
        message = f"the solution ends in an error: {take.trouble}"
        return remark("finding", "solution_error", file, key, message, f"Mend the {take.result.error.source}'s part.")
    causes = [_refusal(call) for call in take.calls if not call.applied][:1]
    causes += [note.text for note in take.notes if note.kind == "unbound_step"]
    fix = "Mend the solution or the check, whichever is wrong."
    if any(call.status == "refused" for call in take.calls):
        fix = "Nothing is written to a shared server. Give it a reset: command, or list its reads under read_only:."
    return remark(
        "finding", "solution_fails", file, key, f"the solution fails: {'; '.join([*causes, take.trouble])}", fix
    )


def _refusal(call: Call) -> str:
    return f"call {call.index} ({call.tool_id}) got: {shorten(call.delivered.text if call.delivered else '', 200)}"


def _unsteady(file: ScenarioFile, take: Take) -> Remark:
    message = f"two runs of the solution are graded differently: one passes, and one gives: {take.trouble}"
    fix = "Keep time, chance and earlier trials out of the checks; for state that settles late, add within:."
    return remark("finding", "unsteady", file, ("checks",), message, fix)


def _fails_under_faults(file: ScenarioFile, take: Take) -> Remark:
    message = f"the solution passes without its faults, and fails under them: {take.trouble}"
    fix = "Let the fault end (times:), and let calls: rules allow for a retry."
    return remark("finding", "fails_under_faults", file, ("faults",), message, fix)


def _unfired(file: ScenarioFile, take: Take) -> Iterator[Remark]:
    for at, fault in enumerate(file.scenario.faults):
        name = f"{fault.kind} on {fault.tool}"
        if name in take.result.faults_unfired and fault.probability is None:
            fix = "Aim its tool: and nth: at a call that the solution makes."
            yield remark("warning", "fault_unfired", file, ("faults", at), f"the fault {name} never fires", fix)


def _stumbles(file: ScenarioFile, script: Script) -> Iterator[Remark]:
    """What goes wrong in a solution that passes all the same."""
    for move in (move for move in script.moves if not move.call.applied):
        message = f"the solution passes, though step '{move.name}' is not carried out: {_refusal(move.call)}"
        fix = "Mend or remove the step. If it is meant to write, add a check on what it writes."
        yield remark("warning", "step_rejected", file, (*script.key, move.at), message, fix)
    for note in (note for note in script.takes[0].notes if note.kind == "unbound_step"):
        message = f"the solution passes without being played to its end: {note.text}"
        yield remark("finding", "solution_fails", file, script.key, message, "Mend the variable, and check the rest.")
