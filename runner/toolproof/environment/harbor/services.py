"""Runs a task's `docker-compose.yaml` for one trial."""

import json
import os
import shlex
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import anyio
from anyio.to_thread import run_sync

from toolproof.environment.commands import run_command
from toolproof.environment.compose import DOWN, new_project
from toolproof.environment.harbor.images import Images
from toolproof.environment.harbor.project import harbor_variables, overlay, reaches_outside, underlay
from toolproof.environment.janitor import Janitor
from toolproof.environment.janitor_process import remove_tree
from toolproof.environment.variables import Variables
from toolproof.errors import Breakdown
from toolproof.suite.harbor.config import COMPOSE_FILE, Container


@asynccontextmanager
async def run_services(
    folder: Path, container: str, settings: Container, images: Images, variables: Variables, janitor: Janitor
) -> AsyncIterator[None]:
    """Brings a task's services up, with `main` as `container`, and down on leaving. Raises `OSError` if they fail.

    Compose works on a copy of the task, so that a service which mounts its files changes them for this trial alone.
    """
    copy, project, tag = janitor.root / container, await new_project(), await images.tag(folder)
    context, under, over = copy / "environment", copy / "under.yaml", copy / "over.yaml"
    env = {**os.environ, **settings.env, **harbor_variables(context, tag, settings)}
    files = ["--project-directory", str(context), "--file", str(under), "--file", str(copy / COMPOSE_FILE)]
    compose = [*project, *files, "--file", str(over)]

    async def run(*argv: str) -> str:
        try:
            return await run_command("Compose", argv, env, janitor.root, janitor.root, janitor)
        except Breakdown as error:
            said = str(error).replace(f"({shlex.join(argv)}) ", "")
            raise OSError(said.replace(str(copy), str(folder))) from None

    with janitor.in_case_we_die([*project, *DOWN]):
        try:
            await run_sync(lambda: shutil.copytree(folder, copy, symlinks=True))
            under.write_text(underlay(context, settings), encoding="utf-8")
            config = json.loads(await run(*project, *files, "config", "--format", "json"))
            for what in reaches_outside(config, copy):
                raise OSError(f"{folder / COMPOSE_FILE}: {what} is not supported, since trials must stay apart")
            for service in config["services"].values():
                variables.secrets.add_ambient(
                    {key: each for key, each in service.get("environment", {}).items() if each}
                )
            over.write_text(overlay(config, container, tag, janitor.root.name, settings), encoding="utf-8")
            await images.build_services(folder, compose, env, settings)
            try:
                await run(*compose, "up", "--detach", "--wait", "--no-build", "--quiet-pull")
            except OSError as error:
                logs = await run(*compose, "logs", "--no-color", "--tail", "12")
                raise OSError(f"{error}\nThe end of the services' output:\n{logs}") from None
            yield
        finally:
            with anyio.CancelScope(shield=True), suppress(OSError):
                await run(*project, *DOWN)
            remove_tree(copy)
