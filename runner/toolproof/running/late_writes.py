"""Notices a write that a reused server may have made for an earlier trial."""

from toolproof.environment.environment import Environment
from toolproof.environment.pool import EnvironmentPool
from toolproof.gateway.effects import EffectTracker
from toolproof.gateway.history import FolderHistory
from toolproof.gateway.recorder import Recorder


class LateWriteWatch:
    """Watches a trial's state for changes that none of its writes accounts for. It is idle if no server is reused."""

    def __init__(self, pool: EnvironmentPool, environment: Environment) -> None:
        self._pool, self._environment = pool, environment
        self._reused, self._inherited = pool.reused_in(environment), pool.inherited_by(environment)
        self._waiting = FolderHistory(environment.state, "", lambda _: None)

    async def look(self) -> None:
        """Looks at the state: once it is ready, and again when the agent starts, which may be much later."""
        if self._inherited:
            await self._waiting.look()

    async def finish(self, tracker: EffectTracker, recorder: Recorder) -> None:
        """Stops the reuse of servers that write late, and notes `late_write` if one came from an earlier trial."""
        if not self._reused:
            return
        if tracker.unseen_writers.intersection(self._reused):
            self._pool.retire(self._environment)  # The write may still come, and hide behind one of the next trial's.
        paths = await tracker.unexplained(during_reads=True)
        for period in self._waiting.periods:
            paths += await self._waiting.written(period.before, period.after, expect_read=True)
        if not paths:
            return
        what = f"{', '.join(sorted(set(paths))[:5])} changed while no write was running"
        self._pool.stop_reusing(self._reused, what)
        if self._inherited:
            text = (
                f"{what}, so the reused server '{self._inherited[0]}' may have written for an earlier trial. "
                "Take out its isolation: reuse"
            )
            recorder.note("late_write", text, self._inherited[0])
