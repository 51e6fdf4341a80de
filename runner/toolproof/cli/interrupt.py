"""Runs a command's async work so that Ctrl-C and SIGTERM end it in good order."""

import logging
import signal
from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
import typer
from anyio.abc import TaskStatus

from toolproof.cli.common import Exit, inform
from toolproof.errors import ungrouped

T = TypeVar("T")


def run_interruptibly(work: Callable[[], Awaitable[T]]) -> T:
    """Runs async work, and returns its result.

    On a signal the work is cancelled, cleans up, and the exit status is 130. A second signal ends us at once.
    """
    # Libraries log what servers send, secrets included.
    logging.getLogger().addHandler(logging.NullHandler())
    results: list[T] = []

    async def watch(scope: anyio.CancelScope, task_status: TaskStatus[None]) -> None:
        with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
            task_status.started()
            await anext(signals)
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        scope.cancel()

    async def main() -> None:
        async with anyio.create_task_group() as tasks:
            await tasks.start(watch, tasks.cancel_scope)
            results.append(await work())
            tasks.cancel_scope.cancel()

    with ungrouped():
        anyio.run(main)
    if not results:
        inform("Interrupted.")
        raise typer.Exit(Exit.INTERRUPTED)
    return results[0]
