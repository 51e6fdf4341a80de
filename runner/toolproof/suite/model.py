"""`toolproof.yaml`, and a suite once it is loaded."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import Field

from toolproof.errors import InputError
from toolproof.suite.agent import AgentSpec, Budget
from toolproof.suite.documents import Place, read_document
from toolproof.suite.harbor.config import Task
from toolproof.suite.harbor.toml import read_toml
from toolproof.suite.scenario import Scenario
from toolproof.suite.server import Server
from toolproof.suite.spelling import Text
from toolproof_verifiers.model import Strict

SUITE_FILE = "toolproof.yaml"
_TASK_PARTS = {"task": "instruction.md", "checks": "tests/test.sh", "solution": "solution/solve.sh"}


class LintSettings(Strict):
    """Settings of `toolproof lint`."""

    ignore: list[str] = []
    """Findings to silence: `RULE`, or `RULE:GLOB` for some `server.tool` only."""


class SuiteFile(Strict):
    """The servers and agents of a suite, and its defaults."""

    version: Literal[1] = 1
    """The format of this file."""
    name: str | None = None
    """The folder's name by default."""
    suite_version: Text | None = None
    """The version of the suite's content, printed with every score."""
    include: list[str] = []
    """Other suites, by folder or built-in name, whose servers and scenarios are part of this one."""
    servers_from: str | None = None
    """An MCP client's config, relative to the suite. Entries under `servers` add to or override it."""
    servers: dict[str, Server] = {}
    compose: str | None = None
    """A Compose file of backing services, brought up for the run."""
    scenarios: list[str] = ["scenarios/**/*.yaml", "scenarios/**/*.yml"]
    """Globs of the scenario files."""
    agents: dict[str, AgentSpec] = {}
    agent: str | None = None
    """The agent to run when `--agent` is not given."""
    user: str | None = None
    """The model that plays the scenarios' users when `--user` is not given; a script by default."""
    trials: int = Field(default=10, ge=1)
    """Trials of each scenario when `--trials` is not given."""
    prompt: str | None = None
    """Replaces the built-in system prompt."""
    budget: Budget = Budget()
    lint: LintSettings = LintSettings()


@dataclass(frozen=True)
class ScenarioFile:
    """A scenario and where it came from."""

    scenario: Scenario
    """With its `id` and `servers` filled in, and its variables as written."""
    path: Path
    root: Path
    """The folder of the suite that holds it: its `${suite}`."""
    task: Task | None = None
    """For a Harbor task, whose folder `root` is: what its `task.toml` says."""

    def where(self, key: Place) -> str:
        """`FILE:LINE` of a part of the scenario."""
        if self.task is None:
            return read_document(self.path).where(key)
        return f"{self.root / _TASK_PARTS.get(str(key and key[0]), self.path)}:1"

    def unset(self, key: str, variable: str, message: str) -> InputError:
        """The error on a variable that the part `key` uses. A task has its variables in its `env` tables."""
        if self.task is None:
            return read_document(self.path).mistake((key,), message)
        task = self.task
        tables = {"environment": task.environment.env, "verifier": task.verifier.env, "solution": task.solution.env}
        places = {value: (table, "env", name) for table, env in tables.items() for name, value in env.items()}
        return read_toml(self.path).mistake(places.get(f"${{{variable}}}", ()), message)

    def digest(self) -> str:
        """Changes with the scenario and the files that it starts from or is checked by, not with layout or comments."""
        scenario = self.scenario
        commands = [*scenario.build, *scenario.setup, *(check.command for check in scenario.checks if check.command)]
        named = [word for argv in commands for word in argv if word.startswith("${suite}/")]
        named += [argv[0] for argv in commands if "/" in argv[0] and not argv[0].startswith(("/", "$"))]
        scripts = [check.python.rpartition(":")[0] for check in scenario.checks if check.python]
        digest = hashlib.sha256(scenario.model_dump_json(exclude_unset=True).encode())
        if self.task is not None:
            digest.update(self.task.model_dump_json(exclude_defaults=True, exclude={"task", "metadata"}).encode())
            named = ["environment", "tests"]
        for name in filter(None, [scenario.state, *named, *scripts]):
            top = self.root / name.removeprefix("${suite}/")
            for path in sorted(path for path in [top, *top.rglob("*")] if path.is_file()):
                if "__pycache__" not in path.parts:
                    with path.open("rb") as file:
                        digest.update(bytes(path.relative_to(top)) + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()[:16]


@dataclass(frozen=True)
class Suite:
    """A loaded suite. Variables are still as written, so it holds no secret from the environment."""

    name: str
    root: Path
    config: SuiteFile
    """With `servers` merged from every source, and the disabled ones gone."""
    scenarios: Mapping[str, ScenarioFile]
    refused: Mapping[str, str] = field(default_factory=dict)
    """The Harbor tasks that can't be run, each with the reason."""

    def entry_of(self, server: str) -> str:
        """`FILE:LINE` of a server's entry."""
        for file in self.scenarios.values():
            if file.task is not None and server in file.scenario.servers:
                return read_toml(file.path).where(("environment", "mcp_servers"))
        path = self.root / SUITE_FILE
        return read_document(path).where(("servers", server)) if path.is_file() else str(self.root)
