"""Plays each tape on fresh state, and finds the first call that behaves differently."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import anyio

from toolproof.agents.base import Assignment, Reply
from toolproof.agents.player import Player
from toolproof.audit.bench import Bench, plain
from toolproof.audit.solutions import CLOCK_TICK
from toolproof.conditions import Arrangement, arrange
from toolproof.errors import InputError
from toolproof.records.folder import Run
from toolproof.records.manifest import Manifest
from toolproof.records.secrets import Secrets
from toolproof.replay.blame import first_change, unexplained
from toolproof.replay.rebinding import Bindings
from toolproof.replay.tapes import Tape, tapes_of
from toolproof.running.plan import Request, make_plan
from toolproof.suite.loading import load_suite
from toolproof.suite.model import Suite
from toolproof.suite.user import SCRIPT


@dataclass(frozen=True)
class Difference:
    """How one sequence of calls goes differently today."""

    scenario: str
    trials: list[str]
    call: int | None
    """As the stored trial counts them; None when no one call shows it."""
    tool: str | None
    kind: str
    """`error` means that the replay itself broke, which shows nothing."""
    message: str
    failed_checks: list[str]


@dataclass(frozen=True)
class Replay:
    """The result of replaying a run."""

    sequences: int
    trials: int
    differences: list[Difference]
    left_out: dict[str, str]
    """The reason, by scenario or trial."""


async def replay(run: Run, target: str | None, jobs: int, say: Callable[[str], None]) -> Replay:
    """`target` is today's suite, by default the run's own."""
    suite = _suite(run, target)
    tapes, left_out = tapes_of(run, suite)
    if not tapes:
        raise InputError(f"nothing is left to replay. {'; '.join(f'{k}: {why}' for k, why in left_out.items())}")
    suite = replace(suite, scenarios={tape.result.scenario: suite.scenarios[tape.result.scenario] for tape in tapes})
    secrets = make_plan(suite, Request(["noop"], trials=1, user=SCRIPT)).secrets
    found: dict[str, Difference | None] = {}

    async def work(bench: Bench, waiting: Iterator[Tape]) -> None:
        for tape in waiting:
            async with bench.corner() as corner:
                found[tape.result.id] = difference = await _replay(corner, tape, run.manifest, secrets)
            say(f"[{len(found)}/{len(tapes)}] {tape.result.id}: {difference.kind if difference else 'the same'}")

    async with Bench.open(suite, secrets, say) as bench, anyio.create_task_group() as tasks:
        waiting = iter(tapes)
        for _ in range(jobs):
            tasks.start_soon(work, bench, waiting)
    differences = [difference for tape in tapes if (difference := found[tape.result.id])]
    return Replay(len(tapes), sum(len(tape.trials) for tape in tapes), differences, left_out)


def _suite(run: Run, target: str | None) -> Suite:
    manifest, path = run.manifest, run.folder.path
    if manifest.suite_path is None:
        raise InputError(f"{path} was imported from {manifest.imported_from}, so there are no servers to replay it on")
    if not any(result.outcome == "passed" for result in run.results):
        raise InputError(f"{path} has no passing trial, so there is nothing to replay")
    try:
        return load_suite(target or manifest.suite_path)
    except InputError as error:
        raise InputError(f"{error}" if target else f"{error}. If the suite has moved, give it with --suite") from None


def _arrangement(tape: Tape, suite: Suite, manifest: Manifest) -> Arrangement:
    """The servers that the tape calls, under their real names. `calls:` rules are about the agent, so they go.

    So does the user: the calls that they made are on the tape.
    """
    file, called = suite.scenarios[tape.result.scenario], {call.server or "" for call in tape.calls}
    arrangement = written = Arrangement(file, file.scenario, suite.config.servers)
    if not called <= set(written.offered):
        condition, baseline = tape.result.condition, manifest.conditions[0]
        found = arrange(condition, file, suite, manifest.servers, baseline=baseline, overlays=manifest.overlays)
        arrangement = replace(found or written, reshape=written.reshape)
    checks = [check for check in file.scenario.checks if check.calls is None]
    live = any(check.source in ("http", "command", "python") for check in checks)
    needed = called | set(file.scenario.servers if live else ())
    return plain(arrangement, needed).with_scenario(checks=checks, user=None, solution=None, solutions=[])


async def _replay(bench: Bench, tape: Tape, manifest: Manifest, secrets: Secrets) -> Difference | None:
    async def act(assignment: Assignment) -> Reply:
        player = Player(assignment)
        bindings = Bindings(tape.result.variables, assignment.gateway.environment.variables.given)
        for stored in tape.calls:
            call = await player.once(stored.tool_id, bindings.rebound(stored.forwarded))
            if stored.real and call.real:
                bindings.learn(stored.real.value, call.real.value)
        return Reply(bindings.rebound(tape.result.answer))

    arrangement = _arrangement(tape, bench.suite, manifest)
    takes = [await bench.play(arrangement, act)]
    first = first_change(tape, takes, manifest, secrets)
    if first is not None and first[1].kind == "reply":
        await anyio.sleep(CLOCK_TICK)
        takes.append(await bench.play(arrangement, act))
        first = first_change(tape, takes, manifest, secrets)
    if first is None and takes[0].passed:
        return None
    call, change = first or unexplained(tape, takes[0])
    failed = [secrets.redact(f"{each.check}: {each.reason}") for each in takes[0].result.checks if not each.passed]
    index, tool = (call.index, call.tool_id) if call else (None, None)
    return Difference(
        tape.result.scenario, tape.trials, index, tool, change.kind, secrets.redact(change.message), failed
    )
