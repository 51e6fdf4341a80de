"""The run folder: the only store there is.

    manifest.json   failures.jsonl   run.log   report.html
    references/     SCENARIO.json, for each scenario with a solution and a failed trial
    trials/ID/      trace.jsonl   observations.json   effects.json   SERVER.stderr   result.json

A trial is finished exactly when its `result.json` exists, which is written last and atomically.
"""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from toolproof.errors import InputError, suggest
from toolproof.records.effects import Effects
from toolproof.records.ids import file_name
from toolproof.records.manifest import FORMAT, Manifest
from toolproof.records.outline import Outline, Outliner
from toolproof.records.reference import ReferenceTrace
from toolproof.records.result import Observed, TrialResult
from toolproof.records.secrets import Secrets
from toolproof.records.trace import Call, Event, calls_in

T = TypeVar("T")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def write_atomically(path: Path, text: str) -> None:
    """Replaces a file in one step, so that readers see either the old content or all of the new."""
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("w", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


class RunFolder:
    """Reads and writes one run folder. All that it writes has passed through `secrets`."""

    def __init__(self, path: Path, secrets: Secrets | None = None) -> None:
        self.path = path
        self.secrets = secrets or Secrets()

    def trial_path(self, trial: str) -> Path:
        """Returns the folder of one trial."""
        if Path(trial).name != trial or trial == "..":
            raise InputError(f"{self.path}: '{trial}' is no trial id")
        return self.path / "trials" / trial

    def manifest(self) -> Manifest:
        """Reads the manifest. Raises `InputError` if this is no run folder, or one of a later format."""
        path = self.path / "manifest.json"
        if not path.is_file():
            raise InputError(f"{self.path} is no run folder: it has no manifest.json")
        found = self._read(path, dict[str, Any]).get("format")
        if found != FORMAT:
            raise InputError(f"{path} has format {found}, and this toolproof reads format {FORMAT}. Upgrade toolproof")
        return self._read(path, Manifest)

    def result(self, trial: str) -> TrialResult | None:
        """Reads a trial's result, or returns None if it has not finished."""
        path = self.trial_path(trial) / "result.json"
        return self._read(path, TrialResult) if path.is_file() else None

    def results(self, manifest: Manifest) -> Iterator[TrialResult]:
        """Reads the results of the finished trials, in the planned order."""
        return (result for key in manifest.planned if (result := self.result(key.id)) is not None)

    def trace(self, trial: str) -> list[Event]:
        """Reads a trial's events in the order they ended, without a last line that a crash cut short."""
        path = self.trial_path(trial) / "trace.jsonl"
        lines = path.read_bytes().split(b"\n")[:-1] if path.is_file() else []
        return [self._parse(path, line, Event) for line in lines]

    def calls(self, trial: str) -> list[Call]:
        """Reads the agent's calls in the order they were made."""
        return calls_in(self.trace(trial))

    def observations(self, trial: str) -> list[Observed]:
        """Reads what each check saw. An imported trial has no observations."""
        path = self.trial_path(trial) / "observations.json"
        return self._read(path, list[Observed]) if path.is_file() else []

    def effects(self, trial: str) -> Effects | None:
        """Returns what the trial's calls changed, or None if that was not stored."""
        path = self.trial_path(trial) / "effects.json"
        return self._read(path, Effects) if path.is_file() else None

    def references_path(self, scenario: str) -> Path:
        """Returns the file of a scenario's reference traces."""
        return self.path / "references" / f"{file_name(scenario)}.json"

    def references(self, scenario: str) -> list[ReferenceTrace]:
        """Reads what a scenario's solutions did when they were played, if they were."""
        path = self.references_path(scenario)
        return self._read(path, list[ReferenceTrace]) if path.is_file() else []

    def write_references(self, scenario: str, references: list[ReferenceTrace]) -> None:
        """Stores a scenario's reference traces."""
        self.references_path(scenario).parent.mkdir(exist_ok=True)
        write_atomically(self.references_path(scenario), self._json(references))

    def write_manifest(self, manifest: Manifest) -> None:
        """Stores the manifest, creating the folder if need be."""
        self.path.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path / "manifest.json", self._json(manifest, indent=1))

    def begin(self, trial: str) -> None:
        """Gives the trial an empty folder, dropping what an unfinished attempt left."""
        shutil.rmtree(self.trial_path(trial), ignore_errors=True)
        self.trial_path(trial).mkdir(parents=True)

    def append(self, trial: str, event: Event) -> None:
        """Adds one event to the trace."""
        with (self.trial_path(trial) / "trace.jsonl").open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(self._json(event))

    def write_observations(self, trial: str, observations: list[Observed]) -> None:
        """Stores what the checks saw."""
        write_atomically(self.trial_path(trial) / "observations.json", self._json(observations))

    def write_effects(self, trial: str, effects: Effects) -> None:
        """Stores what the trial's calls changed."""
        write_atomically(self.trial_path(trial) / "effects.json", self._json(effects))

    def write_stderr(self, trial: str, program: str, text: str) -> None:
        """Stores what a server or an agent's program wrote to stderr."""
        write_atomically(self.trial_path(trial) / f"{program}.stderr", self.secrets.redact(text))

    def write_result(self, result: TrialResult) -> None:
        """Stores the result, which marks the trial as finished."""
        assert not isinstance(result, Outline)
        write_atomically(self.trial_path(result.id) / "result.json", self._json(result, indent=1))

    def write_failures(self, results: Iterable[TrialResult]) -> None:
        """Rewrites `failures.jsonl`: a line for each failed trial, with its tag."""
        lines = (
            {
                **result.model_dump(include={"id", "scenario", "agent", "condition", "trial", "claim"}),
                **(result.diagnosis.model_dump() if result.diagnosis else {"tag": None}),
            }
            for result in results
            if result.outcome == "failed"
        )
        write_atomically(self.path / "failures.jsonl", "".join(map(self._json, lines)))

    def _json(self, data: Any, indent: int | None = None) -> str:
        def plain(item: Any) -> Any:
            return item.model_dump() if isinstance(item, BaseModel) else item

        data = [plain(item) for item in data] if isinstance(data, list) else plain(data)
        return json.dumps(self.secrets.redact(data), indent=indent, ensure_ascii=False, default=str) + "\n"

    def _read(self, path: Path, shape: type[T]) -> T:
        found: T = self._parse(path, path.read_bytes(), shape)
        return found

    def _parse(self, path: Path, data: bytes, shape: Any) -> Any:
        try:
            return _adapter(shape).validate_python(json.loads(data))
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{path} is damaged: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        except ValueError as error:
            raise InputError(f"{path} is damaged: {error}") from None


