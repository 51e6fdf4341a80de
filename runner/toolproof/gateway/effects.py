"""Traces each change in the state to the call that made it."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from toolproof import limits
from toolproof.environment.environment import Environment
from toolproof.gateway.attribution import share_out
from toolproof.gateway.history import FolderHistory, WatchedCall
from toolproof.records.effects import Effects
from toolproof.records.trace import Tool
from toolproof_verifiers.blocking import in_thread
from toolproof_verifiers.state.change import EXISTS, Change, main_changes
from toolproof_verifiers.state.diff import diff
from toolproof_verifiers.state.snapshot import Snapshot, changed_paths
from toolproof_verifiers.state.volatile import NOW, without_now

MOST_PATHS = 20
_FRESH_SECONDS = 0.002
"""A snapshot this recent is not taken again before the next call."""


class EffectTracker:
    """Takes a snapshot around each call. What the bytes mean is worked out only when `effects` asks."""

    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        paths = dict.fromkeys([environment.state, *(mount.folder for mount in environment.mounts.values())])
        self._folders = {
            path: FolderHistory(path, "" if path == environment.state else f"({path.name})/") for path in paths
        }
        self._in_sight: set[int] = set()
        self._at = time.time()
        for folder in self._folders.values():
            folder.first = folder.look()

    @asynccontextmanager
    async def watch(self, index: int, tool: Tool, arguments: Any, *, expect_read: bool) -> AsyncIterator[WatchedCall]:
        """Records which files the call changes.

        If the server may keep data elsewhere, seeing no change leaves the answer unknown. So does a change while
        another call that may write is running.
        """
        call = WatchedCall(index, arguments, may_write=not tool.read_only)
        in_sight = self._environment.spec.servers[tool.server].works_on_state
        if tool.read_only and not in_sight:
            yield call
            return
        folder = self._folders[self._environment.mounts[tool.server].folder]
        fresh = not folder.running and time.monotonic() - folder.taken < _FRESH_SECONDS
        before = folder.last if fresh else folder.look()
        together = folder.overlapping
        folder.running.append(call)
        together.append(call)
        try:
            yield call
        finally:
            folder.running.remove(call)
            after = folder.look()
        if before is None or after is None:
            return
        changed = changed_paths(before, after)
        alone = together == [call] or (call.may_write and sum(other.may_write for other in together) == 1)
        if changed and alone and expect_read:
            changed = await in_thread(lambda: _meaningful_paths(before, after, changed))
        if (changed and alone) or (not changed and in_sight):
            call.changed = changed[:MOST_PATHS]
        if in_sight:
            self._in_sight.add(index)

    def unexplained(self) -> list[str]:
        """Returns the files whose content changed while no call was running."""
        for folder in self._folders.values():
            folder.look()
        idle = [period for period in self._folders[self._environment.state].periods if not period.calls]
        paths = {path for p in idle for path in _meaningful_paths(p.before, p.after, changed_paths(p.before, p.after))}
        return sorted(paths)[:MOST_PATHS]

    async def effects(self) -> Effects:
        """Returns the changes of each call and of the whole trial. The state folder must still exist."""
        return await in_thread(self._effects)

    def _effects(self) -> Effects:
        calls: dict[int, list[Change]] = defaultdict(list, {index: [] for index in self._in_sight})
        net, unexplained, uncertain = list[Change](), list[Change](), list[int]()
        for folder in self._folders.values():
            changes: list[Change] = []
            for period in folder.periods:
                changes = folder.changes(period.before, period.after)
                writers = [call for call in period.calls if call.may_write] or period.calls
                arguments = {call.index: call.arguments for call in writers}
                unexplained += [] if writers else changes
                uncertain += arguments if len(arguments) > 1 else []
                for index, own in share_out(changes, arguments).items() if writers else ():
                    calls[index] += own
            if len(folder.periods) > 1 and folder.first and folder.last:
                changes = folder.changes(folder.first, folder.last)
            net += changes
        return _within_limit(Effects(calls=calls, net=net, unexplained=unexplained, uncertain=uncertain, at=self._at))


def _meaningful_paths(before: Snapshot, after: Snapshot, paths: list[str]) -> list[str]:
    """Returns the paths whose content changed, beyond what reading leaves: an access time or an empty lock file."""

    def left_by_reading(change: Change) -> bool:
        if change.field == EXISTS and change.resource.endswith(".lock"):
            entry = after.entries.get(change.resource) or before.entries.get(change.resource)
            return entry is not None and entry.chunks == ()
        return change.field is not None and without_now(change.after, time.time()) == NOW

    resources = {change.resource for change in main_changes(diff(before, after)) if not left_by_reading(change)}
    return [path for path in paths if any(r == path or r.startswith((f"{path}:", f"{path}/")) for r in resources)]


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
