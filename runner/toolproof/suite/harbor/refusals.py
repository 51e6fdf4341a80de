"""What the format has and we don't run. Each is named with its place, since ignoring it would change the task."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from toolproof.suite.documents import Document, Place
from toolproof.suite.harbor.config import COMPOSE_FILE, McpServer, Task

LOOPBACK = ("localhost", "127.0.0.1", "0.0.0.0", "::1")
_FILES = {
    "trajectory.json": "a prior conversation for the agent",
    "tests/**/.harborignore": ".harborignore",
    "solution/**/.harborignore": ".harborignore",
}


def refusals(document: Document, task: Task) -> Iterator[str]:
    """A line for each thing that keeps the task from running."""
    folder = document.path.parent
    for place, what in _keys(task):
        yield str(document.mistake(place, f"{what} is not supported"))
    for index, server in enumerate(task.environment.mcp_servers):
        for key, problem in _server(server, task, folder):
            yield str(document.mistake(("environment", "mcp_servers", index, key), problem))
    for glob, what in _FILES.items():
        yield from (f"{path}:1: {what} is not supported" for path in folder.glob(glob))
    for path in (path for top in ("tests", "solution") for path in (folder / top, *(folder / top).rglob("*"))):
        if path.is_symlink() and not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
            yield f"{path}:1: a link to anything but a file of the task is not supported. Put a copy in its place"


def is_service(host: str) -> bool:
    """Returns whether a host name can only be that of one of the task's Compose services."""
    return host not in LOOPBACK and "." not in host and ":" not in host


def missing(folder: Path, task: Task) -> Iterator[str]:
    """A line for each file that every task needs and this one lacks."""
    has_image = task.environment.docker_image or (folder / COMPOSE_FILE).is_file()
    needed = ["instruction.md", "tests/test.sh", *([] if has_image else ["environment/Dockerfile"])]
    for name in (name for name in needed if not (folder / name).is_file()):
        instead = ", or set docker_image under [environment]" if name.endswith("Dockerfile") else ""
        yield f"{folder / name}: there is no such file. Add it{instead}"


def _keys(task: Task) -> Iterator[tuple[Place, str]]:
    container, verifier = task.environment, task.verifier
    found = {
        "steps": (task.steps, "a multi-step task"),
        "multi_step_reward_strategy": (task.multi_step_reward_strategy, "a multi-step task"),
        "artifacts": (task.artifacts, "collecting artifacts"),
        "environment.os": (container.os.lower() != "linux", f"a {container.os} container"),
        "environment.gpus": (container.gpus, "a GPU"),
        "environment.gpu_types": (container.gpu_types, "a GPU"),
        "environment.tpu": (container.tpu, "a TPU"),
        "environment.skills_dir": (container.skills_dir, "a skills folder"),
        "environment.network_mode": (container.network == "allowlist", "a network allowlist"),
        "environment.allowed_hosts": (container.allowed_hosts, "a network allowlist"),
        "verifier.environment_mode": (verifier.environment_mode == "separate", "a separate verifier container"),
        "verifier.environment": (verifier.environment is not None, "a separate verifier container"),
        "verifier.collect": (verifier.collect, "collecting artifacts"),
    }
    for name, phase in (("agent", task.agent), ("verifier", verifier)):
        differs = phase.network_mode not in (None, container.network)
        found[f"{name}.network_mode"] = differs, "a network that changes during the trial"
        found[f"{name}.allowed_hosts"] = phase.allowed_hosts, "a network allowlist"
    return ((key.split("."), what) for key, (used, what) in found.items() if used)


def _server(server: McpServer, task: Task, folder: Path) -> Iterator[tuple[str, str]]:
    if not server.name or not server.name.isprintable() or set(server.name) & set("./*?["):
        yield "name", "a server's name with . / * ? or [ is not supported"
    if server.transport == "stdio":
        yield from [("headers", "a stdio server takes no headers")] if server.headers else []
        return
    try:
        url = urlsplit(server.url or "")
        host, _ = url.hostname or "", url.port
    except ValueError as error:
        yield "url", f"not a URL: {error}"
        return
    if url.scheme not in ("http", "https") or not host:
        yield "url", "a url begins with http:// or https://"
    elif is_service(host) and not (folder / COMPOSE_FILE).is_file():
        yield "url", f"{host} would be another container, and there is no {COMPOSE_FILE}"
    elif host in LOOPBACK or is_service(host):
        yield from [("url", "https to the task's own containers is not supported")] if url.scheme == "https" else []
    elif task.environment.network == "no-network":
        yield "url", f"{host} can't be reached by a task that has no network"
