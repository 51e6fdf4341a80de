"""Conditions: transformations of a scenario, so that runs become controlled experiments."""

from toolproof.conditions.arrangement import Arrangement
from toolproof.errors import InputError, suggest
from toolproof.suite.model import ScenarioFile, Suite

__all__ = ["AS_WRITTEN", "Arrangement", "arrange"]

AS_WRITTEN = "as-written"


def arrange(condition: str, file: ScenarioFile, suite: Suite) -> Arrangement | None:
    """The scenario under a condition; None where the condition doesn't apply to it."""
    if condition != AS_WRITTEN:
        raise InputError(f"there is no condition '{condition}'. {suggest(condition, [AS_WRITTEN])}")
    return Arrangement(file, file.scenario, suite.config.servers)
