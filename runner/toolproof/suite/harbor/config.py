"""`task.toml`, as Harbor 0.26 defines it. Keys typed `Any` are known only so that they can be refused by name."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from toolproof.suite.spelling import Text
from toolproof.suite.variables import literal
from toolproof_verifiers.model import Strict

TASK_FILE = "task.toml"
COMPOSE_FILE = "environment/docker-compose.yaml"
SHELL = "shell"
"""The server that runs commands in the task's container."""
TESTS = f"{SHELL}.tests"
"""What a task's check reads. The harness answers it: it is no tool, so no agent can call it."""
TESTS_FILE = "tests/test.sh"
LONGEST_COMMAND = 24 * 3600

NetworkMode = Literal["public", "no-network", "allowlist"]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
_TEMPLATE = re.compile(r"\$\{[^}:]+(:-[^{}]*)?\}")


def _template_or_literal(text: str) -> str:
    return text if _TEMPLATE.fullmatch(text) else literal(text)


def _megabytes(size: str) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([KMG])", size.strip().upper())
    if found is None:
        raise ValueError(f"'{size}' is no size. Write it as 2G or 512M")
    return float(found[1]) * {"K": 1 / 1024, "M": 1, "G": 1024}[found[2]]


def _is_size(size: str) -> str:
    _megabytes(size)
    return size


Env = dict[str, Annotated[Text, AfterValidator(_template_or_literal)]]
"""In Harbor only a value that is nothing but `${NAME}` or `${NAME:-default}` is a variable."""
Size = Annotated[str, AfterValidator(_is_size)]


class Phase(Strict):
    """`[agent]`, and what `[verifier]` has in common with it."""

    timeout_sec: Seconds | None = None
    user: Text | None = None
    network_mode: NetworkMode | None = None
    allowed_hosts: Any = None


class Verifier(Phase):
    """`[verifier]`."""

    timeout_sec: Seconds = 600
    env: Env = {}
    environment_mode: Literal["shared", "separate"] | None = None
    environment: Any = None
    collect: Any = None


class Healthcheck(Strict):
    """`[environment.healthcheck]`."""

    command: str
    interval_sec: float = Field(default=5, ge=0)
    timeout_sec: Seconds = 30
    start_period_sec: float = Field(default=0, ge=0)
    start_interval_sec: float = Field(default=5, ge=0)
    retries: int = 3


class McpServer(Strict):
    """`[[environment.mcp_servers]]`."""

    name: str
    transport: Literal["stdio", "sse", "streamable-http", "http"] = "sse"
    url: str | None = None
    command: str | None = None
    args: list[Text] = []
    headers: dict[str, Text] = {}

    @model_validator(mode="after")
    def _reachable(self) -> Self:
        needed = "command" if self.transport == "stdio" else "url"
        if not getattr(self, needed):
            raise ValueError(f"the transport {self.transport} needs a {needed}")
        return self


class Container(Strict):
    """`[environment]`."""

    docker_image: str | None = None
    build_timeout_sec: Seconds = 600
    workdir: str | None = Field(default=None, pattern="^/")
    env: Env = {}
    cpus: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    memory_mb: int | None = Field(default=None, gt=0)
    memory: Size | None = None
    storage_mb: int | None = None
    storage: Size | None = None
    network_mode: NetworkMode | None = None
    allow_internet: bool | None = None
    healthcheck: Healthcheck | None = None
    mcp_servers: list[McpServer] = []
    os: str = "linux"
    allowed_hosts: Any = None
    gpus: Any = None
    gpu_types: Any = None
    tpu: Any = None
    skills_dir: Any = None

    @property
    def network(self) -> NetworkMode:
        """The mode in force, however it was written."""
        return self.network_mode or ("no-network" if self.allow_internet is False else "public")

    @property
    def megabytes(self) -> int | None:
        """The memory limit, however it was written."""
        return self.memory_mb or (int(_megabytes(self.memory)) if self.memory else None)

    @model_validator(mode="after")
    def _one_limit(self) -> Self:
        if self.memory and int(_megabytes(self.memory)) != self.megabytes:
            raise ValueError("memory and memory_mb differ. Keep one of them")
        return self


class SolutionTable(Strict):
    """`[solution]`."""

    env: Env = {}


class Task(Strict):
    """The whole file."""

    schema_version: Text | None = None
    version: Text | None = None
    source: str | None = None
    task: dict[str, Any] = {}
    metadata: dict[str, Any] = {}
    agent: Phase = Phase()
    verifier: Verifier = Verifier()
    environment: Container = Container()
    solution: SolutionTable = SolutionTable()
    steps: Any = None
    multi_step_reward_strategy: Any = None
    artifacts: Any = None
