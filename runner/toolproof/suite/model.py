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
from toolproof.suite.scenario import Scenario
from toolproof.suite.server import Server
from toolproof.suite.spelling import Text
from toolproof_verifiers.model import Strict

SUITE_FILE = "toolproof.yaml"


class LintSettings(Strict):
    """Settings of `toolproof lint`."""

    ignore: list[str] = []
    """Findings to silence: `RULE`, or `RULE:GLOB` for some `server.tool` only."""


class ProbeSettings(Strict):
    """Settings of `toolproof probe`."""

    ignore: list[str] = []
    """Findings to silence: `RULE`, or `RULE:GLOB` for some `server.tool` only."""


class SuiteFile(Strict):
    """The servers and agents of a suite, and its defaults."""

    version: Literal[1] = 1
    """The format of this file."""
    name: str | None = None
    """Printed with every score. The folder's name by default."""
    suite_version: Text | None = None
    """The version of the suite's content, printed with every score."""
    include: list[str] = []
    """Other suites, by folder or built-in name, whose servers and scenarios are part of this one."""
    servers_from: str | None = None
    """An MCP client's config, relative to the suite. Entries under `servers` add to or override it."""
    servers: dict[str, Server] = {}
    """The MCP servers, by name."""
    compose: str | None = None
    """A Compose file of backing services, brought up for the run."""
    scenarios: list[str] = ["scenarios/**/*.yaml", "scenarios/**/*.yml"]
    """Globs of the scenario files."""
    agents: dict[str, AgentSpec] = {}
    """Models and programs, by the name that `--agent` takes."""
    agent: str | None = None
    """The agent to run when `--agent` is not given."""
    user: str | None = None
    """The model that plays the scenarios' users when `--user` is not given; a script by default."""
    trials: int = Field(default=10, ge=1)
    """Trials of each scenario when `--trials` is not given."""
    prompt: str | None = None
    """Replaces the built-in system prompt."""
    budget: Budget = Budget()
    """The limits of each trial. A scenario's budget overrides it, and an agent's overrides both."""
    lint: LintSettings = LintSettings()
    """Findings of `toolproof lint` to silence."""
    probe: ProbeSettings = ProbeSettings()
    """Findings of `toolproof probe` to silence."""


@dataclass(frozen=True)
class ScenarioFile:
    """A scenario and where it came from."""

    scenario: Scenario
    """With its `id` and `servers` filled in, and its variables as written."""
    path: Path
    root: Path
    """The folder of the suite that holds it: its `${suite}`."""
    files: Mapping[str, bytes] = field(default_factory=dict, kw_only=True, repr=False)
    """What its generator adds to the starting state, by path."""

    def where(self, key: Place) -> str:
        """Returns `FILE:LINE` of a part of the scenario."""
        return read_document(self.path).where(key) if self.path.is_file() else str(self.path)

    def where_server(self, server: str) -> str | None:
        """Returns `FILE:LINE` of a server that this file declares. An ordinary scenario declares none."""
        return None

    def unset(self, key: str, variable: str, message: str) -> InputError:
        """Builds the error for an unset variable in the part `key`. A task has its variables in its `env` tables."""
        return read_document(self.path).mistake((key,), message)

    def inputs(self) -> tuple[str, list[str]]:
        """Returns what the digest covers beside the scenario: further settings, and the files that it names."""
        scenario = self.scenario
        commands = [*scenario.build, *scenario.setup, *(check.command for check in scenario.checks if check.command)]
        named = [word for argv in commands for word in argv if word.startswith("${suite}/")]
        named += [argv[0] for argv in commands if "/" in argv[0] and not argv[0].startswith(("/", "$"))]
        scripts = [check.python.rpartition(":")[0] for check in scenario.checks if check.python]
        return "", list(filter(None, [scenario.state, *named, *scripts]))

    def digest(self) -> str:
        """Hashes the scenario and the files that it starts from or is checked by. Layout and comments don't count."""
        settings, names = self.inputs()
        digest = hashlib.sha256((self.scenario.model_dump_json(exclude_unset=True) + settings).encode())
        for name in names:
            top = self.root / name.removeprefix("${suite}/")
            for path in sorted(path for path in [top, *top.rglob("*")] if path.is_file()):
                if "__pycache__" not in path.parts:
                    with path.open("rb") as file:
                        digest.update(bytes(path.relative_to(top)) + hashlib.file_digest(file, "sha256").digest())
        for name, content in sorted(self.files.items()):
            digest.update(name.encode() + hashlib.sha256(content).digest())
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
    skipped: Mapping[str, str] = field(default_factory=dict)
    """The scenarios that need a program which this machine lacks, each with the reason."""

    def entry_of(self, server: str) -> str:
        """`FILE:LINE` of a server's entry."""
        for file in self.scenarios.values():
            if place := file.where_server(server):
                return place
        path = self.root / SUITE_FILE
        return read_document(path).where(("servers", server)) if path.is_file() else str(self.root)
