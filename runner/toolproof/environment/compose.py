"""`compose:`: a suite's backing services, up and healthy for as long as the run lasts."""

import os
import shutil
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import anyio

from toolproof.environment.commands import run_command
from toolproof.environment.janitor import Janitor
from toolproof.errors import Breakdown, InputError

DOWN = ("down", "--volumes", "--remove-orphans", "--timeout", "3")


@asynccontextmanager
async def services(file: Path, janitor: Janitor, say: Callable[[str], None]) -> AsyncIterator[None]:
    """Brings a Compose file's services up, and down on leaving. A unique project name keeps them from others'."""
    compose = [*await new_project(), "--file", str(file)]
    down = [*compose, *DOWN]

    async def run(purpose: str, argv: list[str]) -> None:
        await run_command(purpose, argv, os.environ, file.parent, file.parent, janitor)

    say(f"Starting the services of {file.name}")
    with janitor.in_case_we_die(down):
        try:
            await run("bringing the services up", [*compose, "up", "--detach", "--wait", "--quiet-pull"])
            yield
        finally:
            with anyio.CancelScope(shield=True):
                try:
                    await run("taking the services down", down)
                except Breakdown as error:
                    say(f"Warning: {error}")


async def new_project() -> list[str]:
    """Returns the start of a Compose command for a project with a name of its own."""
    for argv in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(argv[0]) and (await anyio.run_process([*argv, "version"], check=False)).returncode == 0:
            return [*argv, "--project-name", f"toolproof-{uuid.uuid4().hex[:12]}"]
    raise InputError(
        "a Compose file needs Docker Compose, version 2 or later. See https://docs.docker.com/compose/install/"
    )
