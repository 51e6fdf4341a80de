"""Runs an agent's program for one trial."""

import fcntl
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import anyio

from toolproof import limits
from toolproof.agents.base import AgentContext
from toolproof.environment.process import Process, Tail, describe_exit, open_process
from toolproof.environment.process_spec import bare_environment, process_spec_of
from toolproof.errors import Breakdown, InputError, ungrouped
from toolproof.suite.paths import user_path


@dataclass(frozen=True)
class Program:
    """An agent's command line, environment and folder, with the variables filled in."""

    argv: Sequence[str]
    env: Mapping[str, str]
    """On top of the bare environment."""
    suite: Path
    cwd: str | None = None
    """Relative to the suite. An empty folder by default."""
    stdin: str = ""

    def check(self, scratch: Path, if_missing: str = "") -> None:
        """Raises `InputError` if the program or its folder is missing."""
        try:
            process_spec_of(self.argv, self._environment(scratch), self._folder(scratch), self.suite)
        except OSError as error:
            fix = if_missing if "no program" in str(error) else ""
            raise InputError(f"the agent can't start: {error} {fix}".strip()) from None

    async def run(
        self, context: AgentContext, on_output: Callable[[bytes], None], stderr: Tail | None = None
    ) -> "ProgramExit":
        """Runs the program to its end and stores its stderr. Even if cancelled, it leaves no process behind."""
        stderr, scratch = stderr or Tail(), context.scratch
        try:
            launch = process_spec_of(self.argv, self._environment(scratch), self._folder(scratch), self.suite)
            with ungrouped():
                async with open_process(launch, context.janitor, stderr) as process:
                    await self._converse(process, on_output)
        except (OSError, ValueError) as error:
            raise Breakdown("agent", f"the agent's program could not start: {error}") from None
        finally:
            if text := stderr.text():
                context.keep_stderr(text)
        return ProgramExit(process.status or 0, stderr)

    async def _converse(self, process: Process, on_output: Callable[[bytes], None]) -> None:
        # A Node program that exits drops what did not fit in the pipe at once. Only Linux can widen one.
        with suppress(AttributeError, OSError):
            fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, limits.MIB)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._feed, process)
            while chunk := await process.read():
                on_output(chunk)
            await process.exited.wait()
            tasks.cancel_scope.cancel()

    async def _feed(self, process: Process) -> None:
        try:
            await process.write(self.stdin.encode(errors="replace"))
        except BrokenPipeError:
            return
        process.close_stdin()

    def _environment(self, scratch: Path) -> dict[str, str]:
        bare = bare_environment(home_in(scratch))
        # A proxy could not reach our loopback endpoints, and must not see their token.
        direct = ",".join(filter(None, [bare.get("no_proxy") or bare.get("NO_PROXY"), "127.0.0.1"]))
        proxied = any(name.lower() == "http_proxy" for name in bare)
        return bare | ({"NO_PROXY": direct, "no_proxy": direct} if proxied else {}) | dict(self.env)

    def _folder(self, scratch: Path) -> Path:
        if self.cwd is not None:
            return user_path(self.cwd, self.suite)
        (scratch / "work").mkdir(exist_ok=True)
        return scratch / "work"


@dataclass(frozen=True)
class ProgramExit:
    """The exit status and stderr of a program that ended by itself."""

    status: int
    stderr: Tail

    def __str__(self) -> str:
        return describe_exit(self.status)


def home_in(scratch: Path) -> Path:
    """Returns the folder that the program gets as its HOME."""
    return scratch / "home"
