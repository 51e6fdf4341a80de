"""A scenario's starting state: built once, copied for each trial."""

import os
import shutil
import stat
import tempfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import anyio

from toolproof.environment.commands import run_command
from toolproof.environment.environment import EnvironmentSpec
from toolproof.environment.janitor import Janitor
from toolproof.environment.janitor_process import remove_tree
from toolproof.environment.process_spec import bare_environment
from toolproof.environment.variables import Variables
from toolproof.errors import InputError
from toolproof.suite.model import ScenarioFile
from toolproof.suite.variables import expand


class StartingStates:
    """Builds starting states and copies them. Scenarios with the same `state` and `build` share one build."""

    def __init__(self, janitor: Janitor) -> None:
        self._janitor = janitor
        self._built: dict[str, Path] = {}
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)

    async def restore(self, state: Path, spec: EnvironmentSpec, variables: Variables) -> None:
        """Makes `state` hold the starting state and nothing else. The folder itself stays, for a reused server."""
        source = await self._source(spec.file, variables) if spec.file else None
        data = [Path(path) for server in spec.servers.values() for path in server.data]
        await anyio.to_thread.run_sync(_replace_content, state, source, data)

    async def _source(self, file: ScenarioFile, variables: Variables) -> Path | None:
        scenario = file.scenario
        written = file.root / scenario.state if scenario.state is not None else None
        if not (scenario.build or file.files):
            return written
        key = repr((file.root, written, scenario.build, scenario.id if file.files else None))
        async with self._locks[key]:
            if key not in self._built:
                work = Path(tempfile.mkdtemp(prefix="build-", dir=self._janitor.root))
                await anyio.to_thread.run_sync(_replace_content, work / "state", written)
                await anyio.to_thread.run_sync(_write_files, work / "state", file.files)
                env = bare_environment(work / "home")
                for argv in expand(scenario.build, variables.plus(state=str(work / "state"))):
                    purpose = f"the build command of {scenario.id}"
                    await run_command(purpose, argv, env, work / "state", file.root, self._janitor)
                self._built[key] = work / "state"
        return self._built[key]


def _replace_content(folder: Path, source: Path | None, data: Sequence[Path] = ()) -> None:
    """Empties a folder, then copies in `source` and the servers' `data`. On a clash of names, `source` wins."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in list(folder.iterdir()):
        remove_tree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    if source is not None:
        for path in source.iterdir():
            _copy(path, folder / path.name, source.resolve())
    for path in data:
        if path.exists() and not (folder / path.name).exists():
            for part in filter(Path.exists, (path, Path(f"{path}-wal"), Path(f"{path}.wal"))):
                _copy(part.resolve(), folder / part.name, part.resolve())


def _write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _git_folder_of(link: Path) -> Path:
    """Returns where a `.git` file points, or `/` for an absolute path, which leads out of any copy."""
    named = link.read_text(encoding="utf-8", errors="replace").removeprefix("gitdir:").strip()
    return Path(os.sep) if named.startswith(os.sep) else (link.parent / named).resolve()


def _copy(path: Path, target: Path, root: Path) -> None:
    """Copies a file or folder, so that the copy is writable and no link in it leads back to the original."""
    if path.is_symlink() and path.resolve().is_relative_to(root):
        target.symlink_to(os.path.relpath(path.resolve(), path.parent.resolve()))
    elif path.is_dir():
        target.mkdir()
        for inner in path.iterdir():
            _copy(inner, target / inner.name, path.resolve() if path.is_symlink() else root)
    elif path.is_file():
        if path.name == ".git" and not _git_folder_of(path).is_relative_to(root):
            raise InputError(f"{path.parent} is a linked git work tree: its copy would write to the original. Clone it")
        shutil.copyfile(path, target)
        found = path.stat()
        target.chmod(stat.S_IMODE(found.st_mode) | stat.S_IWUSR)
        os.utime(target, ns=(found.st_atime_ns, found.st_mtime_ns))
