"""Collects the sequences of calls that there are to replay in a run."""

import json
from dataclasses import dataclass, field

from toolproof.records.folder import StoredRun
from toolproof.records.result import TrialResult
from toolproof.records.secrets import REDACTED
from toolproof.records.trace import Call, operations
from toolproof.suite.model import Suite
from toolproof_verifiers.state.volatile import templatize


@dataclass(frozen=True)
class RecordedCalls:
    """The calls that reached a server in one passing trial."""

    result: TrialResult
    calls: list[Call]
    trials: list[str] = field(default_factory=list)
    """The ids of all the trials that made these very calls."""


def recordings_of(run: StoredRun, suite: Suite) -> tuple[list[RecordedCalls], dict[str, str]]:
    """Returns each distinct sequence once, and why each other scenario or trial is left out."""
    recordings: dict[str, RecordedCalls] = {}
    passed = [result for result in run.results if result.outcome == "passed"]
    reasons = {name: _why_not(name, run, suite) for name in dict.fromkeys(result.scenario for result in passed)}
    left_out = {name: reason for name, reason in reasons.items() if reason}
    for result in (result for result in passed if result.scenario not in left_out):
        # Calls made side by side took effect in the order they ended.
        made = operations(run.folder.calls(result.id))
        calls = sorted((call for call in made if call.real), key=lambda call: call.ended)
        sent = json.dumps(
            templatize([[call.tool_id, call.forwarded] for call in calls], result.variables), sort_keys=True
        )
        if REDACTED in sent:
            left_out[result.id] = "its calls held a secret, which was not stored"
        else:
            recordings.setdefault(f"{result.scenario}\0{sent}", RecordedCalls(result, calls)).trials.append(result.id)
    return list(recordings.values()), left_out


def _why_not(name: str, run: StoredRun, suite: Suite) -> str | None:
    file = suite.scenarios.get(name)
    if file is None:
        return "the suite no longer has this scenario"
    if file.digest() != run.manifest.scenarios[name].hash:
        return "the scenario or its files have changed since the run"
    for each in (*file.scenario.servers, *file.scenario.decoys):
        server = suite.config.servers[each]
        if server.mode == "shared" and server.allow_writes:
            return f"what is written to '{each}' is never undone, so there is no fresh state"
    return None
