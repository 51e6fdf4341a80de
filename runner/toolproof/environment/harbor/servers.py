"""How to reach a server in the task's container: the shell, a program on stdio, or a port that it can reach."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import anyio
from anyio.abc import SocketAttribute, SocketStream

from toolproof.environment.connection import Dial
from toolproof.environment.harbor.sandbox import Sandbox
from toolproof.environment.harbor.shell import dial_shell
from toolproof.environment.process import Tail, describe_exit
from toolproof.environment.remote import dial_url
from toolproof.environment.server_health import ServerHealth
from toolproof.environment.stdio import line_transport
from toolproof.records.secrets import Secrets
from toolproof.suite.server import Server

_UNTIL_LISTENING = 'until (: <>"/dev/tcp/$HOST/$PORT") 2>/dev/null; do sleep 0.2; done'
_RELAY = 'exec 3<>"/dev/tcp/$HOST/$PORT" || exit; cat <&0 >&3 2>/dev/null & cat <&3; kill 0'


def dial_in(sandbox: Sandbox, server: Server, secrets: Secrets) -> Dial:
    """Returns the way to reach one server in the container."""
    if server.url:
        return partial(_dial_port, sandbox, server, secrets)
    return partial(_dial_program, sandbox, server) if server.command else partial(dial_shell, sandbox)


@asynccontextmanager
async def _dial_program(sandbox: Sandbox, server: Server, health: ServerHealth) -> AsyncIterator[Any]:
    """Starts a stdio server as the agent's user, since in Harbor the agent starts it."""
    argv = [server.command or "", *server.args]
    async with sandbox.programs.start(argv, health.stderr, sandbox.task.agent.user, server.env) as program:

        async def on_end(reason: str | None) -> None:
            health.ended = reason or describe_exit(await sandbox.programs.status(program))

        async with line_transport(program.pipes, health.junk, on_end) as streams:
            yield streams


@asynccontextmanager
async def _dial_port(sandbox: Sandbox, server: Server, secrets: Secrets, health: ServerHealth) -> AsyncIterator[Any]:
    """Connects to a port in the container, or in a service beside it, through a relay in bash. Nothing is published."""
    url = urlsplit(server.url or "")
    there = {"HOST": url.hostname or "", "PORT": str(url.port or 80)}
    if (await sandbox.programs.run(_UNTIL_LISTENING, server.start_timeout * 0.9, env=there)).status != 0:
        raise OSError(f"nothing answers at {url.netloc}, as seen from the task's container")
    async with await anyio.create_tcp_listener(local_host="127.0.0.1") as listener, anyio.create_task_group() as tasks:
        tasks.start_soon(listener.serve, partial(_relay, sandbox, there))
        here = url._replace(netloc=f"127.0.0.1:{listener.extra(SocketAttribute.local_port)}").geturl()
        try:
            async with dial_url(server.model_copy(update={"url": here}), None, secrets, health) as streams:
                yield streams
        finally:
            tasks.cancel_scope.cancel()


async def _relay(sandbox: Sandbox, there: dict[str, str], client: SocketStream) -> None:
    """Copies bytes both ways between a client and a port in the container. A failure closes the connection."""
    with suppress(OSError):
        async with (
            client,
            sandbox.programs.start(["bash", "-c", _RELAY], Tail(), env=there) as program,
            anyio.create_task_group() as tasks,
        ):

            async def inwards() -> None:
                with suppress(anyio.BrokenResourceError):
                    async for chunk in client:
                        await program.pipes.write(chunk)
                tasks.cancel_scope.cancel()

            tasks.start_soon(inwards)
            with suppress(anyio.BrokenResourceError):
                while chunk := await program.pipes.read():
                    await client.send(chunk)
            tasks.cancel_scope.cancel()
