"""The actor on each node. It runs ordinary trials in a temporary folder, and sends their files back."""

import asyncio
import os
import shutil
from dataclasses import dataclass
from importlib.metadata import version

import anyio

from toolproof.environment.janitor import Janitor
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import InputError
from toolproof.records.folder import RunFolder
from toolproof.records.result import TrialKey
from toolproof.running.cluster.payload import Payload
from toolproof.running.local import trial_of
from toolproof.running.references import ReferenceTraces


@dataclass(frozen=True)
class TrialFiles:
    """The files of a finished trial, as a worker sends them back."""

    files: dict[str, bytes]
    fatal: bool
    """Its error is one that every other trial would have."""
    references: bytes | None
    """The file of its scenario's reference traces, if this node has played them."""


class Worker:
    """The Ray actor that runs trials on one node.

    Ray calls each method in a task of its own, so the environment pool lives in a separate task.
    """

    async def open(self, payload: Payload) -> None:
        """Unpacks the suite and starts the environment pool. Returns once trials can run."""
        if payload.toolproof != version("toolproof"):
            raise InputError(f"a node has toolproof {version('toolproof')}, and the driver {payload.toolproof}")
        os.environ.update(payload.environment)
        self._ready, self._closing = asyncio.Event(), asyncio.Event()
        self._life = asyncio.create_task(self._live(payload))
        self._life.add_done_callback(lambda _: self._ready.set())
        await self._ready.wait()
        if self._life.done():
            self._life.result()

    async def _live(self, payload: Payload) -> None:
        with Janitor.open() as janitor:
            self._plan = payload.unpack(janitor.root / "suite")
            self._folder = RunFolder(janitor.root / "run", self._plan.secrets)
            opening = EnvironmentPool.open(self._plan.suite, self._plan.secrets)
            async with opening as self._pool, anyio.create_task_group() as self._trials:
                self._references = ReferenceTraces(self._plan.suite, self._pool, self._folder)
                self._ready.set()
                await self._closing.wait()
                self._trials.cancel_scope.cancel()

    async def run(self, key: TrialKey) -> TrialFiles:
        """Runs one trial, and returns its files."""
        trial, done = trial_of(self._plan, key, self._folder, self._references), anyio.Event()

        async def run_it() -> None:
            try:
                await trial.run(self._pool)
            finally:
                done.set()

        self._trials.start_soon(run_it)
        await done.wait()
        path = self._folder.trial_path(key.id)
        files = {file.name: file.read_bytes() for file in path.iterdir()}
        shutil.rmtree(path)
        references = self._folder.references_path(key.scenario)
        return TrialFiles(files, trial.fatal is not None, references.read_bytes() if references.exists() else None)

    async def close(self) -> None:
        """Ends the trials under way and everything that they started."""
        self._closing.set()
        await self._life
