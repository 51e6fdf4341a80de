"""The Compose files that go under and over a task's own, so that each trial has a project to itself. Pure."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from toolproof.environment.container import LABEL
from toolproof.suite.harbor.config import Container

MAIN = "main"
"""The service in which the agent works."""
KEEP_RUNNING = ["sh", "-c", "sleep infinity"]
_LOGS = ("verifier", "agent", "artifacts")
_HOST_NAMESPACES = ("network_mode", "pid", "ipc", "userns_mode", "cgroup")
_RESET = "!reset null"
"""How a Compose file takes back a key of an earlier one."""
Config = Mapping[str, Any]


def underlay(context: Path, settings: Container) -> str:
    """Returns what Harbor gives `main` before the task's file is read: its image, its command and its limits."""
    built = {"build": {"context": str(context)}} if (context / "Dockerfile").is_file() else {}
    limits = {"cpus": settings.cpus, "mem_limit": settings.megabytes and f"{settings.megabytes}m"}
    main: dict[str, Any] = {"image": settings.docker_image} if settings.docker_image else built
    main |= {"command": KEEP_RUNNING, "stop_signal": "SIGKILL", **{key: each for key, each in limits.items() if each}}
    return _text({"services": {MAIN: main}, "volumes": {f"{name}-logs": {} for name in _LOGS}})


def harbor_variables(context: Path, tag: str, settings: Container) -> dict[str, str]:
    """Returns the variables that Harbor sets for a task's file. Its log folders on the host are volumes here."""
    given: dict[str, object] = {"CPUS": settings.cpus, "MEMORY": settings.megabytes and f"{settings.megabytes}M"}
    given |= {"CONTEXT_DIR": context, "MAIN_IMAGE_NAME": f"{tag}-{MAIN}", "PREBUILT_IMAGE_NAME": settings.docker_image}
    for name in _LOGS:
        prefix = name.upper() if name == "artifacts" else f"{name.upper()}_LOGS"
        given |= {f"HOST_{prefix}_PATH": f"{name}-logs", f"ENV_{prefix}_PATH": f"/logs/{name}"}
    return {name: str(value) for name, value in given.items() if value}


def overlay(config: Config, container: str, tag: str, run: str, settings: Container) -> str:
    """Returns the file that keeps trials apart: no published port or fixed name, and one image for all of them.

    `config` is the project as Compose has resolved it. `main` becomes the container named `container`.
    """
    services: dict[str, Any] = {}
    for name, service in config["services"].items():
        changes: dict[str, Any] = {"labels": {LABEL: run}}
        changes |= {"image": f"{tag}-{name}"} if "build" in service and "image" not in service else {}
        changes |= {key: _RESET for key in ("ports", "container_name") if key in service}
        if fixed := service.get("container_name"):
            changes["networks"] = {network: {"aliases": [fixed]} for network in service.get("networks", {})}
        services[name] = changes
    services[MAIN] |= {"container_name": container, "environment": settings.env}
    services[MAIN] |= {"working_dir": settings.workdir} if settings.workdir else {}
    offline = {"internal": True} if settings.network == "no-network" else {}
    networks = {name: {"name": f"{config['name']}_{name}", **offline} for name in config.get("networks", {})}
    volumes = {name: {"name": f"{config['name']}_{name}"} for name in config.get("volumes", {})}
    return _text({"services": services, "networks": networks, "volumes": volumes}).replace(json.dumps(_RESET), _RESET)


def reaches_outside(config: Config, folder: Path) -> Iterator[str]:
    """Yields each way in which the project would reach this machine, or keep something from one trial to the next."""
    for name, service in config["services"].items():
        yield from (f"{key}: host on '{name}'" for key in _HOST_NAMESPACES if service.get(key) == "host")
        yield from (f"{key} on '{name}'" for key in ("privileged", "devices") if service.get(key))
        for source in (each["source"] for each in service.get("volumes", []) if each["type"] == "bind"):
            if not Path(source).resolve().is_relative_to(folder):
                yield f"mounting {source} of this machine in '{name}'"
    for kind in ("networks", "volumes"):
        for name, each in config.get(kind, {}).items():
            if each.get("external") or "device" in each.get("driver_opts", {}):
                yield f"'{name}' under {kind}, which is outside the task"


def _text(project: Config) -> str:
    return json.dumps(project, indent=1).replace("$", "$$")
