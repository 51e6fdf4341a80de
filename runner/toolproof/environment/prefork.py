"""`prefork: true`: a new process for each trial, without paying for the server's imports each time."""

import json
import re
import signal
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import anyio
from anyio.abc import TaskStatus, UNIXSocketStream
from anyio.streams.buffered import BufferedByteReceiveStream

from toolproof.environment import prefork_process
from toolproof.environment.janitor import Janitor
from toolproof.environment.process import Process, Started, Tail, open_process, spawn_plainly
from toolproof.environment.process_spec import ProcessSpec, bare_environment

_PYTHON = re.compile(r"python[\d.]*")
_RUN_AS_SCRIPT = "import runpy, sys; runpy.run_path(sys.argv.pop(1), run_name='__main__')"


@dataclass(frozen=True)
class EntryPoint:
    """A Python program's command line, taken apart."""

    python: str
    target: tuple[str, ...]
    """`-m MODULE` or `SCRIPT`."""
    args: Sequence[str]


def entry_of(process_spec: ProcessSpec) -> EntryPoint | None:
    """Parses `python -m MODULE`, `python SCRIPT` or a script that a Python runs. Returns None for anything else."""
    program, *args = process_spec.argv
    if _PYTHON.fullmatch(Path(program).name):
        args = args[1:] if args[:1] == ["-u"] else args
        if len(args) > 1 and args[0] == "-m":
            return EntryPoint(program, ("-m", args[1]), args[2:])
        return (
            EntryPoint(program, (str(process_spec.cwd / args[0]),), args[1:]) if args and args[0][:1] != "-" else None
        )
    with Path(program).open("rb") as file:
        head = file.read(1024).decode(errors="replace")
    # Installers write the interpreter after "#!", or on the second line when its path is long or has spaces.
    named = re.match(r"#!(/\S*/python[\d.]*)\n|#!/bin/sh\n'''exec' ['\"]?(/[^\n]*/python[\d.]*)", head)
    return EntryPoint(named[1] or named[2], (program,), args) if named else None


class Forker:
    """A process that has imported one server."""

    def __init__(self, control: socket.socket, entry: EntryPoint, home: Path, looked_for: Sequence[str]) -> None:
        self._control, self._entry = control, entry
        self._home, self._looked_for = home, looked_for

    def _fits(self, process_spec: ProcessSpec) -> bool:
        """Returns whether the import would have gone the same way here, and no child has used the parent's folders."""
        found = any((process_spec.cwd / name).exists() for name in self._looked_for)
        return not found and not any(path.is_file() for path in self._home.rglob("*"))

    @asynccontextmanager
    async def spawn(self, process_spec: ProcessSpec, stdio: list[int]) -> AsyncIterator[Started]:
        """Forks the server, as a `Spawn`. It is started plainly if the import does not fit, or the parent died."""
        entry = entry_of(process_spec)
        ours, theirs = socket.socketpair()
        async with await UNIXSocketStream.from_socket(ours) as channel:
            lines, pid = BufferedByteReceiveStream(channel), None

            async def next_number() -> int:
                try:
                    return int(await lines.receive_until(b"\n", 32))
                except (anyio.IncompleteRead, anyio.BrokenResourceError):
                    return -signal.SIGKILL

            with theirs, suppress(OSError, anyio.BrokenResourceError), anyio.move_on_after(30, shield=True):
                if entry is not None and entry.target == self._entry.target and self._fits(process_spec):
                    socket.send_fds(self._control, [b"."], [theirs.fileno(), *stdio])
                    theirs.close()
                    order = {"args": entry.args, "env": process_spec.env, "cwd": str(process_spec.cwd)}
                    await channel.send(json.dumps(order).encode() + b"\n")
                    pid = await next_number()
            if pid is not None and pid > 0:
                yield pid, next_number
                return
        async with spawn_plainly(process_spec, stdio) as started:
            yield started


async def keep_forker(
    process_spec: ProcessSpec,
    per_trial: list[str],
    home: Path,
    janitor: Janitor,
    *,
    task_status: TaskStatus[Forker | str],
) -> None:
    """Runs a pre-imported parent until cancelled. `task_status` gets its `Forker`, or why there can be none.

    `per_trial` names the variables of `process_spec.env` whose values differ between trials.
    """
    entry = entry_of(process_spec)
    if entry is None:
        task_status.started("it is not a Python script or module")
        return
    (home / "work").mkdir(parents=True)
    own = {name: value for name, value in bare_environment(home).items() if name in ("HOME", "TMPDIR")}
    control, theirs = socket.socketpair()
    argv = [entry.python, "-c", _RUN_AS_SCRIPT, prefork_process.__file__, str(theirs.fileno())]
    parent = ProcessSpec([*argv, json.dumps(per_trial), *entry.target], {**process_spec.env, **own}, home / "work")
    with control, theirs:
        async with open_process(parent, janitor, Tail(), partial(spawn_plainly, keep=[theirs.fileno()])) as process:
            theirs.close()
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(_discard, process)
                await anyio.wait_readable(control)
                said = json.loads(control.recv(1 << 16) or b'"importing it ended the process"')
                task_status.started(said if isinstance(said, str) else Forker(control, entry, home, said))
                await process.exited.wait()


async def _discard(process: Process) -> None:
    while await process.read():
        pass
