"""Adds a diagnosis to a graded trial. A bug in diagnosis costs the tag, and never the outcome."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from toolproof.diagnosis import TrialData, diagnose
from toolproof.records.folder import StoredRun
from toolproof.records.result import Finding, Review, TrialResult

MOST_PEERS = 5
"""How many passing trials stand in for a missing solution."""


def diagnose_safely(trial: TrialData) -> TrialResult:
    """Returns what `diagnose` does or, if that raises, the same outcome tagged `unexplained`."""
    try:
        return diagnose(trial)
    except Exception as error:
        return undiagnosed(trial.result, f"Diagnosis broke with {type(error).__name__}: {error}")


def undiagnosed(result: TrialResult, why: str = "Diagnosis did not finish.") -> TrialResult:
    """Returns the result without a review. A failure is tagged `unexplained`, since every failure has a tag."""
    fix = "The outcome stands. Read the trace, or diagnose it again with `toolproof regrade`."
    finding = Finding(tag="SEQUENCE", reason="unexplained", evidence=why, weak=True, fix=fix)
    return result.model_copy(update={"diagnosis": finding if result.outcome == "failed" else None, "review": Review()})


class StoredTrials:
    """Reads what diagnosis needs of a run's trials from its folder."""

    def __init__(self, run: StoredRun) -> None:
        self._run = run
        self._references = lru_cache(maxsize=8)(run.folder.references)
        self._passed: dict[tuple[str, str], list[TrialResult]] = defaultdict(list)
        for result in (result for result in run.results if result.outcome == "passed"):
            self._passed[result.scenario, result.agent].append(result)

    def peers(self, result: TrialResult) -> list[TrialResult]:
        """Returns the shortest passing trials of the same agent, for a failure of a scenario without a solution.

        Other agents' are left out, so that adding an agent to a run changes no tag.
        """
        scenario = self._run.manifest.scenarios[result.scenario].definition
        if result.outcome != "failed" or (scenario is not None and scenario.routes):
            return []
        passed = self._passed[result.scenario, result.agent]
        return sorted(passed, key=lambda peer: (peer.calls, peer.id))[:MOST_PEERS]

    def data(self, result: TrialResult) -> TrialData:
        """Returns one trial's data, with `result` in place of the stored one."""
        run, folder = self._run, self._run.folder
        return TrialData(
            run.whole(result),
            run.manifest.scenarios[result.scenario].definition,
            folder.trace(result.id),
            run.manifest.tools_of([*result.servers, *result.decoys]),
            folder.observations(result.id),
            folder.effects(result.id),
            self._references(result.scenario),
            [(run.whole(peer), folder.calls(peer.id)) for peer in self.peers(result)],
        )


def diagnose_against_peers(run: StoredRun) -> StoredRun:
    """Diagnoses again the failures that have passing trials to go by, stores them, and returns the updated run."""
    trials = StoredTrials(run)

    def again(result: TrialResult) -> TrialResult:
        if not trials.peers(result):
            return result
        run.folder.write_result(better := diagnose_safely(trials.data(result)))
        return better

    return replace(run, results=[again(result) for result in run.results])
