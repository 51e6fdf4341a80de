"""A Harbor task's container as an `EnvironmentProvider`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from toolproof.environment.connection import Dial
from toolproof.environment.harbor.images import Images
from toolproof.environment.harbor.sandbox import Sandbox, open_sandbox
from toolproof.environment.harbor.servers import dial_in
from toolproof.environment.harbor.verifier import run_tests
from toolproof.environment.janitor import Janitor
from toolproof.environment.variables import Variables
from toolproof.records.secrets import Secrets
from toolproof.suite.harbor.config import TESTS
from toolproof.suite.harbor.task_file import TaskFile
from toolproof.suite.model import ScenarioFile
from toolproof.suite.server import Server
from toolproof_verifiers import ToolReply


@dataclass(frozen=True)
class HarborProvider:
    """Runs one trial's shell, servers and tests in the task's container."""

    sandbox: Sandbox
    secrets: Secrets

    def dial(self, server: Server) -> Dial:
        """Returns the way to reach the shell, a program or a port in the container."""
        return dial_in(self.sandbox, server, self.secrets)

    async def observe(self, tool_id: str, arguments: dict[str, Any]) -> ToolReply | None:
        """Runs the task's tests for the check that asks for them."""
        return ToolReply(await run_tests(self.sandbox, arguments["env"]), failed=False) if tool_id == TESTS else None

    def end_work(self) -> None:
        """Kills the shell's commands, which might otherwise run for hours."""
        self.sandbox.time_is_up.set()


@asynccontextmanager
async def open_task(
    file: ScenarioFile, images: Images, variables: Variables, janitor: Janitor
) -> AsyncIterator[HarborProvider]:
    """Starts the task's container, and removes it on leaving."""
    if not isinstance(file, TaskFile):
        raise file.unset("checks", "", f"{TESTS} is the check of a Harbor task, and this scenario is none. Rename it")
    async with open_sandbox(file.root, file.task, images, variables, janitor) as sandbox:
        yield HarborProvider(sandbox, variables.secrets)
