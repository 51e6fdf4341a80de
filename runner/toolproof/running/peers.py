"""Diagnoses the failures of a scenario that has no solution against its own passing trials."""

from collections import defaultdict

from toolproof.records.folder import StoredRun
from toolproof.records.result import TrialResult
from toolproof.running.diagnosing import diagnose_safely

MOST_PEERS = 5


def diagnose_against_peers(run: StoredRun) -> StoredRun:
    """Diagnoses those failures again, stores the results, and returns the updated run."""
    folder, manifest = run.folder, run.manifest
    passed: dict[str, list[TrialResult]] = defaultdict(list)
    for result in run.results:
        if result.outcome == "passed" and len(passed[result.scenario]) < MOST_PEERS:
            passed[result.scenario].append(result)

    def again(result: TrialResult) -> TrialResult:
        scenario = manifest.scenarios[result.scenario].definition
        if result.outcome != "failed" or scenario is None or scenario.routes or not passed[result.scenario]:
            return result
        peers = [(run.whole(peer), folder.calls(peer.id)) for peer in passed[result.scenario]]
        tools = manifest.tools_of([*result.servers, *result.decoys])
        events, observed = folder.trace(result.id), folder.observations(result.id)
        better = diagnose_safely(run.whole(result), scenario, events, tools, observed, peers)
        folder.write_result(better)
        return better

    return StoredRun(folder, manifest, [again(result) for result in run.results])
