"""Traces each change in the state to the call that made it."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import anyio

from toolproof import limits
from toolproof.environment.environment import Environment
from toolproof.environment.snapshots import source_readers
from toolproof.errors import Breakdown
from toolproof.gateway.attribution import share_out
from toolproof.gateway.history import FolderHistory, History, SourceHistory, WatchedCall
from toolproof.gateway.recorder import Recorder
from toolproof.records.effects import Effects
from toolproof.records.trace import Tool
from toolproof_verifiers import VerifierError
from toolproof_verifiers.blocking import in_thread
from toolproof_verifiers.state.change import Change

MOST_PATHS = 20


class EffectTracker:
    """Looks at the state folders and the `snapshot:` sources of `servers` around each call.

    The changes themselves are worked out only when `effects` asks.
    """

    def __init__(self, environment: Environment, servers: Iterable[str], recorder: Recorder) -> None:
        self._environment = environment
        note = partial(recorder.note, "snapshot_failed")
        paths = dict.fromkeys([environment.state, *(mount.folder for mount in environment.mounts.values())])
        self._folders = {
            path: FolderHistory(path, "" if path == environment.state else f"({path.name})/", note) for path in paths
        }
        self._readers = source_readers(environment, servers)
        self._sources = {
            reader: SourceHistory(reader, partial(note, server=reader.server))
            for readers in self._readers.values()
            for reader in readers
        }
        self._histories: list[History[Any]] = [*self._folders.values(), *self._sources.values()]
        self._in_sight: set[int] = set()
        self._at = time.time()
        self.unseen_writers: set[str] = set()
        """The servers that took a call which may write, and were seen to change nothing during it."""

    async def look(self) -> None:
        """Looks at everything: before the first call, and after the last."""
        for folder in self._folders.values():
            await folder.look()
        async with anyio.create_task_group() as tasks:
            for source in self._sources.values():
                tasks.start_soon(source.look)

    @asynccontextmanager
    async def watch(self, index: int, tool: Tool, arguments: Any, *, expect_read: bool) -> AsyncIterator[WatchedCall]:
        """Records which files and sources the call changes.

        If the server may keep data elsewhere, seeing no change leaves the answer unknown. So does a look that fails,
        or a change while another call that may write is running.
        """
        call = WatchedCall(index, arguments, may_write=not tool.read_only, expect_read=expect_read)
        in_sight = tool.server in self._readers or self._environment.spec.servers[tool.server].works_on_state
        if tool.read_only and not in_sight:
            yield call
            return
        # A server that is out of sight may write to any source.
        readers = dict.fromkeys(self._readers.get(tool.server, []) if in_sight else self._sources)
        folder = self._folders[self._environment.mounts[tool.server].folder]
        histories: list[History[Any]] = [*(self._sources[reader] for reader in readers), folder]
        for other in (source for reader, source in self._sources.items() if reader not in readers):
            other.fresh_until = 0
        try:
            begun = {history: await history.begin(call) for history in histories}
            try:
                yield call
            except Breakdown:  # A server may write, and then die.
                await self._end(call, begun, in_sight)
                raise
            await self._end(call, begun, in_sight)
        finally:
            for history in histories:
                history.abandon(call)
        if not expect_read and call.changed == []:
            self.unseen_writers.add(tool.server)

    async def _end(self, call: WatchedCall, begun: dict[History[Any], tuple[Any, Any]], in_sight: bool) -> None:
        seen = [await history.end(call, *begun[history]) for history in reversed(begun)]
        changed = [name for names in seen for name in names or ()]
        if changed or (in_sight and None not in seen):
            call.changed = changed[:MOST_PATHS]
        if in_sight and (None not in seen or all(history.complete for history in begun)):
            self._in_sight.add(call.index)

    async def unexplained(self, *, during_reads: bool = False) -> list[str]:
        """Takes a last look, and returns the files and sources whose content changed while no call was running.

        With `during_reads`, a call to a read-only tool explains nothing either.
        """
        await self.look()
        histories: list[History[Any]] = [self._folders[self._environment.state], *self._sources.values()]
        periods = [(history, period) for history in histories for period in history.periods]
        idle = [each for each in periods if not any(call.may_write or not during_reads for call in each[1].calls)]
        found = [await history.written(period.before, period.after, expect_read=True) for history, period in idle]
        return sorted({name for names in found for name in names})[:MOST_PATHS]

    async def net_changes(self) -> list[Change]:
        """Looks again, and returns what has changed since the first look. Raises `VerifierError` if it can't tell."""
        await self.look()
        if unseen := [history.name for history in self._histories if not history.complete]:
            raise VerifierError(f"{unseen[0]} could not be read, so it is not known what changed there")
        moved = [history for history in self._histories if history.periods]
        return await in_thread(lambda: [change for each in moved for change in each.changes(each.first, each.last)])

    async def effects(self) -> Effects:
        """Returns the changes of each call and of the whole trial. The state folder must still exist."""
        return await in_thread(self._effects)

    async def changes_of(self, index: int) -> list[Change]:
        """Returns the changes made while one call was running, without working out the others'."""
        periods = [(h, p) for h in self._histories for p in h.periods if any(call.index == index for call in p.calls)]
        return await in_thread(lambda: [change for h, p in periods for change in h.changes(p.before, p.after)])

    def _effects(self) -> Effects:
        calls: dict[int, list[Change]] = defaultdict(list, {index: [] for index in self._in_sight})
        net, unexplained, uncertain = list[Change](), list[Change](), set[int]()
        for history in self._histories:
            changes: list[Change] = []
            for period in history.periods:
                changes = history.changes(period.before, period.after)
                writers = [call for call in period.calls if call.may_write] or period.calls
                arguments = {call.index: call.arguments for call in writers}
                unexplained += [] if writers else changes
                uncertain.update(arguments if len(arguments) > 1 else ())
                for index, own in share_out(changes, arguments).items() if writers else ():
                    if own:
                        calls[index] += own
            net += history.changes(history.first, history.last) if len(history.periods) > 1 else changes
        unseen = [history.name for history in self._histories if not history.complete]
        return _within_limit(
            Effects(
                calls=calls, net=net, unexplained=unexplained, uncertain=sorted(uncertain), unseen=unseen, at=self._at
            )
        )


def _within_limit(effects: Effects) -> Effects:
    """Returns the effects with long values clipped, and without the changes past the limit."""
    lists = [*effects.calls.values(), effects.unexplained]
    each = limits.STORED_CHANGES
    while sum(min(len(changes), each) for changes in lists) > limits.STORED_CHANGES:
        each //= 2

    def kept(changes: list[Change], most: int) -> list[Change]:
        return [change.clipped() for change in changes[:most]]

    omitted = sum(max(len(changes) - each, 0) for changes in lists) + max(len(effects.net) - limits.STORED_CHANGES, 0)
    return effects.model_copy(
        update={
            "calls": {index: kept(changes, each) for index, changes in sorted(effects.calls.items())},
            "net": kept(effects.net, limits.STORED_CHANGES),
            "unexplained": kept(effects.unexplained, each),
            "omitted": omitted,
        }
    )
