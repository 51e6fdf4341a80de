"""A task's image: pulled or built once, and kept by the engine under a hash of its content."""

import hashlib
import os
import re
import shutil
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

import anyio
from anyio.to_thread import run_sync

from toolproof.environment.container import has_image
from toolproof.environment.janitor import Janitor
from toolproof.environment.process import Tail, describe_exit, open_process
from toolproof.environment.process_spec import ProcessSpec
from toolproof.errors import Breakdown
from toolproof.suite.harbor.config import Container
from toolproof.text import shorten

REPOSITORY = "toolproof-task"
_STEP = re.compile(r"Step \d+/\d+ .*|(?<=\d )\[.*\d+/\d+\] .*")
"""How the classic builder and BuildKit announce an instruction."""


class Images:
    """Pulls or builds the images of one run's tasks. One that failed is not tried again."""

    def __init__(self, janitor: Janitor, say: Callable[[str], None]) -> None:
        self._janitor, self._say = janitor, say
        self._names: dict[Path, str] = {}
        self._failures: dict[str, str] = {}
        self._built: dict[str, str | None] = {}
        """The tasks whose services were built, each with what went wrong."""
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)

    async def of(self, folder: Path, settings: Container) -> str:
        """Returns the name of the image of the task in `folder`, after pulling or building it if need be."""
        context, image = folder / "environment", settings.docker_image or await self.tag(folder)
        async with self._locks[image]:
            if image not in self._failures and not await run_sync(has_image, image):
                build = ["build", "--force-rm", "--tag", image, str(context)]
                arguments = ["pull", "--", image] if settings.docker_image else build
                self._say(f"{arguments[0].title()}ing the image of {folder.name} (once)")
                if failure := await self._docker(["docker", *arguments], folder, os.environ, settings):
                    self._failures[image] = failure
        if image in self._failures:
            raise Breakdown("harness", f"the task {folder.name} has no image: {self._failures[image]}")
        return image

    async def tag(self, folder: Path) -> str:
        """Returns the name for an image that is built from the task's `environment/` as it is now."""
        if folder not in self._names:
            self._names[folder] = f"{REPOSITORY}:{await run_sync(_digest, folder / 'environment')}"
        return self._names[folder]

    async def build_services(
        self, folder: Path, compose: list[str], env: Mapping[str, str], settings: Container
    ) -> None:
        """Builds the images of a task's Compose project, once in a run. Unchanged ones come from the engine's cache."""
        async with self._locks[key := str(folder)]:
            if key not in self._built:
                self._say(f"Building the images of {folder.name} (once)")
                self._built[key] = await self._docker([*compose, "build"], folder, env, settings)
        if self._built[key]:
            raise Breakdown("harness", f"the task {folder.name} has no images: {self._built[key]}")

    async def _docker(
        self, command: list[str], folder: Path, env: Mapping[str, str], settings: Container
    ) -> str | None:
        """Runs `docker` and returns what went wrong, if anything. Only that program knows BuildKit and logins."""
        program, seconds = shutil.which(command[0]), settings.build_timeout_sec
        if program is None:
            return "there is no program 'docker' on PATH. See https://docs.docker.com/get-started/get-docker/"
        argv = ["/bin/sh", "-c", 'exec "$@" 2>&1', "sh", program, *command[1:]]
        output, pending = Tail(), b""
        process_spec = ProcessSpec(argv, {**env, "BUILDKIT_PROGRESS": "plain"}, folder)
        async with open_process(process_spec, self._janitor, output) as process:
            process.close_stdin()
            with anyio.move_on_after(seconds):
                while chunk := await process.read():
                    output.add(chunk)
                    *lines, pending = (pending[-1000:] + chunk).split(b"\n")
                    for step in filter(None, (_STEP.search(line.decode(errors="replace")) for line in lines)):
                        self._say(f"{folder.name}: {shorten(step[0], 100)}")
                await process.exited.wait()
            status = process.status
        ending = f"did not end within build_timeout_sec ({seconds:g} s)" if status is None else describe_exit(status)
        return (
            None if status == 0 else f"docker {'pull' if command[1] == 'pull' else 'build'} {ending}.{output.ending()}"
        )


def _digest(context: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(context.rglob("*")):
        link = path.readlink() if path.is_symlink() else None
        digest.update(repr((str(path.relative_to(context)), path.lstat().st_mode, str(link))).encode())
        if link is None and path.is_file():
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:24]
