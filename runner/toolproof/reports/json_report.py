"""A run as JSON."""

import json
from typing import Any

from toolproof.records.folder import StoredRun
from toolproof.records.result import TrialResult
from toolproof.stats import Analysis
from toolproof.stats.gates import GateResult

FORMAT = 1
_ABOUT = {"toolproof", "created", "suite", "suite_version", "imported_from", "seed", "gates"}
_TRIAL = {
    *("id", "scenario", "agent", "condition", "trial", "outcome", "claim", "claim_tag", "stop", "calls"),
    *("faults_fired", "faults_unfired", "diagnosis", "error", "usage", "seconds"),
}


def render_json(run: StoredRun, analysis: Analysis, gate: GateResult) -> str:
    """Returns the run's report as JSON.

    The text is ASCII, so that no control character is left raw. Numbers are not rounded.
    """
    report = {
        "format": FORMAT,
        "run": run.manifest.model_dump(include=_ABOUT),
        "simulated": any(info.simulated for info in run.manifest.agents.values()),
        "gate": gate.model_dump(),
        **analysis.model_dump(),
        "trials": [_trial(result) for result in run.results],
    }
    return json.dumps(report, indent=2) + "\n"


def _trial(result: TrialResult) -> dict[str, Any]:
    return {**result.model_dump(include=_TRIAL), "severe": result.severe, "flags": result.review.flags}
