"""Updates a stored run's expectations and solutions from today's scenario files, where its observations suffice."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from toolproof.errors import InputError
from toolproof.records.folder import StoredRun, write_atomically
from toolproof.records.manifest import Manifest, ScenarioInfo
from toolproof.records.result import Observed, TrialResult
from toolproof.suite.families import with_members
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.scenario import Scenario
from toolproof.suite.variables import expand
from toolproof_verifiers import Check, describe
from toolproof_verifiers.observing import TRAJECTORY_SOURCES
from toolproof_verifiers.validation import COMPARISONS

_EXPECTATION = {*COMPARISONS, "select", "threshold", "name", "severe", "changes"}
_UNSEEN_BY_AGENTS = {"checks", "solution", "solutions", "labels", "human_minutes", "family", "hazards", "requires"}


@dataclass(frozen=True)
class SuiteUpdate:
    """The manifest and observations that are to replace the stored ones."""

    manifest: Manifest
    observed: dict[str, list[Observed]] = field(default_factory=dict)
    """By trial."""
    scenarios: list[str] = field(default_factory=list)
    kept: dict[str, str] = field(default_factory=dict)
    """Why a scenario, or its checks, could not be taken."""

    def store(self, run: StoredRun) -> None:
        """Writes the update, and keeps the run's first files beside it as `*.original.json`."""
        if self.manifest != run.manifest:
            _keep_original(run.folder.path / "manifest.json")
        for trial, observed in self.observed.items():
            _keep_original(run.folder.trial_path(trial) / "observations.json")
            run.folder.write_observations(trial, observed)
        if self.manifest != run.manifest:
            run.folder.write_manifest(self.manifest)


def update_from_suite(run: StoredRun, suite: Suite) -> SuiteUpdate:
    """Works out what can be taken from today's suite. A scenario's checks are taken together or not at all."""
    if run.manifest.imported_from:
        raise InputError(f"this run was imported from {run.manifest.imported_from}, so no suite fits it. Drop --suite")
    suite = with_members(suite, run.manifest.scenarios)
    first = _as_first_written(run.folder.path / "manifest.json", Manifest)
    update, infos = SuiteUpdate(run.manifest), dict(run.manifest.scenarios)
    for name, info in run.manifest.scenarios.items():
        file, then = suite.scenarios.get(name), first.scenarios[name].definition
        if file is None or then is None or info.definition is None:
            update.kept[name] = "the suite has no such scenario"
        elif file.digest() == info.hash:
            continue
        elif why := _other_experiment(file, then, first.scenarios[name].hash):
            update.kept[name] = f"{why}, so nothing is taken from it. Run it again"
        else:
            scenario = file.scenario
            try:
                update.observed.update(_observed(run, file, then) if scenario.checks != info.definition.checks else {})
            except InputError as error:
                update.kept[name] = f"{error}, so the stored checks stay. Run it again"
                scenario = scenario.model_copy(update={"checks": info.definition.checks})
            if scenario != info.definition:
                infos[name] = ScenarioInfo(hash=replace(file, scenario=scenario).digest(), definition=scenario)
                update.scenarios.append(name)
    return replace(update, manifest=run.manifest.model_copy(update={"scenarios": infos}))


def _other_experiment(file: ScenarioFile, then: Scenario, digest: str) -> str | None:
    old, new = (each.model_dump(exclude=_UNSEEN_BY_AGENTS) for each in (then, file.scenario))
    if keys := [key for key in old if old[key] != new[key]]:
        return f"it differs in {', '.join(keys)}"
    return "its starting files or scripts have changed" if replace(file, scenario=then).digest() != digest else None


def _observed(run: StoredRun, file: ScenarioFile, then: Scenario) -> dict[str, list[Observed]]:
    places = [_place_of(check, then) for check in file.scenario.checks]
    found = {}
    for result in (each for each in run.results if each.scenario == then.id and each.outcome != "error"):
        stored = _as_first_written(run.folder.trial_path(result.id) / "observations.json", list[Observed])
        updated = [
            stored[then.checks.index(check)]
            if check in then.checks
            else _with_expectation(check, None if at is None else stored[at], result, file.root)
            for check, at in zip(file.scenario.checks, places, strict=True)
        ]
        # Those after the scenario's own are a condition's.
        found[result.id] = updated + stored[len(then.checks) :]
    return found


def _place_of(check: Check, then: Scenario) -> int | None:
    """Returns the index of the stored check that observed what this one needs, or None if it needs nothing."""
    if check.source in TRAJECTORY_SOURCES:
        return None
    for at, old in enumerate(then.checks):
        same = _split(old)[0] == _split(check)[0] and (old.unchanged or not check.unchanged)
        # A bare `exists` reads no content, and `within` stops looking at what it expects.
        partial = (old.asks_only_existence and not check.asks_only_existence) or (
            old.within and (old.comparisons, old.select) != (check.comparisons, check.select)
        )
        if same and not partial:
            return at
    raise InputError(f"the run did not observe what the check '{describe(check)}' needs")


def _split(check: Check) -> tuple[dict[str, Any], dict[str, Any]]:
    """Splits a check's keys into those that say what is observed and those that say what is expected."""
    keys = check.model_dump(exclude_unset=True)
    expected = {key: value for key, value in keys.items() if key in _EXPECTATION or (key, value) == ("unchanged", True)}
    return {key: value for key, value in keys.items() if key not in expected}, expected


def _with_expectation(check: Check, seen: Observed | None, result: TrialResult, root: Path) -> Observed:
    source, expected = _split(check)
    try:
        keys = expand(expected if seen else source | expected, {"suite": str(root), **result.variables}.get)
    except InputError:
        raise InputError(f"the check '{describe(check)}' uses a variable whose value was not stored") from None
    if seen is None:
        return Observed(check=Check.model_validate(keys))
    return seen.model_copy(update={"check": Check.model_validate(_split(seen.check)[0] | keys)})


def _original(path: Path) -> Path:
    return path.with_suffix(".original.json")


def _keep_original(path: Path) -> None:
    if not _original(path).exists():
        write_atomically(_original(path), path.read_text(encoding="utf-8"))


def _as_first_written(path: Path, shape: Any) -> Any:
    path = _original(path) if _original(path).exists() else path
    try:
        return TypeAdapter(shape).validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise InputError(f"{path} is missing or damaged") from None
