"""Trial ids."""

import hashlib
import re

from toolproof.records.result import TrialKey


def trial_key(scenario: str, agent: str, condition: str, trial: int) -> TrialKey:
    """Returns a trial's key, with an id that is the same in every run, such as `pay-rent-0-3fa1c2d9`."""
    slug = re.sub(r"[^A-Za-z0-9_]+", "-", scenario).strip("-")[:60] or "scenario"
    digest = hashlib.sha256("\0".join((scenario, agent, condition)).encode(errors="replace")).hexdigest()[:8]
    return TrialKey(id=f"{slug}-{trial}-{digest}", scenario=scenario, agent=agent, condition=condition, trial=trial)
