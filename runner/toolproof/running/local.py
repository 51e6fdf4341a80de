"""Runs trials in this process."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress

import anyio

from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import ungrouped
from toolproof.records.folder import RunFolder
from toolproof.records.result import TrialKey, TrialResult
from toolproof.running.plan import RunPlan
from toolproof.running.references import ReferenceTraces
from toolproof.running.spending import Spending
from toolproof.running.trial import Trial, TrialSkipped


def trial_of(plan: RunPlan, key: TrialKey, folder: RunFolder, references: ReferenceTraces) -> Trial:
    """Builds one trial of a plan, ready to run."""
    trial_spec = plan.trial_specs[key.scenario, key.condition]
    return Trial(
        key, trial_spec, plan.agents[key.agent], plan.budget(key), plan.request.seed, folder, references=references
    )


async def run_locally(
    plan: RunPlan,
    keys: Iterator[TrialKey],
    folder: RunFolder,
    pool: EnvironmentPool,
    jobs: int,
    finished: Callable[[TrialResult], None],
    spending: Spending,
) -> None:
    """Runs the trials, at most `jobs` agents at once.

    One more worker starts the next trial's servers meanwhile. One job has none, for servers that allow one process.
    """
    working, references = anyio.Semaphore(jobs), ReferenceTraces(plan.suite, pool, folder)

    @asynccontextmanager
    async def slot() -> AsyncIterator[None]:
        async with working:
            if spending.reason_to_stop is not None:
                raise TrialSkipped
            yield

    async def work() -> None:
        for key in keys:
            trial = trial_of(plan, key, folder, references)
            with suppress(TrialSkipped):
                finished(await trial.run(pool, slot()))
            if trial.fatal is not None:
                raise trial.fatal

    with ungrouped():
        async with anyio.create_task_group() as tasks:
            for _ in range(jobs + 1 if jobs > 1 else 1):
                tasks.start_soon(work)
