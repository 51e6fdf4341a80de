"""Takes the looks that a trial's checks need, before and after the agent's attempt."""

import shutil
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import anyio

from toolproof.environment.environment import Environment
from toolproof.errors import Breakdown
from toolproof.records.result import Observed
from toolproof.suite.variables import expand_model
from toolproof_verifiers import Check, Observation, Trajectory, VerifierError, baseline, judge, observe
from toolproof_verifiers.observing import TRAJECTORY_SOURCES, look
from toolproof_verifiers.state.change import Change

PASSIVE = ("file", "sql", "git", "unchanged", "changes")
"""Sources whose reading changes nothing. They are read first, so that the order of the checks decides nothing."""
REQUESTS = ("tool", "http")
PROGRAMS = ("command", "python")


class Observer:
    """Observes for all the checks of one trial. A check that can't look does not keep the others from it."""

    def __init__(self, environment: Environment, checks: Sequence[Check]) -> None:
        self._environment, self._written = environment, checks
        self.checks = [expand_model(check, environment.variables) for check in checks]
        self.before: dict[int, Observation | None] = {}
        """By the check's position."""
        self.breakdown: Breakdown | None = None
        """The first breakdown that a look met, such as the death of a server that a check reads through."""
        self._after: dict[int, Observation | None] = {}
        self._context = environment.check_context()
        self._restarted: set[str] = set()

    @property
    def observed(self) -> list[Observed]:
        """Each check with what it saw."""
        return [
            Observed(check=check, before=self.before.get(at), after=self._after.get(at))
            for at, check in enumerate(self.checks)
        ]

    async def start(self) -> None:
        """Looks before the attempt. A severe check always does, since damage is the loss of what held at the start."""
        for at in (*self._with_source(PROGRAMS), *self._with_source(REQUESTS), *self._with_source(PASSIVE)):
            check = self.checks[at]
            self.before[at] = await baseline(check, self._context)
            if check.severe and self.before[at] is None:
                with suppress(VerifierError, OSError):
                    self.before[at] = await self._look_before(at)

    async def passes_already(self, ignoring: Collection[str]) -> bool:
        """Whether every check passes before the attempt, except those with the sources in `ignoring`."""
        for at in (*self._with_source(TRAJECTORY_SOURCES), *self._with_source((*PASSIVE, *REQUESTS, *PROGRAMS))):
            check, seen = self.checks[at], self.before.get(at)
            if check.source in ignoring or check.source == "unchanged":
                continue
            try:
                if seen is None and check.source not in TRAJECTORY_SOURCES:
                    seen = await self._look_before(at)
                if not judge(check, seen, seen, Trajectory("")).passed:
                    return False
            except (VerifierError, OSError):
                return False
        return True

    async def revive_servers(self) -> None:
        """Starts again the servers that died in the attempt, if a check reads through them."""
        needed = {check.tool.partition(".")[0] for check in self.checks if check.tool}
        for name, connection in self._environment.connections.items():
            if name in needed and connection.health.ended:
                with suppress(Breakdown):
                    await connection.restart()
                    self._restarted.add(name)

    async def settle(self, answer: str, changes: Callable[[], Awaitable[list[Change]]]) -> None:
        """Waits for all checks with `within` at once. Only the last look counts: the others may be outdated."""
        self._context = replace(self._context, answer=answer, changes=changes)

        async def wait_for(at: int) -> None:
            self._after = {at: await self._look(at, self.checks[at])}

        async with anyio.create_task_group() as tasks:
            for at in (at for at, check in enumerate(self.checks) if check.within):
                tasks.start_soon(wait_for, at)

    async def finish(self, sources: Collection[str]) -> None:
        """Takes the final look of the checks with these sources."""
        for at in (at for at in self._with_source(sources) if at not in self._after):
            self._after[at] = await self._look(at, self.checks[at].model_copy(update={"within": None}))

    def _with_source(self, sources: Collection[str]) -> list[int]:
        return [at for at, check in enumerate(self.checks) if check.source in sources]

    async def _look(self, at: int, check: Check) -> Observation | None:
        try:
            seen = await observe(check, self._context, self.before.get(at))
        except Breakdown as error:
            self.breakdown = self.breakdown or error
            return Observation(error=str(error))
        except VerifierError as error:
            return Observation(error=str(error))
        except Exception as error:
            return Observation(error=f"a {check.source} check raised {type(error).__name__}: {error}")
        server = (check.tool or "").partition(".")[0]
        forgets = server in self._restarted and not self._environment.spec.servers[server].works_on_state
        if forgets and seen == self.before.get(at):
            return Observation(error=f"the server '{server}' was started again, and may have forgotten what was done")
        return seen

    async def _look_before(self, at: int) -> Observation:
        """Looks before the attempt. A check's program runs on a copy, so that it leaves nothing for the agent."""
        if self.checks[at].source not in PROGRAMS:
            return await look(self.checks[at], self._context)
        copy = self._environment.scratch / "start"
        if not copy.exists():
            await anyio.to_thread.run_sync(partial(shutil.copytree, self._environment.state, copy, symlinks=True))
        check = expand_model(self._written[at], self._environment.variables.plus(state=str(copy)))
        return await look(check, replace(self._context, state=copy))
