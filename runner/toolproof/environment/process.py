"""A child process that we own: its pipes, its exit status, the end of its stderr, and its certain end."""

import os
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field

import anyio

from toolproof import limits
from toolproof.environment.janitor import Janitor
from toolproof.environment.janitor_process import kill_group
from toolproof.environment.process_spec import ProcessSpec

GRACE_SECONDS = 1.0
"""How long a program has to end after SIGTERM."""

Started = tuple[int, Callable[[], Awaitable[int]]]
"""A pid, and a way to wait for its exit status."""
Spawn = Callable[[ProcessSpec, list[int]], AbstractAsyncContextManager[Started]]
"""Starts a program as the leader of a new group, on three descriptors."""


class Tail:
    """The end of a stream, in bounded memory."""

    def __init__(self) -> None:
        self._data = bytearray()
        self._cut = False

    def add(self, chunk: bytes) -> None:
        """Keeps the last `limits.STDERR_BYTES`."""
        self._data += chunk
        if len(self._data) > limits.STDERR_BYTES:
            del self._data[: -limits.STDERR_BYTES]
            self._cut = True

    def text(self) -> str:
        """Returns what is kept, from the start of a word, since half a secret could not be redacted."""
        text = self._data.decode(errors="replace")
        return "... " + "".join(text.split(maxsplit=1)[1:]) if self._cut else text

    def take(self) -> str:
        """Returns what is kept, and forgets it."""
        text, self._data, self._cut = self.text(), bytearray(), False
        return text

    def ending(self) -> str:
        """Returns the last lines, to end an error message with."""
        lines = "\n".join(self.text().strip().splitlines()[-12:])
        if len(lines) > 2000:
            lines = "... " + "".join(lines[-2000:].split(maxsplit=1)[1:])
        return f"\nThe end of its stderr:\n{lines}" if lines else ""


@dataclass
class Process:
    """A running program."""

    pid: int
    stdin: int | None
    stdout: int
    status: int | None = None
    exited: anyio.Event = field(default_factory=anyio.Event)

    async def read(self) -> bytes:
        """Returns the next bytes of stdout: none at its end, or once only a grandchild keeps it open."""
        return await _read(self.stdout, self.exited)

    async def write(self, data: bytes) -> None:
        """Writes all of `data` to stdin, however long the program takes to read it."""
        rest = memoryview(data)
        while rest and self.stdin is not None:
            try:
                rest = rest[os.write(self.stdin, rest) :]
            except BlockingIOError:
                await anyio.wait_writable(self.stdin)

    def close_stdin(self) -> None:
        """Tells the program that there is no more input."""
        if self.stdin is not None:
            anyio.notify_closing(self.stdin)
            os.close(self.stdin)
            self.stdin = None

    def kill(self) -> None:
        """Ends it and its children at once."""
        kill_group(self.pid)


def describe_exit(status: int) -> str:
    """Puts an exit status in words: `exited with status 1`, `was killed by signal 9`."""
    return f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"


async def _read(descriptor: int, exited: anyio.Event) -> bytes:
    await anyio.lowlevel.checkpoint()
    while True:
        try:
            return os.read(descriptor, 1 << 18)
        except BlockingIOError:
            if exited.is_set():
                return b""
            with suppress(anyio.ClosedResourceError):
                await anyio.wait_readable(descriptor)


@asynccontextmanager
async def spawn_plainly(
    process_spec: ProcessSpec, stdio: list[int], keep: Sequence[int] = ()
) -> AsyncIterator[Started]:
    """Starts a program without prefork, as a `Spawn`. The child also inherits the descriptors in `keep`."""
    with anyio.CancelScope(shield=True):
        child = await anyio.open_process(
            process_spec.argv,
            stdin=stdio[0],
            stdout=stdio[1],
            stderr=stdio[2],
            env=process_spec.env,
            cwd=process_spec.cwd,
            start_new_session=True,
            pass_fds=keep,
        )
    yield child.pid, child.wait


@asynccontextmanager
async def open_process(
    process_spec: ProcessSpec, janitor: Janitor, stderr: Tail, spawn: Spawn = spawn_plainly
) -> AsyncIterator[Process]:
    """Starts a program. On leaving, it and its process group are gone."""
    with ExitStack() as ours, ExitStack() as theirs:
        (child_in, stdin), (stdout, child_out), (errors, child_errors) = os.pipe(), os.pipe(), os.pipe()
        process = Process(0, stdin, stdout)
        ours.callback(process.close_stdin)
        for descriptor in (stdout, errors):
            ours.callback(os.close, descriptor)
        for descriptor in (child_in, child_out, child_errors):
            theirs.callback(os.close, descriptor)
        for descriptor in (stdin, stdout, errors):
            os.set_blocking(descriptor, False)

        async with spawn(process_spec, [child_in, child_out, child_errors]) as (process.pid, wait):
            theirs.close()
            with janitor.in_case_we_die(process.pid):
                async with anyio.create_task_group() as tasks:
                    watching = anyio.CancelScope(shield=True)
                    tasks.start_soon(_watch, process, wait, errors, stderr, watching)
                    try:
                        yield process
                    finally:
                        await _stop(process)
                        watching.cancel()


async def _watch(
    process: Process, wait: Callable[[], Awaitable[int]], errors: int, stderr: Tail, scope: anyio.CancelScope
) -> None:
    async def collect() -> None:
        while chunk := await _read(errors, process.exited):
            stderr.add(chunk)

    with scope:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(collect)
            process.status = await wait()
            tasks.cancel_scope.cancel()
        with suppress(BlockingIOError):
            stderr.add(os.read(errors, 1 << 20))
        process.exited.set()
        anyio.notify_closing(process.stdout)


async def _stop(process: Process) -> None:
    process.close_stdin()
    kill_group(process.pid, signal.SIGTERM)
    with anyio.move_on_after(GRACE_SECONDS, shield=True):
        await process.exited.wait()
    process.kill()
    with anyio.move_on_after(5, shield=True):
        await process.exited.wait()
