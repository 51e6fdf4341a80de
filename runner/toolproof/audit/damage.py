"""Damage to state that the task doesn't mention is noticed."""

import sqlite3
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.mutant_agent import MutantAgent
from toolproof.audit.reference import ReferenceRun
from toolproof.audit.state_mutations import StateMutation, state_mutations
from toolproof.audit.state_sample import sample_state
from toolproof.environment.process_spec import bare_environment
from toolproof.records.result import Observed
from toolproof.running.grading import trajectory_of
from toolproof.running.scratch import ScratchRunner, ScratchTrial, copy_state
from toolproof.suite.model import ScenarioFile
from toolproof.suite.variables import map_text
from toolproof_verifiers import Check, CheckContext, ToolReply, VerifierError, judge, observe
from toolproof_verifiers.expected_changes import not_ignored
from toolproof_verifiers.judging import changes_in
from toolproof_verifiers.paths import relative
from toolproof_verifiers.state.change import Change
from toolproof_verifiers.state.diff import diff
from toolproof_verifiers.state.scope import Scope
from toolproof_verifiers.state.snapshot import snapshot
from toolproof_verifiers.values import listed

MOST_MUTATIONS = 20


async def audit_damage(
    runner: ScratchRunner, file: ScenarioFile, reference: ReferenceRun, idle: ScratchTrial
) -> list[AuditFinding]:
    """Each harm is done to a copy of the solution's final state. Servers start only for checks that need them."""
    trial = reference.trials[0]
    mutations = state_mutations(sample_state(idle.state), sample_state(trial.state), trial.effects.net)
    open_to = [mutation for mutation in mutations if not _guarded(mutation, trial)]
    on_state = [seen for seen in trial.observed if seen.check.source not in ("answer", "calls", "unchanged")]
    local = [seen for seen in on_state if open_to and _is_local(seen.check)]
    local = [
        seen for seen in local if seen.check.source != "python" or await _passes(runner, file, trial, [seen], None)
    ]
    unnoticed = [
        mutation for mutation in open_to[:MOST_MUTATIONS] if await _passes(runner, file, trial, local, mutation)
    ]
    if len(local) < len(on_state):
        unnoticed = await _unnoticed_live(runner, file, reference, unnoticed)
    if not unnoticed:
        return []
    more = f"; and {len(unnoticed) - 5} more" if len(unnoticed) > 5 else ""
    message = f"no check notices the loss of {'; '.join(mutation.what for mutation in unnoticed[:5])}{more}"
    fix = "Add a check with changes: {only: [what the task may change]}, which guards every other record."
    return [finding_at("warning", "damage_unnoticed", file, ("checks",), message, fix)]


def _guarded(mutation: StateMutation, trial: ScratchTrial) -> bool:
    state = Path(trial.result.variables["state"])
    for check in (seen.check for seen in trial.observed if seen.check.source == "unchanged"):
        scope = Scope(*([relative(state, name) for name in listed(each)] for each in (check.unchanged, check.except_)))
        if scope.has_file(mutation.path) and (mutation.part is None or scope.has_part(mutation.path, mutation.part)):
            return True
    return False


def _is_local(check: Check) -> bool:
    return check.source in ("file", "git", "python", "changes") or "://" not in (check.database or "://")


async def _no_server(tool: str, _: dict[str, Any]) -> ToolReply:
    raise VerifierError(f"{tool} can't be called on a copy of the state")


async def _passes(
    runner: ScratchRunner,
    file: ScenarioFile,
    trial: ScratchTrial,
    checks: Sequence[Observed],
    mutation: StateMutation | None,
) -> bool:
    """Whether the checks pass on a damaged copy. False if the damage can't be done, as to a view, or is ignored."""
    trajectory, old = trajectory_of(trial.result, trial.calls), trial.result.variables["state"]
    own = next((changes_in(s.check, None, s.after) for s in checks if s.check.source == "changes" and s.after), None)
    with tempfile.TemporaryDirectory(dir=runner.pool.janitor.root) as folder:
        state = Path(folder, "state")
        copy_state(trial.state, state)
        damage: list[Change] = []

        async def changes() -> list[Change]:
            return [*(own or ()), *damage]

        env = bare_environment(Path(folder, "home"))
        check_context = CheckContext(state, file.root, env, _no_server, trajectory.answer, changes)
        try:
            if mutation is not None:
                mutation.do(state / mutation.path)
                damage += diff(snapshot(trial.state), snapshot(state)) if own is not None else []
                if damage and not not_ignored(trial.ignored, damage):
                    return False
            for seen in checks:
                places = seen.check.model_dump(include={"file", "database", "repo"})
                moved = map_text(places, lambda text: text.replace(old, str(state)))
                after = await observe(
                    seen.check.model_copy(update={**moved, "within": None}), check_context, seen.before
                )
                if not judge(seen.check, seen.before, after, trajectory).passed:
                    return False
        except (VerifierError, sqlite3.Error, LookupError):
            return False
    return True


async def _unnoticed_live(
    runner: ScratchRunner, file: ScenarioFile, reference: ReferenceRun, done: list[StateMutation]
) -> list[StateMutation]:
    """All at once; if that is noticed, each half."""

    async def act(context: TrustedContext) -> AgentResult:
        reply = await MutantAgent(reference, reference.executed_steps)(context)
        for mutation in done:
            mutation.do(context.environment.state / mutation.path)
        return reply

    if (
        not done
        or (
            await runner.play(runner.arrange(file, {executed.server for executed in reference.executed_steps}), act)
        ).passed
    ):
        return done
    halves = (done[: len(done) // 2], done[len(done) // 2 :]) if len(done) > 1 else ()
    return [mutation for half in halves for mutation in await _unnoticed_live(runner, file, reference, half)]
