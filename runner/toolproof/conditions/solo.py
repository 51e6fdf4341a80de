"""`solo`: the agent has the user's facts and tools, and there is no user."""

from dataclasses import replace

from toolproof.conditions.trial_spec import TrialSpec
from toolproof.suite.solo import without_user


def apply(trial_spec: TrialSpec) -> TrialSpec | None:
    """Takes the user out of the scenario. Returns None for a scenario that has no user."""
    if trial_spec.scenario.user is None:
        return None
    return replace(trial_spec, scenario=without_user(trial_spec.scenario))
