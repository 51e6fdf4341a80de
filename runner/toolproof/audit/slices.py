"""Splits a solution into parts that don't touch each other, so that a mutant needs only its own part's servers."""

import json
from collections.abc import Sequence
from pathlib import PurePosixPath

from toolproof.audit.reference import ExecutedStep, ReferenceRun
from toolproof.suite.variables import names_in, split_step_reference


def slices_of(reference: ReferenceRun) -> list[list[ExecutedStep]]:
    """Returns the solution's independent parts.

    Each holds some of the writes, and the reads that fetch generated values for them, in the solution's order.
    """
    needed: dict[int, ExecutedStep] = {}
    wanted: set[str] = set()
    for executed in reversed(reference.executed_steps):
        if executed.writes or executed.step.id in wanted:
            needed[executed.at] = executed
            wanted |= _sources(executed, reference)
    groups: list[list[ExecutedStep]] = []
    for executed in reversed(needed.values()):
        joined = [group for group in groups if any(_touch(other, executed, reference) for other in reversed(group))]
        groups = [group for group in groups if not any(group is each for each in joined)]
        groups.append(sorted([*(other for group in joined for other in group), executed], key=lambda each: each.at))
    return groups


def _sources(executed: ExecutedStep, reference: ReferenceRun) -> set[str]:
    return {split_step_reference(name)[0] for name in names_in(executed.option.args) if name in reference.generated}


def _touch(earlier: ExecutedStep, later: ExecutedStep, reference: ReferenceRun) -> bool:
    if earlier.server == later.server or earlier.step.id in _sources(later, reference):
        return True
    if earlier.hidden and later.hidden:
        return True
    return _reaches(earlier, _places(later)) or _reaches(later, _places(earlier))


def _places(executed: ExecutedStep) -> list[PurePosixPath]:
    """Returns the paths that a step changed. A repository stands for its whole work tree, which it may have read."""
    return [PurePosixPath(f"./{path}".partition("/.git/")[0]) for path in executed.call.changed or ()]


def _reaches(executed: ExecutedStep, places: Sequence[PurePosixPath]) -> bool:
    arguments = json.dumps(executed.call.arguments, ensure_ascii=False)
    return any(
        place.name in arguments or any(own.is_relative_to(place) for own in _places(executed)) for place in places
    )
