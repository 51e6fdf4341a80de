"""Starts and stops the services as processes of this machine."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from toolproof_scenarios.services import HOST, ServiceError
from toolproof_scenarios.services.ports import chosen_ports, free_ports, is_open, variable
from toolproof_scenarios.services.programs import as_owner, commands, owner

_PATIENCE = 120
_READY = {"postgres": "ready to accept connections"}
"""What a service logs once it is ready, if its port opens earlier."""


@contextmanager
def running(ports: Mapping[str, int]) -> Iterator[None]:
    """On leaving, the services are stopped and their data is gone."""
    for service, port in ports.items():
        if is_open(port):
            raise ServiceError(f"{HOST}:{port} is taken. Are the services up already? If not, set {variable(service)}")
    with tempfile.TemporaryDirectory(prefix="toolproof-services-") as name, ExitStack() as stack:
        folder = Path(name)
        os.chown(folder, owner().pw_uid, -1)
        started = {service: _start(service, argv, folder, stack) for service, argv in commands(folder, ports).items()}
        for service, process in started.items():
            _await_ready(service, process, ports[service], folder / f"{service}.log")
        yield


def run(command: Sequence[str]) -> int:
    """The exit status of a command that had services of its own."""
    if not command:
        raise ServiceError("Give a command, such as: run toolproof check full")
    ports = free_ports()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    env = os.environ | {variable(service): str(port) for service, port in ports.items()}
    with running(ports), subprocess.Popen(command, env=env) as process:
        # A terminal sends Ctrl-C to the command too, which needs the services until it has cleaned up.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        status = process.wait()
    return status if status >= 0 else 128 - status


def up() -> str:
    """Leaves a keeper process behind, which holds the services until a byte arrives on its pipe."""
    ports = chosen_ports()
    news, tell = os.pipe()
    if os.fork() == 0:
        _keep(ports, tell)
    os.close(tell)
    with os.fdopen(news) as file:
        if (said := file.read()) != "up":
            raise ServiceError(said)
    return "Up: " + ", ".join(f"{service} at {HOST}:{port}" for service, port in ports.items())


def down() -> str:
    """Asks the keeper to stop. No process id is stored, so a stale one can never be signalled."""
    pipe = _pipe(chosen_ports())
    try:
        keeper = os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
    except OSError:
        return "Nothing that 'up' started is running on these ports."
    os.write(keeper, b".")
    os.close(keeper)
    if not _eventually(lambda: not pipe.exists()):
        raise ServiceError(f"The services did not stop within {_PATIENCE} s")
    return "Down."


def _pipe(ports: Mapping[str, int]) -> Path:
    from platformdirs import user_state_path

    return user_state_path("toolproof", ensure_exists=True) / f"services-{ports['postgres']}"


def _keep(ports: Mapping[str, int], tell: int) -> None:
    os.setsid()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    try:
        with ExitStack() as last, running(ports):
            pipe = _pipe(ports)
            pipe.unlink(missing_ok=True)
            os.mkfifo(pipe, 0o600)
            last.callback(pipe.unlink)
            orders = os.open(pipe, os.O_RDWR)
            os.write(tell, b"up")
            os.close(tell)
            os.read(orders, 1)
    except (ServiceError, OSError) as error:
        os.write(tell, str(error).encode())
    finally:
        os._exit(0)


def _start(service: str, argv: list[str], folder: Path, stack: ExitStack) -> subprocess.Popen[bytes]:
    """Python programs keep our user, since another may be unable to read their environment."""
    user = as_owner() if service in ("postgres", "redis", "imap") else {}
    with (folder / f"{service}.log").open("wb") as log:
        process = subprocess.Popen(
            argv, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **user
        )
    # On SIGTERM, PostgreSQL would wait for its clients to leave.
    stack.callback(_stop, process, signal.SIGINT if service == "postgres" else signal.SIGTERM)
    return process


def _stop(process: subprocess.Popen[bytes], how: signal.Signals) -> None:
    process.send_signal(how)
    if not _eventually(lambda: process.poll() is not None):
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _await_ready(service: str, process: subprocess.Popen[bytes], port: int, log: Path) -> None:
    def said() -> str:
        return log.read_text(encoding="utf-8", errors="replace")

    settled = _eventually(lambda: process.poll() is not None or (_READY.get(service, "") in said() and is_open(port)))
    if not settled or process.poll() is not None:
        raise ServiceError(f"The {service} service did not start. {said()[-1000:].strip()}")


def _eventually(holds: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
