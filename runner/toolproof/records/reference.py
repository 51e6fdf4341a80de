"""What a scenario's solutions do when they are played, in `references/`."""

from toolproof.records.effects import Effects
from toolproof.records.result import Observed
from toolproof.records.trace import Call, Record

NO_REFERENCE = "no_reference"
"""The kind of the note on a trial for which the solutions could not be played."""


class ReferenceTrace(Record):
    """One passing trial of one solution, without faults. Failed trials are held against it."""

    solution: str
    """A digest of the solution that was played, so that the trace is not used for an edited one."""
    calls: dict[str, Call]
    """By the name of the step."""
    effects: Effects
    variables: dict[str, str] = {}
    observed: list[Observed] = []
    again: Effects | None = None
    """The effects of a second trial, if the first held values that may differ from one trial to the next."""
    again_variables: dict[str, str] = {}
