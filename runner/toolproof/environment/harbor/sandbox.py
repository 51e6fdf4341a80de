"""One trial's container, from its creation until it is healthy, and its certain removal."""

import tarfile
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import anyio
import docker
from anyio.to_thread import run_sync

from toolproof.environment.container import LABEL, named_container
from toolproof.environment.harbor.images import Images
from toolproof.environment.harbor.programs import Programs
from toolproof.environment.harbor.project import KEEP_RUNNING
from toolproof.environment.harbor.services import run_services
from toolproof.environment.janitor import Janitor
from toolproof.environment.variables import Variables
from toolproof.errors import Breakdown
from toolproof.suite.harbor.config import COMPOSE_FILE, Container, Healthcheck, Task
from toolproof.suite.variables import expand
from toolproof.text import shorten

_OPEN_FOLDERS = ("logs", "logs/agent", "logs/verifier", "logs/artifacts", "solution")
"""Empty, and writable by whichever user the agent and the tests run as."""


@dataclass(frozen=True)
class Sandbox:
    """The running container that a trial's shell, servers and tests share."""

    folder: Path
    task: Task
    programs: Programs
    time_is_up: anyio.Event = field(default_factory=anyio.Event)
    """Once set, the shell's commands are killed."""

    def upload(self, source: Path, target: str) -> None:
        """Copies a folder's content over a folder of the container, which is created. Blocks."""
        with tempfile.TemporaryFile() as file:
            with tarfile.open(fileobj=file, mode="w", dereference=True) as archive:
                for path in source.iterdir():
                    archive.add(path, f"{target}/{path.name}".lstrip("/"), filter=_owned_by_root)
            file.seek(0)
            self.programs.engine.put_archive(self.programs.container, "/", file)


@asynccontextmanager
async def open_sandbox(
    folder: Path, task: Task, images: Images, variables: Variables, janitor: Janitor
) -> AsyncIterator[Sandbox]:
    """Starts a task's container, with any services beside it, and waits until it is healthy. On leaving, it is removed.

    Nothing of the host is mounted, so the agent can reach neither the tests nor the solution.
    """
    settings = task.environment
    env = expand(settings.env, variables.guarding())
    async with AsyncExitStack() as stack:
        try:
            engine, name = await stack.enter_async_context(named_container(janitor))
            # An engine refuses more CPUs than it has.
            cpus = settings.cpus and min(settings.cpus, (await run_sync(engine.info))["NCPU"])
            settings = settings.model_copy(update={"cpus": cpus, "env": env})
            if (folder / COMPOSE_FILE).is_file():
                await stack.enter_async_context(run_services(folder, name, settings, images, variables, janitor))
            else:
                await run_sync(_create, engine, name, await images.of(folder, settings), settings, janitor.root.name)
            workdir = (await run_sync(engine.inspect_container, name))["Config"]["WorkingDir"]
            sandbox = Sandbox(folder, task, Programs(engine, name, settings.workdir or workdir or "/"))
            await run_sync(_copy_files, sandbox)
            await run_sync(engine.start, name)
            if settings.healthcheck is not None:
                await _until_healthy(sandbox.programs, settings.healthcheck)
        except OSError as error:
            raise Breakdown("harness", f"the container of {folder.name} could not start: {error}") from None
        yield sandbox


def _create(engine: docker.APIClient, name: str, image: str, settings: Container, run: str) -> None:
    """Creates the container. The image's own entry point may start services."""
    engine.create_container(
        image,
        name=name,
        command=KEEP_RUNNING,
        environment=settings.env,
        working_dir=settings.workdir,
        labels={LABEL: run},
        host_config=engine.create_host_config(
            network_mode="none" if settings.network == "no-network" else None,
            nano_cpus=int(settings.cpus * 1e9) if settings.cpus else None,
            mem_limit=f"{settings.megabytes}m" if settings.megabytes else None,
        ),
    )


def _copy_files(sandbox: Sandbox) -> None:
    """Creates the log folders, and copies an `environment/` that builds nothing into the working folder."""
    files = sandbox.folder / "environment"
    with tempfile.TemporaryDirectory() as empty:
        for path in (Path(empty, folder) for folder in _OPEN_FOLDERS):
            path.mkdir()
            path.chmod(0o777)
        sandbox.upload(Path(empty), "")
    if files.is_dir() and not (files / "Dockerfile").exists() and not (sandbox.folder / COMPOSE_FILE).exists():
        sandbox.upload(files, sandbox.programs.workdir)


def _owned_by_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode |= 0o555 if entry.isdir() or entry.mode & 0o100 else 0o444
    return entry


async def _until_healthy(programs: Programs, check: Healthcheck) -> None:
    """Runs the healthcheck until it passes, or raises `OSError`. Failures in the start period don't count."""
    grace, failures = anyio.current_time() + check.start_period_sec, 0
    while True:
        starting = anyio.current_time() < grace
        done = await programs.run(check.command, check.timeout_sec)
        if done.status == 0:
            return
        failures += not starting
        if failures >= max(check.retries, 1):
            raise OSError(f"its healthcheck ({shorten(check.command)}) keeps failing. {shorten(done.output, 400)}")
        await anyio.sleep(check.start_interval_sec if starting else check.interval_sec)
