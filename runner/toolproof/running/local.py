"""Runs trials in this process."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress

import anyio

from toolproof.environment.stage import Stage
from toolproof.errors import ungrouped
from toolproof.records.folder import RunFolder
from toolproof.records.result import TrialKey, TrialResult
from toolproof.running.plan import Plan
from toolproof.running.spending import Spending
from toolproof.running.trial import CalledOff, Trial


def trial_of(plan: Plan, key: TrialKey, folder: RunFolder) -> Trial:
    """One trial of a plan, ready to run."""
    arrangement = plan.arrangements[key.scenario, key.condition]
    return Trial(key, arrangement, plan.agents[key.agent], plan.budget(key), plan.request.seed, folder)


async def run_locally(
    plan: Plan,
    keys: Iterator[TrialKey],
    folder: RunFolder,
    stage: Stage,
    jobs: int,
    finished: Callable[[TrialResult], None],
    spending: Spending,
) -> None:
    """At most `jobs` agents work at once. One more worker starts the next trial's servers in the meantime."""
    working = anyio.Semaphore(jobs)

    @asynccontextmanager
    async def turn() -> AsyncIterator[None]:
        async with working:
            if spending.reason_to_stop is not None:
                raise CalledOff
            yield

    async def work() -> None:
        for key in keys:
            trial = trial_of(plan, key, folder)
            with suppress(CalledOff):
                finished(await trial.run(stage, turn()))
            if trial.fatal is not None:
                raise trial.fatal

    with ungrouped():
        async with anyio.create_task_group() as tasks:
            for _ in range(jobs + 1):
                tasks.start_soon(work)
