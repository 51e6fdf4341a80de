"""Plays each recorded sequence on fresh state, and finds the first call that behaves differently."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import anyio

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.agents.player import Player
from toolproof.audit.solutions import CLOCK_TICK
from toolproof.conditions import TrialSpec, arrange
from toolproof.errors import InputError
from toolproof.records.folder import StoredRun
from toolproof.records.manifest import Manifest
from toolproof.records.secrets import Secrets
from toolproof.replay.blame import first_change, unexplained
from toolproof.replay.rebinding import Bindings
from toolproof.replay.recordings import RecordedCalls, recordings_of
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.scratch import ScratchRunner, plain
from toolproof.suite.families import with_members
from toolproof.suite.loading import load_suite
from toolproof.suite.model import Suite
from toolproof.suite.user import SCRIPT


@dataclass(frozen=True)
class ReplayDifference:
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
    differences: list[ReplayDifference]
    left_out: dict[str, str]
    """The reason, by scenario or trial."""
    unchanged: dict[str, str]
    """The scenario of each sequence that went as before, by the id of its first trial."""


async def replay(run: StoredRun, target: str | None, jobs: int, say: Callable[[str], None]) -> Replay:
    """Replays a run's passing trials on the suite `target`, by default the run's own."""
    suite = _suite(run, target)
    recordings, left_out = recordings_of(run, suite)
    if not recordings:
        raise InputError(f"nothing is left to replay. {'; '.join(f'{k}: {why}' for k, why in left_out.items())}")
    suite = replace(
        suite,
        scenarios={recording.result.scenario: suite.scenarios[recording.result.scenario] for recording in recordings},
    )
    secrets = make_plan(suite, RunRequest(["noop"], trials=1, user=SCRIPT)).secrets
    found: dict[str, ReplayDifference | None] = {}

    async def work(runner: ScratchRunner, waiting: Iterator[RecordedCalls]) -> None:
        for recording in waiting:
            async with runner.child() as child:
                found[recording.result.id] = difference = await _replay(child, recording, run.manifest, secrets)
            verdict = difference.kind if difference else "the same"
            say(f"[{len(found)}/{len(recordings)}] {recording.result.id}: {verdict}")

    async with ScratchRunner.open(suite, secrets, say) as runner, anyio.create_task_group() as tasks:
        waiting = iter(recordings)
        for _ in range(jobs):
            tasks.start_soon(work, runner, waiting)
    differences = [difference for recording in recordings if (difference := found[recording.result.id])]
    unchanged = {each.trials[0]: each.result.scenario for each in recordings if not found[each.result.id]}
    return Replay(len(recordings), sum(len(each.trials) for each in recordings), differences, left_out, unchanged)


def _suite(run: StoredRun, target: str | None) -> Suite:
    manifest, path = run.manifest, run.folder.path
    if manifest.suite_path is None:
        raise InputError(f"{path} was imported from {manifest.imported_from}, so there are no servers to replay it on")
    if not any(result.outcome == "passed" for result in run.results):
        raise InputError(f"{path} has no passing trial, so there is nothing to replay")
    try:
        return with_members(load_suite(target or manifest.suite_path), manifest.scenarios)
    except InputError as error:
        raise InputError(f"{error}" if target else f"{error}. If the suite has moved, give it with --suite") from None


def _arrangement(recording: RecordedCalls, suite: Suite, manifest: Manifest) -> TrialSpec:
    """Returns a trial with the servers that the recording calls, under their real names.

    `calls:` rules are about the agent, so they are left out. So is the user, whose calls are in the recording.
    """
    file, called = suite.scenarios[recording.result.scenario], {call.server or "" for call in recording.calls}
    trial_spec = written = TrialSpec(file, file.scenario, suite.config.servers)
    if not called <= set(written.offered):
        condition, baseline = recording.result.condition, manifest.conditions[0]
        found = arrange(condition, file, suite, manifest.servers, baseline=baseline, overlays=manifest.overlays)
        trial_spec = replace(found or written, reshape=written.reshape)
    checks = [check for check in file.scenario.checks if check.calls is None]
    live = any(check.source in ("http", "command", "python") for check in checks)
    needed = called | set(file.scenario.servers if live else ())
    return plain(trial_spec, needed).with_scenario(checks=checks, user=None, solution=None, solutions=[])


async def _replay(
    runner: ScratchRunner, recording: RecordedCalls, manifest: Manifest, secrets: Secrets
) -> ReplayDifference | None:
    async def act(context: TrustedContext) -> AgentResult:
        player = Player(context)
        bindings = Bindings(recording.result.variables, context.environment.variables.given)
        for stored in recording.calls:
            call = await player.once(stored.tool_id, bindings.rebound(stored.forwarded))
            if stored.real and call.real:
                bindings.learn(stored.real.value, call.real.value)
        return AgentResult(bindings.rebound(recording.result.answer))

    trial_spec = _arrangement(recording, runner.suite, manifest)
    trials = [await runner.play(trial_spec, act)]
    first = first_change(recording, trials, manifest, secrets)
    if first is not None and first[1].kind == "reply":
        await anyio.sleep(CLOCK_TICK)
        trials.append(await runner.play(trial_spec, act))
        first = first_change(recording, trials, manifest, secrets)
    if first is None and trials[0].passed:
        return None
    call, change = first or unexplained(recording, trials[0])
    failed = [secrets.redact(f"{each.check}: {each.reason}") for each in trials[0].result.checks if not each.passed]
    index, tool = (call.index, call.tool_id) if call else (None, None)
    return ReplayDifference(
        recording.result.scenario, recording.trials, index, tool, change.kind, secrets.redact(change.message), failed
    )
