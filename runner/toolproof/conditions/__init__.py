"""Conditions: transformations of a scenario, so that runs become controlled experiments."""

from toolproof.conditions import no_descriptions
from toolproof.conditions.arrangement import Arrangement
from toolproof.conditions.bases import AS_WRITTEN, BASES, CLEAN, keep
from toolproof.errors import InputError, suggest
from toolproof.suite.model import ScenarioFile, Suite

__all__ = ["AS_WRITTEN", "Arrangement", "arrange"]

_CHANGES = {"no-descriptions": no_descriptions.apply}


def arrange(condition: str, file: ScenarioFile, suite: Suite, *, baseline: str = CLEAN) -> Arrangement | None:
    """The scenario under a condition; None where the condition doesn't apply to it.

    One that doesn't say which decoys and faults stay has those of `baseline`, with which it will be compared.
    """
    parts, known = condition.split("+"), [*BASES, *_CHANGES]
    for part in parts:
        if part not in known:
            raise InputError(f"there is no condition '{part}'. {suggest(part, known)}")
    bases = [part for part in parts if part in BASES] or [part for part in baseline.split("+") if part in BASES]
    arrangement = keep(Arrangement(file, file.scenario, suite.config.servers), bases or [AS_WRITTEN])
    for name, change in _CHANGES.items():
        arrangement = change(arrangement) if name in parts else arrangement
    return arrangement
