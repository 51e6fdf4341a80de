"""Trial ids."""

import hashlib
import re

from toolproof.records.result import TrialKey


def trial_key(scenario: str, agent: str, condition: str, trial: int) -> TrialKey:
    """Returns a trial's key, with an id that is the same in every run, such as `pay-rent-0-3fa1c2d9`."""
    name = f"{_slug(scenario)}-{trial}-{_digest(scenario, agent, condition)}"
    return TrialKey(id=name, scenario=scenario, agent=agent, condition=condition, trial=trial)


def file_name(scenario: str) -> str:
    """Returns a name for a scenario's own file, such as `pay-rent-9b1e77c0`."""
    return f"{_slug(scenario)}-{_digest(scenario)}"


def _slug(scenario: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "-", scenario).strip("-")[:60] or "scenario"


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:8]
