"""A task folder, or a folder of them, as a suite."""

import re
from contextlib import suppress
from itertools import count, dropwhile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from toolproof.errors import InputError
from toolproof.suite.agent import Budget
from toolproof.suite.documents import read_text
from toolproof.suite.harbor.config import LONGEST_COMMAND, SHELL, TASK_FILE, TESTS, TESTS_FILE, McpServer, Task
from toolproof.suite.harbor.refusals import LOOPBACK, is_service, missing, refusals
from toolproof.suite.harbor.solution import solution_of
from toolproof.suite.harbor.task_file import TaskFile
from toolproof.suite.harbor.toml import read_toml
from toolproof.suite.model import ScenarioFile, Suite, SuiteFile
from toolproof.suite.scenario import Scenario
from toolproof.suite.server import Server
from toolproof.suite.variables import literal
from toolproof_verifiers.model import Check

SUPPORTED = "supported"
"""The label of every task that can run. To ask for it is to agree that the others are left out."""
TURNS = 500
"""The format limits time alone, and work in a terminal takes many turns."""
CALL_SECONDS = 600
_LEGACY_FILE = "task.yaml"
_CANARY = re.compile(r"<!--.*canary.*-->|#.*canary.*", re.I)


def task_folders(root: Path) -> list[Path]:
    """`root` if it is a task, else the tasks in it. A download may keep each one a level further down."""
    if _is_task(root):
        return [root]
    inner = [path for path in sorted(root.glob("*/")) if not path.name.startswith(".")]
    return [task for path in inner for task in filter(_is_task, [path] if _is_task(path) else sorted(path.glob("*/")))]


def _is_task(folder: Path) -> bool:
    parts = [(TASK_FILE,), ("instruction.md", "tests/test.sh"), (_LEGACY_FILE, "run-tests.sh"), (_LEGACY_FILE, "tests")]
    with suppress(PermissionError):
        return any(all((folder / name).exists() for name in names) for names in parts)
    return False


def load_tasks(root: Path) -> Suite:
    """Loads task folders as a suite. A task that can't run is kept with the reason, and refused when it is selected."""
    servers = {SHELL: Server.in_task(call_timeout=LONGEST_COMMAND + 60)}
    scenarios: dict[str, ScenarioFile] = {}
    refused: dict[str, str] = {}
    folders = task_folders(root)
    names = [folder.name for folder in folders]
    for folder in folders:
        name = folder.name if names.count(folder.name) == 1 else "-".join(folder.relative_to(root).parts)
        try:
            scenarios[name] = _load_task(name, folder, servers)
        except InputError as error:
            refused[name] = str(error)
    if not scenarios:
        raise InputError("\n".join(refused.values()))
    return Suite(root.name, root, SuiteFile(servers=servers, budget=Budget(turns=TURNS)), scenarios, refused)


def _load_task(name: str, folder: Path, servers: dict[str, Server]) -> ScenarioFile:
    """Loads one task as a scenario, and adds its own servers to `servers`."""
    if not (folder / TASK_FILE).exists() and (folder / _LEGACY_FILE).exists():
        fix = "Convert it with 'harbor task migrate'"
        raise InputError(f"{folder / _LEGACY_FILE}:1: the task.yaml layout of Terminal-Bench 1 is not supported. {fix}")
    document = read_toml(folder / TASK_FILE)
    task = document.parse(Task)
    if problems := list(refusals(document, task)) or list(missing(folder, task)):
        raise InputError("\n".join(problems))
    instruction, solution = _instruction(folder / "instruction.md"), solution_of(folder, task)
    own = {server.name: server for server in task.environment.mcp_servers}
    env = task.environment.env | task.verifier.env
    scenario = Scenario(
        id=name,
        task=literal(instruction),
        labels=_labels(task),
        servers=[SHELL, *(_mount(server, servers) for server in own.values())],
        checks=[Check(name=TESTS_FILE, tool=TESTS, args={"env": env}, select="reward", equals=1)],
        solution=solution,
        budget=Budget(seconds=task.agent.timeout_sec) if task.agent.timeout_sec else None,
    )
    return TaskFile(scenario, document.path, folder, task)


def _instruction(path: Path) -> str:
    """Reads the task's instruction, without the canary comments at its head, which are not for the agent."""
    lines = dropwhile(lambda line: _CANARY.fullmatch(line.strip()), read_text(path).split("\n"))
    text = "\n".join(dropwhile(lambda line: not line.strip(), lines))
    if not text:
        raise InputError(f"{path}:1: there is no instruction. Say what the agent is to do")
    return text


def _labels(task: Task) -> list[str]:
    given = [*(task.metadata.get(key) for key in ("difficulty", "category", "tags")), task.task.get("keywords")]
    words = [word for each in given for word in (each if isinstance(each, list) else [each]) if isinstance(word, str)]
    return list(dict.fromkeys([SUPPORTED, *map(literal, filter(None, words))]))


def _mount(written: McpServer, servers: dict[str, Server]) -> str:
    """The server's name in the suite: its own, with a number if another entry has that."""
    server = _server(written)
    names = (written.name if number == 1 else f"{written.name}_{number}" for number in count(1))
    return next(name for name in names if servers.setdefault(name, server) == server)


def _server(written: McpServer) -> Server:
    if written.transport == "stdio":
        command, *args = map(literal, [written.command or "", *written.args])
        return Server.in_task(command=command, args=args, call_timeout=CALL_SECONDS)
    transport = "sse" if written.transport == "sse" else "http"
    keys: dict[str, Any] = {"url": literal(written.url or ""), "transport": transport, "headers": written.headers}
    host = urlsplit(written.url or "").hostname or ""
    if host in LOOPBACK or is_service(host):
        return Server.in_task(**keys, call_timeout=CALL_SECONDS)
    return Server(**keys, allow_writes=True, call_timeout=CALL_SECONDS)
