"""Judges and diagnoses a stored run again, from stored data alone."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from toolproof.diagnosis import TrialData
from toolproof.records.folder import StoredRun, read_run
from toolproof.records.locking import locked
from toolproof.records.result import Observed, TrialResult
from toolproof.records.secrets import REDACTED
from toolproof.records.trace import Call
from toolproof.running.diagnosing import StoredTrials, diagnose_against_peers, diagnose_safely
from toolproof.running.evidence import Evidence
from toolproof.running.grading import grade
from toolproof.running.regrade_suite import SuiteUpdate, update_from_suite
from toolproof.suite.model import Suite


@dataclass(frozen=True)
class Regrade:
    """What a regrade changed, and what it had to leave as it was."""

    trials: int
    changed: list[tuple[TrialResult, TrialResult]]
    """Before and after, for each trial with another outcome, tag, reason or blamed call."""
    mended: list[str] = field(default_factory=list)
    """The scenarios of which something was taken from today's suite."""
    kept: dict[str, str] = field(default_factory=dict)
    """Why a scenario's checks, or a trial's verdict, stay as they were."""


def regrade(path: Path, suite: Suite | None = None) -> Regrade:
    """Grades a stored run again, with today's checks from `suite` if one is given.

    Everything is read and graded before anything is written, and each file is replaced whole.
    """
    read_run(path)
    with locked(path):
        run = read_run(path)
        update = update_from_suite(run, suite) if suite else SuiteUpdate(run.manifest)
        kept = dict(update.kept)
        trials = StoredTrials(StoredRun(run.folder, update.manifest, run.results))
        if run.manifest.imported_from:
            results = [_diagnosed(trials.data(each)) for each in run.results]
        else:
            results = [_graded(trials.data(each), update.observed.get(each.id), kept) for each in run.results]
        update.store(run)
        for old, new in zip(run.results, results, strict=True):
            if new != old:
                run.folder.write_result(new)
        done = StoredRun(run.folder, update.manifest, results)
        done = done if run.manifest.imported_from else diagnose_against_peers(done)
        run.folder.write_failures(done.results)
        if (path / "report.html").exists():
            from toolproof.reports.html import write_html

            write_html(done)
    changed = [(old, new) for old, new in zip(run.results, done.results, strict=True) if gist(old) != gist(new)]
    return Regrade(len(results), changed, update.scenarios, kept)


def gist(result: TrialResult) -> dict[str, object]:
    """Returns the fields of a result that count as a change: outcome, tag, reason and blamed call."""
    found = result.diagnosis.model_dump() if result.diagnosis else {}
    return {"outcome": result.outcome, **{key: found.get(key) for key in ("tag", "reason", "call")}}


def _graded(trial: TrialData, updated: list[Observed] | None, kept: dict[str, str]) -> TrialResult:
    result, scenario, observed, events = trial.result, trial.scenario, updated or trial.observed, trial.events
    if result.outcome == "error" or scenario is None:
        return result
    if not observed or sum(isinstance(event, Call) for event in events) < result.calls:
        kept[result.id] = "its observations or some of its trace are missing"
        return result
    if any(REDACTED in text for text in (result.answer, *(seen.model_dump_json() for seen in observed))):
        kept[result.id] = "a secret was struck out of its answer, its checks or what they saw"
        return diagnose_safely(replace(trial, passing=()))
    graded = grade(Evidence(result, events, scenario), observed, trial.effects)
    if graded.error is not None and graded.error.source == "verifier":
        kept[result.id] = f"a check can't be judged: {graded.error.message}"
        return result
    return diagnose_safely(replace(trial, result=graded, observed=observed, passing=()))


def _diagnosed(trial: TrialData) -> TrialResult:
    """Diagnoses an imported trial again. It keeps the outcome that its source gave it."""
    return trial.result if not trial.events and trial.result.diagnosis is None else diagnose_safely(trial)
