"""Each mutant of each write fails, unless it comes to the same as the solution.

A mutant is first played on its slice of the solution, against the checks that the slice alone satisfies. Only one
that gets through is played with the whole solution and all the checks, and only that is ever reported.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from toolproof.audit.bench import Bench, Take
from toolproof.audit.findings import Remark
from toolproof.audit.hunt import Hunt
from toolproof.audit.likeness import unlike
from toolproof.audit.moves import Move, Script
from toolproof.audit.mutants import Mutant, mutants_of
from toolproof.audit.slices import slices_of
from toolproof.audit.survivors import Survivor, broken, untried, verdict_on
from toolproof.conditions import Arrangement
from toolproof.suite.model import ScenarioFile
from toolproof.suite.variables import expand_model
from toolproof_verifiers import Check, VerifierError, baseline, observe


async def audit_writes(bench: Bench, file: ScenarioFile, scripts: Sequence[Script]) -> list[Remark]:
    """A write that several solutions share is mutated once."""
    remarks: list[Remark] = []
    done: list[object] = []
    for script in scripts:
        suspects: list[Mutant] = []
        for moves in slices_of(script):
            new = [move for move in moves if move.writes and _identity(move, script) not in done]
            decoys, servers = file.scenario.decoys, bench.suite.config.servers
            mutants = [mutant for move in new for mutant in mutants_of(move, script, decoys, servers)]
            through, futile = await _sift(bench, file, script, moves, mutants) if mutants else ([], [])
            suspects += through
            remarks += [each for move in new for each in untried(file, script, move, mutants, futile)]
        done += [_identity(move, script) for move in script.moves]
        remarks += await _confirm(bench, file, script, suspects, scripts)
    return remarks


def _identity(move: Move, script: Script) -> object:
    return move.call.tool_id, script.bound(move.option.args), move.option.free


async def _play(
    bench: Bench, file: ScenarioFile, hunt: Hunt, checks: list[Check], decoy: str | None = None, *, reuse: bool = True
) -> Take:
    """Sifting may use kept processes, since an unsafe one is a finding of its own. What is reported ran on new ones."""
    arrangement = bench.arrange(file, {move.server for move in hunt.moves} | {decoy or ""}, reuse=reuse)
    if checks is not file.scenario.checks:
        arrangement = _alone(arrangement)
    return await bench.play(arrangement.with_scenario(checks=checks, solution=None, solutions=[]), hunt)


def _alone(arrangement: Arrangement) -> Arrangement:
    """Without the systems of the servers that aren't on offer, unless the scenario's own setup may need them."""
    return arrangement if arrangement.scenario.setup else replace(arrangement, standing_by=())


async def _observable(bench: Bench, file: ScenarioFile, servers: set[str], checks: list[Check]) -> list[Check]:
    """The checks that need no system but those of these servers."""
    arrangement = bench.arrange(file, servers, reuse=True).with_scenario(checks=checks)
    if _alone(arrangement).layout() == arrangement.layout():
        return checks
    usable = []
    async with bench.stage.environment(_alone(arrangement).layout()) as environment:
        world = replace(environment.world(), answer="")
        for check in checks:
            with suppress(VerifierError):
                once = expand_model(check, environment.variables).model_copy(update={"within": None})
                await observe(once, world, await baseline(once, world))
                usable.append(check)
    return usable


async def _control(
    bench: Bench, file: ScenarioFile, script: Script, moves: Sequence[Move]
) -> tuple[Sequence[Move], list[Check], list[Take]]:
    """The slice, the checks that it passes and its run; or the whole solution, if the slice can't stand alone."""
    everything = script.moves, file.scenario.checks, script.takes
    if len(moves) == len(script.moves):
        return everything
    servers = {move.server for move in moves}
    checks = [check for check in file.scenario.checks if not check.tool or check.tool.partition(".")[0] in servers]
    checks = await _observable(bench, file, servers, checks)
    hasty = [check.model_copy(update={"within": min(check.within, 2)}) if check.within else check for check in checks]
    take = await _play(bench, file, Hunt(script, moves), hasty)
    kept = [check for check, verdict in zip(checks, take.result.checks, strict=False) if verdict.passed]
    effects = [(call.applied, bool(call.changed)) for call in take.calls]
    if not kept or effects != [(move.call.applied, bool(move.call.changed)) for move in moves]:
        return everything
    return moves, kept, [take]


async def _sift(
    bench: Bench, file: ScenarioFile, script: Script, moves: Sequence[Move], mutants: Sequence[Mutant]
) -> tuple[list[Mutant], list[Mutant]]:
    """The mutants that neither fail on their slice nor leave its state as the solution does; and the futile ones."""
    moves, checks, controls = await _control(bench, file, script, moves)
    suspects, futile = [], []
    for decoy in dict.fromkeys(mutant.decoy for mutant in mutants):
        waiting = [mutant for mutant in mutants if mutant.decoy == decoy]
        while before := len(waiting):
            hunt = Hunt(script, moves, waiting)
            take = await _play(bench, file, hunt, checks, decoy)
            futile += hunt.futile
            if len(waiting) == before:
                suspects.append(waiting.pop(0))
            elif hunt.mutant is not None and _gets_through(hunt, hunt.mutant, take, controls):
                suspects.append(hunt.mutant)
    return suspects, futile


def _gets_through(hunt: Hunt, mutant: Mutant, take: Take, controls: Sequence[Take]) -> bool:
    if take.result.outcome == "error":
        return True
    if not all(verdict.passed for verdict in take.judged(calls=hunt.calls)):
        return False
    return mutant.move.hidden or bool(mutant.decoy or unlike([each.picture for each in controls], take.picture))


async def _confirm(
    bench: Bench, file: ScenarioFile, script: Script, suspects: Sequence[Mutant], scripts: Sequence[Script]
) -> list[Remark]:
    """The solution runs before and after the suspects, so whatever the clock changes in them, it changes in it."""
    unseen = {mutant.move.server for mutant in suspects if mutant.move.hidden}
    rereads = [move for move in script.moves if move.server in unseen and move.call.applied and not move.writes]

    async def play(*mutants: Mutant) -> tuple[Hunt, Take]:
        hunt = Hunt(script, script.moves, list(mutants), rereads)
        decoy = mutants[0].decoy if mutants else None
        return hunt, await _play(bench, file, hunt, file.scenario.checks, decoy, reuse=False)

    solved = [await play()] if rereads else []
    played = [(mutant, *await play(mutant)) for mutant in suspects]
    remarks = [broken(file, script, mutant, take) for mutant, _, take in played if take.result.outcome == "error"]
    passing = [(mutant, hunt, take) for mutant, hunt, take in played if take.passed and hunt.mutant]
    solved += [await play()] if passing else []
    script.takes.extend(take for _, take in solved if take.passed)
    readings = [take.portable(hunt.readings) for hunt, take in solved if take.passed]
    for mutant, hunt, take in passing:
        differences = [unlike([each.picture for each in other.takes], take.picture) for other in (script, *scripts)]
        difference = differences[0] if all(differences) else None
        if not difference and len(readings) > 1:
            difference = unlike(readings, take.portable(hunt.readings), "what the solution's reads give")
        remarks += verdict_on(file, script, Survivor(mutant, difference))
    return remarks
