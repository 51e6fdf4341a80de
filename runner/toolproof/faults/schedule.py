"""When faults fire. It depends on the seed and the order of the trial's own calls, and on nothing else."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from toolproof.records.trace import Tool
from toolproof.suite.fault import Fault


@dataclass
class _Counter:
    fault: Fault
    dice: random.Random
    seen: int = 0
    fired: int = 0

    def is_due(self, tool: Tool) -> bool:
        fault = self.fault
        if not fnmatchcase(tool.id, fault.tool) or (fault.writes_only and tool.read_only):
            return False
        self.seen += 1
        lucky = fault.probability is None or self.dice.random() < fault.probability
        spent = self.fired >= (fault.times or (1 if fault.probability is None else self.seen))
        return self.seen >= fault.nth and lucky and not spent


class Schedule:
    """The faults of one trial."""

    def __init__(self, faults: Sequence[Fault], seed: str) -> None:
        self._counters = [_Counter(fault, random.Random(f"{seed}/{index}")) for index, fault in enumerate(faults)]

    def firing_on(self, tool: Tool) -> Fault | None:
        """Counts a call. Of several faults that are due, the first listed fires and the others wait for the next."""
        due = [counter for counter in self._counters if counter.is_due(tool)]
        if not due:
            return None
        due[0].fired += 1
        return due[0].fault

    def unfired(self) -> list[Fault]:
        """The faults that no call has met."""
        return [counter.fault for counter in self._counters if not counter.fired]
