"""Where the services listen."""

import os
import socket
from contextlib import ExitStack

from toolproof_scenarios.services import HOST, PORTS, ServiceError


def variable(service: str) -> str:
    """The variable that moves a service to another port."""
    return f"TOOLPROOF_{service.upper()}_PORT"


def chosen_ports() -> dict[str, int]:
    """The ports that the suite will use in this environment."""
    ports = {}
    for service, default in PORTS.items():
        text = os.environ.get(variable(service), "").strip() or str(default)
        if not (text.isdecimal() and 0 < int(text) < 65536):
            raise ServiceError(f"{variable(service)} is '{text}'. Set it to a port number, such as {default}")
        ports[service] = int(text)
    return ports


def free_ports() -> dict[str, int]:
    """A port for each service on which nothing listens now."""
    with ExitStack() as stack:
        return {name: stack.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for name in PORTS}


def is_open(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(10)
        return probe.connect_ex((HOST, port)) == 0


def require(title: str, port: int) -> None:
    """Says how to get a service that is not there."""
    if not is_open(port):
        raise ServiceError(
            f"No {title} server answers at {HOST}:{port}. Start the suite's services in one of two ways:\n"
            "  with Docker, in a checkout of toolproof:  docker compose -f compose/services.yaml up --wait\n"
            "  from programs on this machine:            python -m toolproof_scenarios.services up"
        )
