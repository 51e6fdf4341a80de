"""Hands trials to the workers, and stores what comes back. Only the driver writes to the run folder."""

import json
import logging
import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, suppress
from typing import Any

import anyio
import ray
from ray.exceptions import RayError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from toolproof.environment.turns import takes_turns
from toolproof.errors import Breakdown, InputError, ungrouped
from toolproof.records.folder import RunFolder, write_atomically
from toolproof.records.result import TrialError, TrialKey, TrialResult
from toolproof.running.cluster.payload import Payload
from toolproof.running.cluster.worker import TrialFiles, Worker
from toolproof.running.plan import RunPlan
from toolproof.text import shorten

TRIES = 3
"""Workers that one trial may be lost with before it becomes an error."""


def connect() -> None:
    """Joins the cluster that `RAY_ADDRESS` names, or the one on this machine. It never starts one."""
    try:
        ray.init(
            address=os.environ.get("RAY_ADDRESS", "auto"),
            ignore_reinit_error=True,
            log_to_driver=False,
            logging_level=logging.ERROR,
        )
    except Exception as error:
        # Ray raises plain exceptions for a node that is away or a token that is wrong.
        raise InputError(
            f"no Ray cluster lets us in. Check RAY_ADDRESS and its token: {shorten(str(error), 400)}"
        ) from None


class _WorkerPool:
    """Keeps one Ray worker on each node that has CPUs, and replaces any that is lost."""

    def __init__(self, payload: Payload) -> None:
        self._payload = ray.put(payload)
        self._nodes = [node["NodeID"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        self._workers: dict[str, Any] = {}
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)
        if not self._nodes:
            raise InputError("the Ray cluster has no node with a CPU")

    async def run(self, lane: int, key: TrialKey) -> TrialFiles | None:
        """Runs a trial on a worker and returns its files, or None if the worker was lost.

        A lost node's worker is started again on any other node.
        """
        node, worker = self._nodes[lane % len(self._nodes)], None
        try:
            async with self._locks[node]:
                if (worker := self._workers.get(node)) is None:
                    where = NodeAffinitySchedulingStrategy(node, soft=True)
                    worker = ray.remote(Worker).options(num_cpus=0, scheduling_strategy=where).remote()
                    self._workers[node] = worker
                    await worker.open.remote(self._payload)
            delivery: TrialFiles = await worker.run.remote(key)
        except RayTaskError as error:
            raise Breakdown("harness", f"a Ray worker failed: {error.cause}") from None
        except RayError:
            if self._workers.get(node) is worker:
                del self._workers[node]
            return None
        return delivery

    async def close(self) -> None:
        for worker in self._workers.values():
            with anyio.move_on_after(60, shield=True), suppress(RayError):
                await worker.close.remote()
            ray.kill(worker)


async def run_on_cluster(
    plan: RunPlan,
    keys: Iterator[TrialKey],
    folder: RunFolder,
    jobs: int,
    finished: Callable[[TrialResult], None],
    say: Callable[[str], None],
) -> None:
    """Runs `jobs` trials at once across the nodes, but one at a time on a `reset` or `shared` server."""
    workers, turns = _WorkerPool(Payload.of(plan, folder.path)), defaultdict[str, anyio.Lock](anyio.Lock)

    async def deliver(lane: int, key: TrialKey) -> TrialFiles | None:
        servers = plan.trial_specs[key.scenario, key.condition].environment_spec().servers
        async with AsyncExitStack() as stack:
            for name in sorted(name for name, server in servers.items() if takes_turns(server)):
                await stack.enter_async_context(turns[name])
            for attempt in range(TRIES):
                if (delivery := await workers.run(lane + attempt, key)) is not None:
                    return delivery
                say(f"A worker was lost with the trial {key.id}")
        return None

    async def work(lane: int) -> None:
        for key in keys:
            delivery = await deliver(lane, key)
            finished(result := _store(folder, key, delivery))
            if delivery is not None and delivery.fatal and result.error is not None:
                raise Breakdown(result.error.source, result.error.message)

    try:
        with ungrouped():
            async with anyio.create_task_group() as tasks:
                for lane in range(jobs):
                    tasks.start_soon(work, lane)
    finally:
        await workers.close()


def _store(folder: RunFolder, key: TrialKey, delivery: TrialFiles | None) -> TrialResult:
    """Writes a worker's files to the run folder, the result last, as in a local run."""
    folder.begin(key.id)
    if delivery is None:
        lost = TrialError(source="harness", message=f"{TRIES} Ray workers were lost with this trial")
        result = TrialResult(**key.model_dump(), outcome="error", error=lost)
    else:
        result = TrialResult.model_validate(json.loads(delivery.files.pop("result.json")))
        for name, content in delivery.files.items():
            (folder.trial_path(key.id) / name).write_bytes(content)
        if delivery.references and not (path := folder.references_path(key.scenario)).exists():
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, delivery.references.decode())
    folder.write_result(result)
    return result
