"""Blocking work and child programs, which end on a timeout or a cancellation."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from toolproof_verifiers import limits
from toolproof_verifiers.model import PastLimit, VerifierError
from toolproof_verifiers.values import cut

T = TypeVar("T")
_cancelled: ContextVar[threading.Event | None] = ContextVar("cancelled", default=None)


async def in_thread(work: Callable[[], T]) -> T:
    """Runs `work` off the event loop. A cancellation waits a moment for it to end its children."""
    import anyio.to_thread

    cancelled, running = threading.Event(), threading.Lock()

    def watched() -> T:
        _cancelled.set(cancelled)
        with running:
            if cancelled.is_set():
                raise VerifierError("cancelled")
            return work()

    try:
        return await anyio.to_thread.run_sync(watched, abandon_on_cancel=True)
    finally:
        cancelled.set()
        with anyio.move_on_after(2, shield=True):
            while running.locked():
                await anyio.sleep(0.01)


def timer() -> Callable[[], bool]:
    """A function that says when work begun now should stop."""
    deadline, cancelled = time.monotonic() + limits.SECONDS, _cancelled.get()
    return lambda: time.monotonic() > deadline or (cancelled is not None and cancelled.is_set())


@contextmanager
def interrupted_by(interrupt: Callable[[], object]) -> Iterator[None]:
    """Calls `interrupt` from another thread if the block should stop."""
    expired, done = timer(), threading.Event()

    def watch() -> None:
        while not done.wait(0.05):
            if expired():
                interrupt()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


@dataclass(frozen=True)
class Finished:
    status: int
    stdout: str
    stderr: str

    @property
    def complaint(self) -> str:
        """The last thing that the program said."""
        return cut(" ".join((self.stderr.strip() or self.stdout.strip()).splitlines()[-3:]), 300)


def run(argv: Sequence[str], cwd: Path, env: Mapping[str, str]) -> Finished:
    """Runs a program with just `env`. Nothing in its process group outlives the call."""
    expired = timer()
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        try:
            child = subprocess.Popen(
                argv, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=err, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise VerifierError(f"cannot run {argv[0]}: {getattr(error, 'strerror', error)}") from None
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    child.wait(0.05)
                if max(os.fstat(file.fileno()).st_size for file in (out, err)) > limits.FILE_BYTES:
                    raise PastLimit(f"{argv[0]} printed more than the limit of {limits.FILE_BYTES // limits.MIB} MiB")
                if child.returncode is not None:
                    break
                if expired():
                    raise VerifierError(f"{argv[0]} did not finish within {limits.SECONDS} seconds")
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()
        if child.returncode < 0:
            raise VerifierError(f"{argv[0]} was killed by signal {-child.returncode}")
        stdout, stderr = (os.pread(f.fileno(), limits.FILE_BYTES, 0).decode(errors="replace") for f in (out, err))
        return Finished(child.returncode, stdout, stderr)
