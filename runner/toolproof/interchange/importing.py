"""Diagnoses imported trials and writes them as a run folder."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from toolproof.errors import InputError
from toolproof.interchange.files import atomic_folder
from toolproof.records.effects import Effects
from toolproof.records.folder import RunFolder, StoredRun
from toolproof.records.manifest import AgentInfo, Manifest, ScenarioInfo, ServerInfo
from toolproof.records.reference import ReferenceTrace
from toolproof.records.result import Observed, Outcome, TrialKey, TrialResult
from toolproof.records.trace import Event, Tool
from toolproof.running.diagnosing import StoredTrials, diagnose_safely
from toolproof.suite.scenario import Scenario
from toolproof.text import quoted

AGENT = "imported"
"""The agent's name where the source gives none."""


@dataclass(frozen=True)
class Imported:
    """One trial as it was read from its source, before diagnosis."""

    where: str
    """Its place in the source, for errors."""
    result: TrialResult
    events: Sequence[Event] | None = None
    """None when the source has no trace, so that nothing can be diagnosed."""
    tools: Sequence[Tool] = ()
    scenario: Scenario | None = None
    observed: Sequence[Observed] = ()
    agent: AgentInfo = field(default_factory=lambda: AgentInfo(kind="imported"))
    effects: Effects | None = None
    references: Sequence[ReferenceTrace] = ()


def outcome_of(reward: float, where: str) -> Outcome:
    """Converts a reward of 1 or 0 to an outcome, and refuses any other reward."""
    if abs(reward - 1) <= 1e-6:
        return "passed"
    if reward == 0:
        return "failed"
    raise InputError(f"{where}: the reward is {reward:g}. Make it 1 for a pass or 0 for a failure")


def write_run(trials: Sequence[Imported], kind: str, source: Path, out: Path) -> list[TrialResult]:
    """Diagnoses the trials and writes them to the new run folder `out`. On an error nothing is written."""
    if not trials:
        raise InputError(f"{source} holds no trials")
    _refuse_duplicates(trials)
    manifest = _manifest(trials, kind, source)
    with atomic_folder(out) as draft:
        folder = RunFolder(draft)
        for trial in trials:
            _store(trial, folder)
        stored = StoredTrials(StoredRun(folder, manifest, [trial.result for trial in trials]))
        results = [t.result if t.events is None else diagnose_safely(stored.data(t.result)) for t in trials]
        for result in results:
            folder.write_result(result)
        folder.write_failures(results)
        folder.write_manifest(manifest)
    return results


def _store(trial: Imported, folder: RunFolder) -> None:
    """Writes all of a trial but its result."""
    result = trial.result
    folder.begin(result.id)
    for event in trial.events or ():
        folder.append(result.id, event)
    if trial.observed:
        folder.write_observations(result.id, list(trial.observed))
    if trial.effects:
        folder.write_effects(result.id, trial.effects)
    if trial.references:
        folder.write_references(result.scenario, list(trial.references))


def _refuse_duplicates(trials: Sequence[Imported]) -> None:
    first: dict[str, Imported] = {}
    for trial in trials:
        if (other := first.setdefault(trial.result.id, trial)) is not trial:
            which = f"trial {trial.result.trial} of task {quoted(trial.result.scenario)}"
            raise InputError(f"{trial.where}: {which} is also at {other.where}. Remove one, or renumber it")


def _manifest(trials: Sequence[Imported], kind: str, source: Path) -> Manifest:
    results = [trial.result for trial in trials]
    servers: dict[str, dict[str, Tool]] = defaultdict(dict)
    for tool in (tool for trial in trials for tool in trial.tools):
        servers[tool.server].setdefault(tool.name, tool)
    scenarios = dict.fromkeys(result.scenario for result in results)
    scenarios |= {trial.result.scenario: trial.scenario for trial in trials if trial.scenario}
    return Manifest(
        toolproof=version("toolproof"),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        suite=source.resolve().stem,
        imported_from=kind,
        trials=max(Counter((result.scenario, result.agent, result.condition) for result in results).values()),
        conditions=list(dict.fromkeys(result.condition for result in results)),
        agents={trial.result.agent: trial.agent for trial in trials},
        servers={name: ServerInfo(tools=list(tools.values())) for name, tools in servers.items()},
        scenarios={
            name: ScenarioInfo(hash=_digest(name, found), definition=found) for name, found in scenarios.items()
        },
        planned=[TrialKey(**result.model_dump(include=set(TrialKey.model_fields))) for result in results],
    )


def _digest(name: str, scenario: Scenario | None) -> str:
    """Hashes a task the same way in every import, so that two imports can be compared."""
    content = scenario.model_dump(exclude_unset=True) if scenario else name
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]
