"""A scenario's starting state: built once, copied for each trial."""

import os
import shutil
import stat
import tempfile
from collections import defaultdict
from pathlib import Path

import anyio

from toolproof.environment.commands import run_command
from toolproof.environment.janitor import Janitor
from toolproof.environment.janitor_process import remove_tree
from toolproof.environment.launch import bare_environment
from toolproof.environment.lookup import Variables
from toolproof.suite.model import ScenarioFile
from toolproof.suite.variables import expand


class StartingStates:
    """Scenarios with the same `state` and `build` share one result."""

    def __init__(self, janitor: Janitor) -> None:
        self._janitor = janitor
        self._built: dict[str, Path] = {}
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)

    async def restore(self, state: Path, file: ScenarioFile | None, variables: Variables) -> None:
        """Makes `state` hold the starting state and nothing else. The folder itself stays, for a reused server."""
        source = await self._source(file, variables) if file else None
        await anyio.to_thread.run_sync(_replace_content, state, source)

    async def _source(self, file: ScenarioFile, variables: Variables) -> Path | None:
        scenario = file.scenario
        written = file.root / scenario.state if scenario.state is not None else None
        if not scenario.build:
            return written
        key = repr((file.root, written, scenario.build))
        async with self._locks[key]:
            if key not in self._built:
                work = Path(tempfile.mkdtemp(prefix="build-", dir=self._janitor.root))
                await anyio.to_thread.run_sync(_replace_content, work / "state", written)
                env = bare_environment(work / "home")
                for argv in expand(scenario.build, variables.plus(state=str(work / "state"))):
                    purpose = f"the build command of {scenario.id}"
                    await run_command(purpose, argv, env, work / "state", file.root, self._janitor)
                self._built[key] = work / "state"
        return self._built[key]


def _replace_content(folder: Path, source: Path | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in list(folder.iterdir()):
        remove_tree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    if source is not None:
        _copy_content(source, folder, source.resolve())


def _copy_content(source: Path, folder: Path, root: Path) -> None:
    """The copy is writable even if the suite is not, and no link in it leads back out to the original."""
    for entry in os.scandir(source):
        path, target = Path(entry.path), folder / entry.name
        if entry.is_symlink() and path.resolve().is_relative_to(root):
            target.symlink_to(os.path.relpath(path.resolve(), source.resolve()))
        elif entry.is_dir():
            target.mkdir()
            _copy_content(path, target, path.resolve() if entry.is_symlink() else root)
        else:
            shutil.copyfile(path, target)
            found = entry.stat()
            target.chmod(stat.S_IMODE(found.st_mode) | stat.S_IWUSR)
            os.utime(target, ns=(found.st_atime_ns, found.st_mtime_ns))
