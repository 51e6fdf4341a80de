"""A Harbor task folder as a `ScenarioFile`."""

from dataclasses import dataclass

from toolproof.errors import InputError
from toolproof.suite.documents import Place
from toolproof.suite.harbor.config import Task
from toolproof.suite.harbor.toml import read_toml
from toolproof.suite.model import ScenarioFile

_PARTS = {"task": "instruction.md", "checks": "tests/test.sh", "solution": "solution/solve.sh"}


@dataclass(frozen=True)
class TaskFile(ScenarioFile):
    """A scenario whose `root` is the task's folder and whose `path` is its `task.toml`."""

    task: Task

    def where(self, key: Place) -> str:
        """Returns `FILE:1` of the task's file that holds a part of the scenario."""
        return f"{self.root / _PARTS.get(str(key and key[0]), self.path)}:1"

    def where_server(self, server: str) -> str | None:
        """Returns `FILE:LINE` of the task's list of servers, if it offers this one."""
        return read_toml(self.path).where(("environment", "mcp_servers")) if server in self.scenario.servers else None

    def unset(self, key: str, variable: str, message: str) -> InputError:
        """Returns the error on a variable, placed in the `env` table that uses it."""
        task = self.task
        tables = {"environment": task.environment.env, "verifier": task.verifier.env, "solution": task.solution.env}
        places = {value: (table, "env", name) for table, env in tables.items() for name, value in env.items()}
        return read_toml(self.path).mistake(places.get(f"${{{variable}}}", ()), message)

    def inputs(self) -> tuple[str, list[str]]:
        """Returns the settings of `task.toml`, and the folders of the image and the tests."""
        return self.task.model_dump_json(exclude_defaults=True, exclude={"task", "metadata"}), ["environment", "tests"]
