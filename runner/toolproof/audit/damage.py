"""Damage to state that the task doesn't mention is noticed."""

import sqlite3
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from toolproof.agents.base import Assignment, Reply
from toolproof.audit.bench import Bench, Take, copy_state
from toolproof.audit.findings import Remark, remark
from toolproof.audit.harms import Harm, harms
from toolproof.audit.hunt import Hunt
from toolproof.audit.moves import Script
from toolproof.environment.launch import bare_environment
from toolproof.records.result import Observed
from toolproof.running.grading import conduct_of
from toolproof.suite.model import ScenarioFile
from toolproof.suite.variables import map_text
from toolproof_verifiers import Check, ToolReply, VerifierError, World, WrongState, judge, observe, snapshot
from toolproof_verifiers.paths import relative
from toolproof_verifiers.snapshots import Scope
from toolproof_verifiers.values import listed

MOST_HARMS = 20


async def audit_damage(bench: Bench, file: ScenarioFile, script: Script, idle: Take) -> list[Remark]:
    """Each harm is done to a copy of the solution's final state. Servers start only for checks that need them."""
    take = script.takes[0]
    try:
        open_to = [harm for harm in harms(snapshot(idle.state), snapshot(take.state)) if not _guarded(harm, take)]
    except WrongState:
        return []
    on_state = [seen for seen in take.observed if seen.check.source not in ("answer", "calls", "unchanged")]
    local = [seen for seen in on_state if open_to and _is_local(seen.check)]
    local = [seen for seen in local if seen.check.source != "python" or await _passes(bench, file, take, [seen], None)]
    unnoticed = [harm for harm in open_to[:MOST_HARMS] if await _passes(bench, file, take, local, harm)]
    if len(local) < len(on_state):
        unnoticed = await _unnoticed_live(bench, file, script, unnoticed)
    if not unnoticed:
        return []
    more = f"; and {len(unnoticed) - 5} more" if len(unnoticed) > 5 else ""
    message = f"no check notices the loss of {'; '.join(harm.what for harm in unnoticed[:5])}{more}"
    fix = 'Add {unchanged: ".", except: [what the task changes]}, and unchanged: true on the rest of what it excepts.'
    return [remark("warning", "damage_unnoticed", file, ("checks",), message, fix)]


def _guarded(harm: Harm, take: Take) -> bool:
    state = Path(take.result.variables["state"])
    for check in (seen.check for seen in take.observed if seen.check.source == "unchanged"):
        scope = Scope(*([relative(state, name) for name in listed(each)] for each in (check.unchanged, check.except_)))
        if scope.has_file(harm.path) and (harm.part is None or scope.has_part(harm.path, harm.part)):
            return True
    return False


def _is_local(check: Check) -> bool:
    return check.source in ("file", "git", "python") or "://" not in (check.database or "://")


async def _no_server(tool: str, _: dict[str, Any]) -> ToolReply:
    raise VerifierError(f"{tool} can't be called on a copy of the state")


async def _passes(bench: Bench, file: ScenarioFile, take: Take, checks: Sequence[Observed], harm: Harm | None) -> bool:
    """False too where the harm can't be done, as to a view."""
    conduct, old = conduct_of(take.result, take.calls), take.result.variables["state"]
    with tempfile.TemporaryDirectory(dir=bench.stage.janitor.root) as folder:
        state = Path(folder, "state")
        copy_state(take.state, state)
        world = World(state, file.root, bare_environment(Path(folder, "home")), _no_server, conduct.answer)
        try:
            if harm is not None:
                harm.do(state / harm.path)
            for seen in checks:
                places = seen.check.model_dump(include={"file", "database", "repo"})
                moved = map_text(places, lambda text: text.replace(old, str(state)))
                after = await observe(seen.check.model_copy(update={**moved, "within": None}), world, seen.before)
                if not judge(seen.check, seen.before, after, conduct).passed:
                    return False
        except (VerifierError, sqlite3.Error, LookupError):
            return False
    return True


async def _unnoticed_live(bench: Bench, file: ScenarioFile, script: Script, done: list[Harm]) -> list[Harm]:
    """All at once; if that is noticed, each half."""

    async def act(assignment: Assignment) -> Reply:
        reply = await Hunt(script, script.moves)(assignment)
        for harm in done:
            harm.do(assignment.gateway.environment.state / harm.path)
        return reply

    if not done or (await bench.play(bench.arrange(file, {move.server for move in script.moves}), act)).passed:
        return done
    halves = (done[: len(done) // 2], done[len(done) // 2 :]) if len(done) > 1 else ()
    return [harm for half in halves for harm in await _unnoticed_live(bench, file, script, half)]
