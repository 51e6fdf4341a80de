"""Audits that a server under `isolation: reuse` carries nothing from one trial into the next."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolproof.audit.differences import state_difference, value_difference
from toolproof.audit.findings import AuditFinding
from toolproof.audit.reference import ReferenceRun
from toolproof.audit.solutions import play_solution, servers_of
from toolproof.running.scratch import ScratchRunner, ScratchTrial


async def audit_reuse(runner: ScratchRunner, solved: Mapping[str, ReferenceRun]) -> list[AuditFinding]:
    """Plays each solution twice on kept processes, one scenario after another, as a run would."""
    suspects: list[tuple[str, list[str], ScratchTrial]] = []
    for name, reference in solved.items():
        trial_spec = runner.arrange(runner.suite.scenarios[name], servers_of(reference.steps), reuse=True)
        kept = [server for server, entry in trial_spec.environment_spec().servers.items() if entry.mode == "reuse"]
        for _ in range(2 if kept else 0):
            trial = (await play_solution(runner, trial_spec, reference.steps))[0]
            if _difference(reference.trials, trial):
                suspects.append((name, kept, trial))
                break
    return await _confirm(runner, solved, suspects) if suspects else []


async def _confirm(
    runner: ScratchRunner, solved: Mapping[str, ReferenceRun], suspects: Sequence[tuple[str, list[str], ScratchTrial]]
) -> list[AuditFinding]:
    """Reports the suspects that still differ from a later run on new processes.

    That run shows what merely changed with the clock.
    """
    findings: dict[str, AuditFinding] = {}
    for name, kept, trial in suspects:
        reference, file = solved[name], runner.suite.scenarios[name]
        later, _ = await play_solution(runner, runner.arrange(file, servers_of(reference.steps)), reference.steps)
        if later.passed and (found := _difference([*reference.trials, later], trial)):
            blamed = [found[0]] if found[0] in kept else kept
            message = f"{' or '.join(blamed)} is not safe to reuse: on a process kept from an earlier trial, {found[1]}"
            fix = "Take out isolation: reuse. With prefork: true, a Python server starts quickly all the same."
            where = runner.suite.entry_of(blamed[0])
            findings.setdefault(where, AuditFinding("finding", "unsafe_reuse", name, where, message, fix))
    return list(findings.values())


def _difference(fresh: Sequence[ScratchTrial], trial: ScratchTrial) -> tuple[str | None, str] | None:
    """Returns how a trial differs from the fresh ones, with the server that shows it if one does."""
    samples = [_replies(each) for each in fresh]
    samples = [replies for replies in samples if len(replies) == len(samples[0])]
    for call, reply, *usual in zip(
        [call for call in trial.calls if call.real], _replies(trial), *samples, strict=False
    ):
        if found := value_difference("the reply", usual, reply):
            return call.server, f"call {call.index} ({call.tool_id}) answers otherwise: {found}"
    if not trial.passed:
        return trial.result.error.server if trial.result.error else None, f"the solution fails: {trial.trouble}"
    found = state_difference([each.changes for each in fresh], trial.changes)
    return (None, f"the solution leaves another state: {found}") if found else None


def _replies(trial: ScratchTrial) -> list[Any]:
    return [trial.portable(call.real.value) for call in trial.calls if call.real]
