"""Programs in a running container. The engine can't end one, so each tells us its process group as it starts."""

import re
import secrets
import shlex
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import anyio
import docker
from anyio.to_thread import run_sync
from docker.errors import DockerException

from toolproof.environment.container import Attached, attached_stream, own_socket
from toolproof.environment.process import Tail
from toolproof.text import shorten

OUTPUT_BYTES = 32 * 1024
"""What is kept of a command's output: half from its beginning, half from its end."""
_ANNOUNCE = 'read -r; echo $$; cd -- "$0"; exec "$@"'
"""It is silent until we write, because the engine's client may swallow what follows its response too closely.
It changes folder itself, because the engine would refuse to start it in one that the agent has removed."""
_RUN_SCRIPT = r"""IFS= read -r -d '' script
{ (eval "unset script; set --; $script") </dev/null 2>&1; printf '\n%s:%s\n' "$1" "$?"; } 2>/dev/null | cat"""
"""The script comes on stdin, so it may be of any length and `pkill -f` doesn't find itself in it. A mark ends its
output, so we don't wait for what it left in the background, whose output `cat` goes on taking."""


@dataclass
class ContainerProcess:
    """A program that runs in the container, with its stdin and stdout."""

    pipes: Attached
    id: str
    group: int
    lasts: bool = False
    """Set it to leave the program's process group alive."""


@dataclass(frozen=True)
class ExecResult:
    """How a script ended."""

    status: int | None
    """None if it was killed for lack of time."""
    output: str


@dataclass(frozen=True)
class Programs:
    """Starts programs in one container. Raises `OSError` if that can't be done."""

    engine: docker.APIClient
    container: str
    workdir: str

    @asynccontextmanager
    async def start(
        self, argv: Sequence[str], stderr: Tail, user: str | None = None, env: Mapping[str, str] | None = None
    ) -> AsyncIterator[ContainerProcess]:
        """Starts a program, and kills its process group on leaving. `user` is the image's own by default."""
        command = ["bash", "-c", _ANNOUNCE, self.workdir, *argv]
        create = partial(self.engine.exec_create, stdin=True, user=user or "", workdir="/")
        name = (await run_sync(partial(create, self.container, command, environment=dict(env or {}))))["Id"]
        ours = await run_sync(lambda: own_socket(self.engine.exec_start(name, socket=True)))
        async with await attached_stream(ours) as stream:
            pipes = Attached(stream, stderr)
            with suppress(anyio.BrokenResourceError):
                await pipes.write(b"\n")
            said = await pipes.read_line()
            if not said.strip().isdigit():
                why = shorten(said.decode(errors="replace") + stderr.text(), 400)
                raise OSError(f"bash could not be started in the container: {why}")
            program = ContainerProcess(pipes, name, int(said))
            try:
                yield program
            finally:
                with anyio.CancelScope(shield=True):
                    if not program.lasts:
                        await run_sync(self._kill, program.group)

    async def run(
        self, script: str, seconds: float, user: str | None = None, env: Mapping[str, str] | None = None
    ) -> ExecResult:
        """Runs a bash script to its end. Its stdout and stderr are one."""
        marker, output = secrets.token_hex(8), _Output()
        end = re.compile(rb"\n%b:(\d+)\n" % marker.encode())
        exports = "".join(f"export {shlex.quote(f'{name}={value}')}; " for name, value in (env or {}).items())
        async with self.start(["bash", "-c", _RUN_SCRIPT, "bash", marker], Tail(), user) as program:
            with anyio.move_on_after(seconds):
                with suppress(anyio.BrokenResourceError):
                    await program.pipes.write((exports + script).encode(errors="replace") + b"\0")
                while chunk := await program.pipes.read():
                    if found := end.search(output.data + chunk):
                        output.data, program.lasts = (output.data + chunk)[: found.start()], True
                        return ExecResult(int(found[1]), output.text())
                    output.add(chunk)
                return ExecResult(await self.status(program), output.text())
        return ExecResult(None, output.text())

    async def status(self, program: ContainerProcess) -> int:
        """Returns the exit status of a program whose output has ended, or -9 if it is still there to be killed."""
        status = (await run_sync(self.engine.exec_inspect, program.id))["ExitCode"]
        return -9 if status is None else int(status)

    def _kill(self, group: int) -> None:
        with suppress(DockerException, OSError):
            command = ["bash", "-c", f"kill -9 -- -{group}"]
            self.engine.exec_start(self.engine.exec_create(self.container, command, user="0", workdir="/")["Id"])


class _Output:
    """Keeps the beginning and the end of a stream, in bounded memory."""

    def __init__(self) -> None:
        self.data, self._dropped = b"", 0

    def add(self, chunk: bytes) -> None:
        self.data += chunk
        if (spare := len(self.data) - OUTPUT_BYTES) > 0:
            self.data = self.data[: OUTPUT_BYTES // 2] + self.data[-OUTPUT_BYTES // 2 :]
            self._dropped += spare

    def text(self) -> str:
        self.add(b"")
        gap = f"\n[... {self._dropped:,} bytes left out ...]\n".encode() if self._dropped else b""
        return (self.data[: OUTPUT_BYTES // 2] + gap + self.data[OUTPUT_BYTES // 2 :]).decode(errors="replace")
