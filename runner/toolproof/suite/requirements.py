"""`requires:`: skips the scenarios that need a program which this machine lacks."""

import shutil
from dataclasses import replace

from toolproof.errors import InputError
from toolproof.suite.model import Suite
from toolproof.suite.scenario import Scenario
from toolproof_verifiers.values import listed


def runnable(suite: Suite) -> Suite:
    """Returns the suite with the scenarios whose `requires` is not met moved to `skipped`."""
    skipped = {name: why for name, file in suite.scenarios.items() if (why := unmet(file.scenario))}
    if skipped and len(skipped) == len(suite.scenarios):
        raise InputError("\n".join(f"{name} can't be run: {why}" for name, why in skipped.items()))
    kept = {name: file for name, file in suite.scenarios.items() if name not in skipped}
    return replace(suite, scenarios=kept, skipped={**suite.skipped, **skipped})


def unmet(scenario: Scenario) -> str | None:
    """Returns which of the programs that a scenario requires are missing here, as a reason to skip it."""
    missing = [" or ".join(names) for names in map(listed, scenario.requires) if not any(map(shutil.which, names))]
    return f"it needs {', and '.join(missing)} on PATH" if missing else None
