"""`tool-search`: the agent starts with a search tool, and loads the rest on demand."""

from dataclasses import replace

from toolproof.conditions.trial_spec import TrialSpec
from toolproof.errors import InputError
from toolproof.gateway.search import SERVER


def apply(trial_spec: TrialSpec) -> TrialSpec:
    """Keeps every server's tools out of sight until a search finds them."""
    if SERVER in trial_spec.servers:
        raise InputError(f"the condition tool-search needs the name '{SERVER}' for itself. Rename that server")
    return replace(trial_spec, searched=True)
