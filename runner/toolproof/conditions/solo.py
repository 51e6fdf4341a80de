"""`solo`: the agent has the user's facts and tools, and there is no user."""

from dataclasses import replace

from toolproof.conditions.arrangement import Arrangement
from toolproof.suite.solo import without_user


def apply(arrangement: Arrangement) -> Arrangement | None:
    """None for a scenario that has no user."""
    if arrangement.scenario.user is None:
        return None
    return replace(arrangement, scenario=without_user(arrangement.scenario))
