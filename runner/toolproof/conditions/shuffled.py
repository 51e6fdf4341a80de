"""`shuffled`: the same tools in a seeded order, another in each trial."""

from toolproof.conditions.trial_spec import TrialSpec


def apply(trial_spec: TrialSpec) -> TrialSpec:
    """Shuffles the tools across servers, and so within each server's own listing too."""
    return trial_spec.then(lambda exposed_tools, dice: dice.sample(exposed_tools, len(exposed_tools)))
