"""`image:`: a stdio server in a container, with the state folder mounted at the same path."""

import os
import socket
import sys
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from typing import Any

import anyio
import docker
from anyio.abc import ByteStream, SocketStream, UNIXSocketStream
from anyio.streams.buffered import BufferedByteReceiveStream
from anyio.to_thread import run_sync
from docker.errors import DockerException, ImageNotFound, NotFound

from toolproof.environment.janitor import Janitor
from toolproof.environment.process import Tail, describe_exit
from toolproof.environment.server_health import ServerHealth
from toolproof.environment.stdio import line_transport
from toolproof.suite.server import Server

LABEL = "dev.toolproof.run"
_REMOVE = "import sys, docker; docker.from_env().api.remove_container(sys.argv[1], v=True, force=True)"
_STDERR = 2


def open_engine() -> docker.APIClient:
    """Connects to the Docker engine that `DOCKER_HOST` names, or the local one."""
    try:
        return docker.from_env().api
    except DockerException as error:
        raise ConnectionError(f"no Docker engine answers. Start one, or set DOCKER_HOST ({error})") from None


def has_image(image: str) -> bool:
    """Returns whether the engine has an image. Blocks."""
    with closing(open_engine()) as engine, suppress(ImageNotFound):
        return bool(engine.inspect_image(image))  # type: ignore[no-untyped-call]
    return False


def ensure_image(image: str, say: Callable[[str], None]) -> None:
    """Pulls an image that the engine doesn't have. Blocks."""
    if not has_image(image):
        say(f"Pulling {image} (once)")
        with closing(open_engine()) as engine:
            engine.pull(image)


@asynccontextmanager
async def named_container(janitor: Janitor) -> AsyncIterator[tuple[docker.APIClient, str]]:
    """Yields the engine and a new name. A container of that name is removed however the block or the run ends."""
    name = f"toolproof-{uuid.uuid4().hex[:12]}"
    with closing(await run_sync(open_engine)) as engine, janitor.in_case_we_die([sys.executable, "-c", _REMOVE, name]):
        try:
            yield engine, name
        finally:
            with anyio.CancelScope(shield=True), suppress(NotFound):
                await run_sync(partial(engine.remove_container, name, v=True, force=True))


@asynccontextmanager
async def dial_container(server: Server, state: str, janitor: Janitor, health: ServerHealth) -> AsyncIterator[Any]:
    """Starts a server in a container and yields its message streams. With all but `health` bound, it is a `Dial`."""
    async with named_container(janitor) as (engine, name):
        attached = await run_sync(_start, engine, name, server, state, janitor.root.name)
        async with await attached_stream(attached) as stream:

            async def on_end(reason: str | None) -> None:
                health.ended = reason or await run_sync(_how_it_ended, engine, name)

            health.kill = partial(_kill, engine, name)
            async with line_transport(Attached(stream, health.stderr), health.junk, on_end) as streams:
                yield streams


def own_socket(attached: Any) -> socket.socket:
    """Takes over a connection that the engine's client has attached."""
    with closing(attached):
        return socket.socket(fileno=os.dup(attached.fileno()))


async def attached_stream(attached: socket.socket) -> SocketStream:
    """Wraps a socket from `own_socket` in an asynchronous stream."""
    kind = UNIXSocketStream if attached.family == socket.AF_UNIX else SocketStream
    return await kind.from_socket(attached)


def _start(engine: docker.APIClient, name: str, server: Server, state: str, run: str) -> socket.socket:
    """Starts the container and returns its attached socket. It runs as our user, so we can remove what it writes."""
    mount = docker.types.Mount(state, state, type="bind")
    unlogged = docker.types.LogConfig(type="none")
    engine.create_container(
        server.image or "",
        name=name,
        entrypoint=[server.command] if server.command else None,
        command=server.args or None,
        environment=dict(server.env),
        working_dir=server.cwd,
        user=f"{os.getuid()}:{os.getgid()}",
        stdin_open=True,
        labels={LABEL: run},
        use_config_proxy=False,
        host_config=engine.create_host_config(mounts=[mount], network_mode=server.network, log_config=unlogged),
    )
    ours = own_socket(engine.attach_socket(name, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}))
    engine.start(name)
    return ours


def _kill(engine: docker.APIClient, name: str) -> None:
    with suppress(DockerException):
        engine.kill(name)


def _how_it_ended(engine: docker.APIClient, name: str) -> str:
    try:
        return describe_exit(engine.wait(name, timeout=5)["StatusCode"])
    except (DockerException, OSError):
        return "closed its stdout"


class Attached:
    """A container's stdin, stdout and stderr. The engine sends both outputs in frames with an eight-byte head."""

    def __init__(self, stream: ByteStream, stderr: Tail) -> None:
        self._stream, self._frames, self._stderr = stream, BufferedByteReceiveStream(stream), stderr
        self._unread = b""

    async def read_line(self) -> bytes:
        """Returns the next line of stdout, without its end."""
        data = b""
        while b"\n" not in data and (chunk := await self.read()):
            data += chunk
        line, _, self._unread = data.partition(b"\n")
        return line

    async def read(self) -> bytes:
        """Returns the next bytes of stdout; empty at its end."""
        if self._unread:
            unread, self._unread = self._unread, b""
            return unread
        with suppress(anyio.IncompleteRead, anyio.BrokenResourceError):
            while True:
                head = await self._frames.receive_exactly(8)
                body = await self._frames.receive_exactly(int.from_bytes(head[4:]))
                if head[0] == _STDERR:
                    self._stderr.add(body)
                elif body:
                    return body
        return b""

    async def write(self, data: bytes) -> None:
        """Writes all of `data` to stdin."""
        await self._stream.send(data)
