"""`solution/` as one shell command, so that it is in the container only when the oracle puts it there."""

import shlex
from pathlib import Path

from toolproof import limits
from toolproof.errors import InputError
from toolproof.suite.harbor.config import LONGEST_COMMAND, SHELL, Task
from toolproof.suite.scenario import Step
from toolproof.suite.variables import literal


def solution_of(folder: Path, task: Task) -> list[Step] | None:
    """Returns the task's solution as steps, or None without `solve.sh`.

    Every argument is free, since other commands may do as well.
    """
    top = folder / "solution"
    if not (top / "solve.sh").is_file():
        return None
    paths = sorted(path for path in top.rglob("*") if "__pycache__" not in path.parts)
    if sum(path.stat().st_size for path in paths) > limits.FILE_BYTES:
        raise InputError(f"{top} is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB")
    lines = [_making(path, shlex.quote(f"/solution/{path.relative_to(top)}")) for path in paths]
    command = "\n".join([*lines, "chmod +x /solution/solve.sh", "/solution/solve.sh"])
    args = {
        "command": literal(command),
        "env": {"DEBIAN_FRONTEND": "noninteractive", **task.solution.env},
        "timeout": min(task.agent.timeout_sec or LONGEST_COMMAND, LONGEST_COMMAND),
    }
    return [Step(id="solve", call=f"{SHELL}.run", args=args, free=list(args))]


def _making(path: Path, target: str) -> str:
    if path.is_dir():
        return f"mkdir -p {target}"
    mode = f"; chmod +x {target}" if path.stat().st_mode & 0o100 else ""
    return f"printf %b {shlex.quote(_escaped(path.read_bytes()))} > {target}{mode}"


def _escaped(data: bytes) -> str:
    """Escapes content for `printf %b`. Plain text stays readable."""
    plain = {9, 10, *range(32, 127)} - {ord("\\")}
    return "".join(chr(byte) if byte in plain else f"\\x{byte:02x}" for byte in data)
