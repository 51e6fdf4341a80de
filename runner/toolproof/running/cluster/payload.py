"""All that a worker needs to rebuild a plan on its own disk."""

import io
import re
import tarfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel

import toolproof_scenarios
from toolproof import limits
from toolproof.agents.scripted import ScriptAgent
from toolproof.errors import InputError
from toolproof.running.plan import RunPlan, RunRequest, make_plan
from toolproof.suite.loading import SUITE_FILE
from toolproof.suite.model import Suite
from toolproof.suite.variables import map_text

ModelT = TypeVar("ModelT", bound=BaseModel)
_LEFT_BEHIND = {"runs", ".venv", "venv", "node_modules", ".git", ".env"}
"""At the top of a suite's folder."""


@dataclass(frozen=True)
class Payload:
    """A suite, its files and a request, packed for workers. It is never stored, as `environment` holds secrets."""

    toolproof: str
    suite: Suite
    request: RunRequest
    scripts: Mapping[str, str]
    environment: Mapping[str, str]
    """The variables that the suite and its agents use, as the driver sees them."""
    places: list[Path]
    """The files and folders in `archive`, each under its position in this list."""
    archive: bytes

    @classmethod
    def of(cls, plan: RunPlan, out: Path) -> Self:
        """Packs the suite's folders, its servers' `data` and any scripts, but never the run folder."""
        suite = plan.suite
        scripts = {name: a.info.settings["file"] for name, a in plan.agents.items() if a.info.kind == "script"}
        wanted = {suite.root, *(file.root for file in suite.scenarios.values()), *map(Path, scripts.values())}
        wanted |= {
            (file.root / file.scenario.state).resolve() for file in suite.scenarios.values() if file.scenario.state
        }
        wanted |= {Path(path) for server in suite.config.servers.values() for path in server.data}
        built_in = Path(toolproof_scenarios.__file__).parent
        wanted = {built_in if path.is_relative_to(built_in) else path for path in wanted if path.exists()}
        places = sorted(path for path in wanted if not any(other in path.parents for other in wanted))
        environment = dict(plan.variables.seen)
        return cls(
            version("toolproof"), suite, plan.request, scripts, environment, places, _pack(places, out.resolve())
        )

    def unpack(self, folder: Path) -> RunPlan:
        """Extracts the files into `folder`, and returns the plan with its paths moved there.

        The plan has no `compose`, since the driver runs the backing services.
        """
        with tarfile.open(fileobj=io.BytesIO(self.archive)) as archive:
            archive.extractall(folder, filter="data")
        homes = {str(place): str(folder / str(index) / place.name) for index, place in enumerate(self.places)}
        pattern = re.compile(f"(?:{'|'.join(map(re.escape, homes))})(?![^/\\s])")

        def moved(text: Any) -> str:
            return pattern.sub(lambda found: homes[found[0]], str(text))

        def with_paths_moved(model: ModelT, **keys: Any) -> ModelT:
            return model.model_validate(map_text(model.model_dump(exclude_unset=True) | keys, moved))

        scenarios = {
            name: replace(
                file,
                scenario=with_paths_moved(file.scenario, state=state and str((file.root / state).resolve())),
                path=Path(moved(file.path)),
                root=Path(moved(file.root)),
            )
            for name, file in self.suite.scenarios.items()
            for state in [file.scenario.state]
        }
        config = with_paths_moved(self.suite.config, compose=None)
        suite = Suite(self.suite.name, Path(moved(self.suite.root)), config, scenarios)
        return make_plan(
            suite, self.request, {name: ScriptAgent(Path(moved(path))) for name, path in self.scripts.items()}
        )


def _pack(places: list[Path], out: Path) -> bytes:
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w", dereference=True) as archive:
        for index, place in enumerate(places):
            is_suite = (place / SUITE_FILE).is_file()

            def keep(entry: tarfile.TarInfo, place: Path = place, is_suite: bool = is_suite) -> tarfile.TarInfo | None:
                inner = Path(entry.name).parts[2:]
                if place.joinpath(*inner) == out or (is_suite and inner[:1] and inner[0] in _LEFT_BEHIND):
                    return None
                if data.tell() + entry.size > limits.PAYLOAD_BYTES:
                    limit = f"the limit of {limits.PAYLOAD_BYTES // limits.MIB} MiB"
                    raise InputError(f"{place} is larger than {limit} for a suite that is sent to a cluster")
                return entry

            archive.add(place, f"{index}/{place.name}", filter=keep)
    return data.getvalue()