@dataclass(frozen=True)
class StoredRun:
    """A stored run: its manifest and finished trials in memory, their traces on disk."""

    folder: RunFolder
    manifest: Manifest
    results: list[TrialResult]
    """Each is an `Outline` if the run came from `read_outlines`."""

    def whole(self, result: TrialResult) -> TrialResult:
        """Returns the full result for one of `results`, reading it from disk if it is an outline."""
        return (self.folder.result(result.id) if isinstance(result, Outline) else None) or result

    def find(self, trial: str) -> TrialResult:
        """Returns the trial with this id, or the only one whose id begins with it."""
        exact = [result for result in self.results if result.id == trial]
        found = exact or [result for result in self.results if f"{result.id}-".startswith(f"{trial}-")]
        found = found or [result for result in self.results if result.id.startswith(trial)]
        if len(found) == 1:
            return found[0]
        if found:
            raise InputError(f"'{trial}' begins {len(found)} trial ids, such as {found[0].id} and {found[1].id}")
        raise InputError(f"no finished trial '{trial}'. {suggest(trial, (result.id for result in self.results))}")


def read_run(path: str | Path) -> StoredRun:
    """Opens a run folder, finished or not."""
    folder = RunFolder(Path(path))
    manifest = folder.manifest()
    return StoredRun(folder, manifest, list(folder.results(manifest)))


def read_outlines(path: Path, secrets: Secrets | None = None) -> StoredRun:
    """Opens a run folder with each result as an `Outline`, which takes little memory."""
    folder = RunFolder(path, secrets)
    manifest = folder.manifest()
    return StoredRun(folder, manifest, list(map(Outliner(), folder.results(manifest))))
