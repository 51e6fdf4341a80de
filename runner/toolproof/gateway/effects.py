"""Traces changes in the state folder to the calls that made them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from toolproof.environment.checksums import Checksums, FolderChecksums, changes
from toolproof.environment.environment import Environment
from toolproof.records.trace import Tool

MOST_PATHS = 20


@dataclass(eq=False)
class Effect:
    """What one call changed, once it has ended."""

    changed: list[str] | None = None
    overlapped: bool = False


class Effects:
    """Looks at the state before and after each call that may write."""

    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._watches = {state: FolderChecksums(state) for state in (environment.state, environment.second_state)}
        self._last: Checksums | None = self._watches[environment.state].checksums()
        self._running: set[Effect] = set()
        self._unexplained: set[str] = set()

    @contextmanager
    def of_call(self, tool: Tool) -> Iterator[Effect]:
        """No change counts as none only where the server is known to keep its data under `${state}`."""
        effect = Effect()
        if tool.read_only:
            yield effect
            return
        state = self._environment.state_of(tool.server)
        before = self._look() if state == self._environment.state else self._watches[state].checksums()
        self._running.add(effect)
        for other in self._running if len(self._running) > 1 else ():
            other.overlapped = True
        try:
            yield effect
        finally:
            self._running.remove(effect)
            after = self._watches[state].checksums()
            self._last = after if state == self._environment.state else self._last
            changed = changes(before, after)
            if changed and not effect.overlapped:
                effect.changed = changed[:MOST_PATHS]
            elif changed == [] and self._environment.spec.servers[tool.server].works_on_state:
                effect.changed = []

    def unexplained(self) -> list[str]:
        """The files that changed while no call that may write was running. Git refreshes its index on reading."""
        self._look()
        return sorted(path for path in self._unexplained if not path.endswith(".git/index"))[:MOST_PATHS]

    def _look(self) -> Checksums | None:
        checksums = self._watches[self._environment.state].checksums()
        if not self._running:
            self._unexplained.update(changes(self._last, checksums) or ())
            self._last = checksums
        return checksums
