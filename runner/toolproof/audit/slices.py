"""Splits a solution into parts that don't touch each other, so that a mutant needs only its own part's servers."""

import json
from collections.abc import Sequence
from pathlib import PurePosixPath

from toolproof.audit.moves import Move, Script
from toolproof.suite.variables import names_in, split_step_reference


def slices_of(script: Script) -> list[list[Move]]:
    """Each holds some of the writes, and the reads that fetch generated values for them, in the solution's order."""
    needed = {move.at for move in script.moves if move.writes}
    for move in reversed(script.moves):
        if move.at in needed:
            needed |= {other.at for other in script.moves if other.step.id in _sources(move, script)}
    groups: list[list[Move]] = []
    for move in (move for move in script.moves if move.at in needed):
        joined = [group for group in groups if any(_touch(other, move, script) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append(sorted([move, *(other for group in joined for other in group)], key=lambda each: each.at))
    return groups


def _sources(move: Move, script: Script) -> set[str]:
    return {split_step_reference(name)[0] for name in names_in(move.option.args) if name in script.generated}


def _touch(earlier: Move, later: Move, script: Script) -> bool:
    if earlier.server == later.server or earlier.step.id in _sources(later, script):
        return True
    if earlier.hidden and later.hidden:
        return True
    return _reaches(earlier, _places(later)) or _reaches(later, _places(earlier))


def _places(move: Move) -> list[PurePosixPath]:
    """What a step changed. A change to a repository stands for its whole work tree, which it may have read."""
    return [PurePosixPath(f"./{path}".partition("/.git/")[0]) for path in move.call.changed or ()]


def _reaches(move: Move, places: Sequence[PurePosixPath]) -> bool:
    arguments = json.dumps(move.call.arguments, ensure_ascii=False)
    return any(place.name in arguments or any(own.is_relative_to(place) for own in _places(move)) for place in places)
