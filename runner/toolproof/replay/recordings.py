"""Collects the sequences of calls that there are to replay in a run."""

import json
from dataclasses import dataclass, field
from itertools import chain

from toolproof.environment.restoration import Restoration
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
    stored = {each.id: operations(run.folder.calls(each.id)) for each in passed if each.scenario not in left_out}
    servers, restoration = suite.config.servers, Restoration()
    # A trace that was left then says nothing of a server that no longer works in the state folder.
    in_state = {name: server for name, server in servers.items() if server.works_on_state or server.cwd is None}
    restoration.see(in_state, chain(*stored.values()))
    for result in (result for result in passed if result.id in stored):
        made = stored[result.id]
        # Calls made side by side took effect in the order they ended.
        calls = sorted((call for call in made if call.real), key=lambda call: call.ended)
        sent = json.dumps(
            templatize([[call.tool_id, call.forwarded] for call in calls], result.variables), sort_keys=True
        )
        if lasting := restoration.why_not_again(servers, calls):
            left_out[result.scenario] = f"{lasting}, so there is no fresh state"
        elif REDACTED in sent:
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
    return None
