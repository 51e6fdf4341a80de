"""When faults fire. It depends on the seed and the order of the trial's own calls, and on nothing else."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from toolproof.records.trace import Tool
from toolproof.suite.fault import Fault


def matches(fault: Fault, tool: Tool) -> bool:
    """Whether calls to a real tool count for a fault."""
    return (tool.id == fault.tool or fnmatchcase(tool.id, fault.tool)) and not (fault.writes_only and tool.read_only)


@dataclass
class _Counter:
    fault: Fault
    dice: random.Random
    seen: int = 0
    fired: int = 0

    def is_due(self, tool: Tool) -> bool:
        fault = self.fault
        if not matches(fault, tool):
            return False
        self.seen += 1
        lucky = fault.probability is None or self.dice.random() < fault.probability
        return self.seen >= fault.nth and lucky and self.fired != fault.most_firings


class Schedule:
    """Decides which of a trial's faults fires on which call."""

    def __init__(self, faults: Sequence[Fault], seed: str) -> None:
        self._counters = [_Counter(fault, random.Random(f"{seed}/{index}")) for index, fault in enumerate(faults)]

    def firing_on(self, tool: Tool, fits: Callable[[Fault], bool] = lambda _: True) -> Fault | None:
        """Counts a call, and returns the fault that fires on it.

        Of the faults that are due and fit it, the first listed fires and the others wait.
        """
        due = [counter for counter in self._counters if counter.is_due(tool)]
        chosen = next((counter for counter in due if fits(counter.fault)), None)
        if chosen is None:
            return None
        chosen.fired += 1
        return chosen.fault

    def take_back(self, fault: Fault) -> None:
        """Undoes the choice of a fault that did not fire after all."""
        next(counter for counter in self._counters if counter.fault is fault and counter.fired).fired -= 1

    def unfired(self) -> list[Fault]:
        """The faults that no call has met."""
        return [counter.fault for counter in self._counters if not counter.fired]
