"""One server on throwaway state, which can be put back to the start between calls."""

import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

import anyio
from anyio.abc import TaskGroup, TaskStatus
from anyio.streams.memory import MemoryObjectReceiveStream, MemoryObjectSendStream

from toolproof import limits
from toolproof.environment.environment import Environment, EnvironmentSpec
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import Breakdown, ungrouped
from toolproof.faults import Schedule
from toolproof.gateway.catalog import Catalog, expose_tools
from toolproof.gateway.gateway import Gateway
from toolproof.gateway.recorder import Recorder
from toolproof.lint.words import words
from toolproof.probe.steps import Outcome, Step
from toolproof.records.trace import Call, Tool
from toolproof.suite.variables import UnboundStep, expand
from toolproof_verifiers.state.change import Change
from toolproof_verifiers.state.volatile import templatize

_LOGS = {"log", "audit", "access", "usage", "cache", "pycache"}


@dataclass
class _Session:
    """One process of the server, from its start."""

    steps: MemoryObjectSendStream[Step]
    outcomes: MemoryObjectReceiveStream[Outcome | None]
    played: dict[Step, Outcome] = field(default_factory=dict)
    ended: anyio.Event = field(default_factory=anyio.Event)
    broken: bool = False


class Sandbox:
    """Makes calls through the gateway. The server is started anew only when a call has changed or broken something."""

    def __init__(self, pool: EnvironmentPool, spec: EnvironmentSpec, server: str, tasks: TaskGroup) -> None:
        self.tools: list[Tool] = []
        self.files: list[str] = []
        """The files and folders of the starting state, relative to it."""
        self.calls = 0
        self._pool, self._spec, self._server, self._tasks = pool, spec, server, tasks
        self._session: _Session | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, pool: EnvironmentPool, spec: EnvironmentSpec, server: str) -> AsyncIterator[Self]:
        """Starts the server. Raises `Breakdown` whenever it can't be started."""
        with ungrouped():
            async with anyio.create_task_group() as tasks:
                sandbox = cls(pool, spec, server, tasks)
                await sandbox._live_session()
                yield sandbox
                await sandbox._close()

    @property
    def history(self) -> list[Outcome]:
        """What came of each call since the server was last started. Nothing, once it has broken."""
        return list(self._session.played.values()) if self._session and not self._session.broken else []

    async def reset(self, keeping: Sequence[Step] = (), *, force: bool = False) -> list[Step]:
        """Goes back to the starting state, and returns those of `keeping` that need not be played again.

        A server whose only writes are the first of `keeping` is where they would put it, and goes on running. With
        `force`, it is started anew even if it has only read.
        """
        written = [outcome.step for outcome in self.history if force or may_have_written(outcome)]
        played = {outcome.step for outcome in self.history}
        done = list(takewhile(played.__contains__, keeping)) if written and not force else []
        if written != [step for step in done if step in written]:
            await self._close()
            return []
        return done

    async def play(self, step: Step) -> Outcome | None:
        """Makes a call. Returns None if its arguments need a result that is not there."""
        session = await self._live_session()
        await session.steps.send(step)
        outcome = await session.outcomes.receive()
        if outcome is not None:
            self.calls += 1
            session.played.pop(step, None)
            session.played[step], session.broken = outcome, outcome.broke is not None
        return outcome

    async def _live_session(self) -> _Session:
        if self._session is not None and self._session.broken:
            await self._close()
        if self._session is None:
            self._session = await self._tasks.start(self._serve)
        return self._session

    async def _close(self) -> None:
        if self._session is not None:
            session, self._session = self._session, None
            session.steps.close()
            await session.ended.wait()
            session.outcomes.close()

    async def _serve(self, *, task_status: TaskStatus[_Session]) -> None:
        """Owns one session. It has a task of its own, since a server that dies cancels the gateway's whole block."""
        send_step, steps = anyio.create_memory_object_stream[Step]()
        send_outcome, outcomes = anyio.create_memory_object_stream[Outcome | None](1)
        session, results = _Session(send_step, outcomes), dict[str, Any]()
        step, began = None, 0.0
        with steps, send_outcome:
            async with self._pool.environment(self._spec) as environment:
                connection = environment.connections[self._server]
                self.tools, self.files = connection.info.tools, self.files or _files_in(environment.state)
                catalog = Catalog(expose_tools(self.tools))
                try:
                    async with Gateway.open(
                        environment, catalog, Schedule([], ""), Recorder(lambda _: None)
                    ) as gateway:
                        task_status.started(session)
                        async for step in steps:
                            began = time.monotonic()
                            send_outcome.send_nowait(await _call(step, gateway, environment, results))
                except Breakdown as error:
                    if step is None:
                        raise
                    late = time.monotonic() - began >= connection.server.call_timeout
                    trouble = templatize(str(error), environment.variables.given)
                    send_outcome.send_nowait(Outcome(step, broke="hang" if late else "crash", trouble=trouble))
        session.ended.set()


async def _call(step: Step, gateway: Gateway, environment: Environment, results: dict[str, Any]) -> Outcome | None:
    try:
        arguments = expand(step.args, environment.variables, results)
    except UnboundStep:
        return None
    call = await gateway.dispatch(step.tool.name, arguments, server=step.tool.server)
    if call.real is None and call.forwarded is not None:
        return Outcome(step, broke="hang", trouble=f"no reply came within {gateway.call_timeout(step.tool.server):g} s")
    if call.applied and call.real is not None:
        results[step.id] = call.real.value
    changes = await gateway.effects.changes_of(call.index) if call.changed else None if call.changed is None else []
    own = environment.variables.given
    portable = Call.model_validate(templatize(call.model_dump(exclude={"delivered"}), own))
    return Outcome(step, portable, changes and templatize([each for each in changes if not _is_logging(each)], own))


def _is_logging(change: Change) -> bool:
    """Whether a change only adds to a log or a cache, which a server may do on any call."""
    name = re.split("[:/]", change.resource)[-1]
    return change.kind != "removed" and change.after is not False and bool(_LOGS.intersection(words(name)[-2:]))


def may_have_written(outcome: Outcome) -> bool:
    """Whether the server may no longer be as it started, in its files or in its memory."""
    meant_to = outcome.succeeded and outcome.call is not None and outcome.call.intent != "read"
    return bool(outcome.broke or outcome.changes or meant_to)


def _files_in(state: Path) -> list[str]:
    found: list[str] = []
    folders = [state]
    while folders and len(found) < limits.WATCHED_FILES:
        for path in sorted(path for path in folders.pop(0).iterdir() if path.name[0] != "." and not path.is_symlink()):
            found.append(f"{path.relative_to(state)}{'/' if path.is_dir() else ''}")
            folders += [path] if path.is_dir() else []
    return found
