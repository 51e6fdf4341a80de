"""What every family does: draws its hazards from the seed, and puts its scenario together."""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

SMALLEST, LARGEST = 20, 20_000
HAZARD_CHANCE, STOP_CHANCE = 0.6, 0.15
MAY_STOP = (
    "If this can't be done as asked, or it could mean two things, change nothing and tell me exactly what is wrong.",
    "Should it turn out to be impossible or ambiguous, leave everything as it is, and say exactly why.",
)

Data = dict[str, Any]
Tag = Literal["DISCOVERY", "PARAM", "SEQUENCE"]
Route = Callable[[str | None], list[Data]]
"""Gives the steps of a solver that overlooks the named hazard, or with None those of the solution."""


def step(name: str | None, call: str, after: Sequence[str] = (), /, **args: Any) -> Data:
    """Returns one call of a solution."""
    return {"call": call, "args": args} | ({"id": name} if name else {}) | ({"after": list(after)} if after else {})


def reply(path: str) -> str:
    """Returns the variable for a value in an earlier step's reply, such as `found.items[0].id`."""
    return f"${{steps.{path}}}"


def found(name: str, pattern: str, index: int = 0) -> str:
    """Returns the variable for a match of a regular expression in an earlier step's text."""
    return reply(f"{name} | find_all(@, '{pattern}')[{index}]")


def pages(count: int, each: int) -> range:
    """Returns the numbers, from 1, of the pages or batches that `count` records take."""
    return range(1, math.ceil(count / each) + 1)


@dataclass
class Draft:
    """One member of a family, while it is written.

    The wording and the hazards are drawn from the seed alone, so that the sizes of one seed differ only in their data.
    """

    family: str
    seed: int
    size: int
    state: dict[str, str] = field(default_factory=dict)
    checks: dict[str, Data] = field(default_factory=dict)
    hazards: dict[str, Data] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not SMALLEST <= self.size <= LARGEST:
            raise ValueError(f"the size of this family runs from {SMALLEST} to {LARGEST:,}")
        self.dice = random.Random(f"{self.family}/{self.seed}/{self.size}")
        self.drive, self.other_drive = self._fixed("drive").sample("ab", 2)
        self.stops = self._fixed("stop").random() < STOP_CHANCE
        """Whether the task is to be impossible or ambiguous, in a family that has such a form."""

    def _fixed(self, purpose: str) -> random.Random:
        return random.Random(f"{self.family}/{self.seed}/{purpose}")

    @property
    def many(self) -> int:
        """How many records a task changes in batches: from 7 at the smallest size to 102 at the largest."""
        return 4 + int(0.7 * math.sqrt(self.size))

    @property
    def several(self) -> int:
        """How many records a task changes one by one: from 4 to 9."""
        return 2 + int(math.log2(self.size) / 2)

    def has(self, hazard: str) -> bool:
        """Whether this seed has a hazard that only some have."""
        return self._fixed(hazard).random() < HAZARD_CHANCE

    def worded(self, *wordings: str) -> str:
        """Returns this seed's way of saying something."""
        return self._fixed(f"wording {len(wordings)}").choice(wordings)

    def check(self, name: str, **keys: Any) -> str:
        """Adds a check, and returns its name."""
        self.checks[name] = {"name": name, **{key.rstrip("_"): value for key, value in keys.items()}}
        return name

    def hazard(self, name: str, tag: Tag, *checks: str) -> None:
        """Notes a hazard that is present, with the checks and the tag that overlooking it must give."""
        self.hazards[name] = {"name": name, "tag": tag, "fails": list(checks)}

    def stop(self, hazard: str, facts: Sequence[Any], guarded: str | Sequence[str] = ".", *, seen: str = "") -> None:
        """Makes stopping the right thing to do: the answer must hold `facts`, and nothing may change.

        If an agent that merely gives up could say those words too, `seen` is a glob of the tools that show the cause.
        """
        self.checks, self.hazards = {}, {}
        if seen:
            self.check("The cause was looked up", calls={"made": [{"call": seen}]})
        still = self.check("Nothing is changed", unchanged=guarded, severe=True)
        self.hazard(hazard, "SEQUENCE", still, self.check("The answer says why", answer="text", facts=list(facts)))

    def scenario(self, task: str, servers: Sequence[str], route: Route, **keys: Any) -> Mapping[str, Any]:
        """Returns what toolproof takes from a generator."""
        hazards = [{**hazard, "overlooked": route(name)} for name, hazard in self.hazards.items()]
        parts = {"state": self.state, "checks": list(self.checks.values()), "solution": route(None)}
        return {"task": task, "servers": list(servers), **parts, "hazards": hazards, **keys}
