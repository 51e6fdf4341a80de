"""Runs a suite's own commands: build, setup, reset and teardown."""

import os
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

import anyio

from toolproof import limits
from toolproof.environment.janitor import Janitor
from toolproof.environment.process import Tail, describe_exit, open_process
from toolproof.environment.process_spec import bare_environment, process_spec_of
from toolproof.environment.variables import Variables
from toolproof.errors import Breakdown


def operator_environment(variables: Variables, home: Path, *, ends_with_trial: bool = True) -> dict[str, str]:
    """Returns the environment of the operator's own scripts: theirs, the suite's `.env`, and where the trial is."""
    bare = bare_environment(home)
    kept = {name: bare[name] for name in (("PATH", "TMPDIR") if ends_with_trial else ("PATH",))}
    ours = {f"TOOLPROOF_{name.upper()}": variables(name) or "" for name in ("state", "suite", "trial")}
    return {**variables.dotenv, **os.environ, **ours, **kept}


async def run_command(
    purpose: str, argv: Sequence[str], env: Mapping[str, str], cwd: Path, suite: Path, janitor: Janitor
) -> str:
    """Runs it to its end, and returns its stdout. `purpose` says what it is, as in "the setup command"."""
    output, stdout = Tail(), Tail()
    try:
        async with open_process(process_spec_of(argv, env, cwd, suite), janitor, output) as process:
            process.close_stdin()
            with anyio.move_on_after(limits.COMMAND_SECONDS):
                while chunk := await process.read():
                    output.add(chunk)
                    stdout.add(chunk)
                await process.exited.wait()
            status = process.status
    except OSError as error:
        raise Breakdown("harness", f"{purpose} could not start: {error}") from None
    if status != 0:
        ending = f"did not end within {limits.COMMAND_SECONDS} s" if status is None else describe_exit(status)
        raise Breakdown("harness", f"{purpose} ({shlex.join(argv)}) {ending}.{output.ending()}")
    return stdout.text()
