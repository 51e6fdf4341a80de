"""Plays a scenario's solutions, once some trial of it has failed, so that diagnosis can compare their effects."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import anyio

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.agents.player import Player
from toolproof.conditions import TrialSpec
from toolproof.environment.pool import EnvironmentPool
from toolproof.environment.restoration import Restoration
from toolproof.records.access import decide_access
from toolproof.records.folder import RunFolder
from toolproof.records.reference import ReferenceTrace
from toolproof.records.trace import Call, Tool
from toolproof.running.scratch import ScratchRunner, ScratchTrial, plain
from toolproof.suite.model import Suite
from toolproof.suite.scenario import Step, route_digest
from toolproof.suite.solo import without_user
from toolproof_verifiers.values import canonical, leaves


class ReferenceTraces:
    """The reference traces of one run."""

    def __init__(self, suite: Suite, pool: EnvironmentPool, folder: RunFolder) -> None:
        self._suite, self._folder = suite, folder
        self._runner = ScratchRunner(suite, pool, RunFolder(pool.janitor.root / "references", folder.secrets))
        self._locks = defaultdict[str, anyio.Lock](anyio.Lock)

    async def prepare(self, spec: TrialSpec, calls: Sequence[Call], tools: Sequence[Tool]) -> str | None:
        """Stores the reference traces for a failed trial, unless they are stored. Returns why it has none to go by.

        The solution's writes are sent only to servers that are restored, as far as this trial shows.
        """
        scenario = without_user(spec.file.scenario)
        if not scenario.routes or scenario.provider != "local" or not calls:
            return None
        restoration, servers = Restoration(), self._suite.config.servers
        restoration.see(servers, calls)
        for name in sorted(_written_to(scenario.routes, tools)):
            if why := restoration.why_unrestored(name, servers[name]):
                return f"the solution was not played, since {why}"
        try:
            async with self._locks[scenario.id]:
                await self._store(plain(TrialSpec(spec.file, scenario, servers), scenario.servers))
        except Exception as error:
            # The trial's outcome is stored, and must not be lost to a trouble of the reference's.
            return f"the solution could not be played: {error}"
        return None

    async def _store(self, spec: TrialSpec) -> None:
        if not self._folder.references_path(spec.scenario.id).exists():
            async with self._runner.child() as runner:
                played = [await _reference(runner, spec, route) for route in spec.scenario.routes]
            self._folder.write_references(spec.scenario.id, [each for each in played if each])


def _written_to(routes: Sequence[Sequence[Step]], tools: Sequence[Tool]) -> set[str]:
    """Returns the servers that the solutions may write to. A mere guess that a call only reads does not clear it."""
    read_only = {tool.id: tool.read_only for tool in tools}
    calls = [(option.call, option.args) for route in routes for step in route for option in step.options]
    decisions = [
        (call, decide_access(call.partition(".")[2], args, read_only.get(call))) for call, args in calls if call
    ]
    return {call.partition(".")[0] for call, (access, basis) in decisions if access != "read" or basis == "guessed"}


async def _reference(runner: ScratchRunner, spec: TrialSpec, route: list[Step]) -> ReferenceTrace | None:
    """Returns the trace of one solution, or None if it does not pass."""
    calls: dict[str, Call] = {}
    first = await runner.play(spec, partial(_play, route, calls))
    if not first.passed:
        return None
    restoration = Restoration()
    restoration.see(spec.servers, first.calls)
    repeatable = not any(map(restoration.untraced, spec.servers))
    again = await runner.play(spec, partial(_play, route, {})) if repeatable and _may_vary(first) else None
    return ReferenceTrace(
        solution=route_digest(route),
        calls={name: call.model_copy(update={"delivered": None}) for name, call in calls.items()},
        effects=first.effects,
        variables=first.result.variables,
        observed=[seen.model_copy(update={"before": None}) for seen in first.observed],
        again=again.effects if again and again.passed else None,
        again_variables=again.result.variables if again else {},
    )


async def _play(route: list[Step], calls: dict[str, Call], context: TrustedContext) -> AgentResult:
    return await Player(context).route(route, calls)


def _may_vary(trial: ScratchTrial) -> bool:
    """Returns whether a change holds a value that the server may have made up: a long one that no call had sent."""
    sent = canonical([call.arguments for call in trial.calls])
    values = (str(leaf) for change in trial.changes for leaf in leaves([change.key, change.after]))
    return any(len(value) > 5 and any(map(str.isdigit, value)) and value not in sent for value in values)
