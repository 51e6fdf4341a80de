"""Cleans up after a run, however the run ends. It is started as a script and uses the standard library alone.

Each line of stdin adds or drops one chore. Stdin closes when the run is gone, `kill -9` included.
"""

import contextlib
import json
import os
import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path

_MOST_SWEEPS = 200


def kill_strays(folder: str) -> None:
    """Kills every process whose TMPDIR is `folder` or lies in it: those that left their process group. Linux only.

    A process may fork while we look, so the list is read again until it holds no new one.
    """
    markers = [b"\0TMPDIR=" + os.fsencode(folder) + end for end in (b"/", b"\0")]
    seen: set[str] = set()
    for _ in range(_MOST_SWEEPS if os.path.isdir("/proc") else 0):  # noqa: PTH112
        new = set(filter(str.isdigit, os.listdir("/proc"))) - seen  # noqa: PTH208
        if not new:
            return
        seen |= new
        for pid in new:
            with contextlib.suppress(OSError), open(f"/proc/{pid}/environ", "rb") as file:  # noqa: PTH123
                environment = b"\0" + file.read()
                if any(marker in environment for marker in markers):
                    os.kill(int(pid), signal.SIGKILL)


def kill_group(group: int, number: int = signal.SIGKILL) -> None:
    """Signals a process group that may be gone already."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)


def remove_tree(folder: Path) -> None:
    """Removes a folder, even one with read-only folders inside."""
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        for parent, names, _ in os.walk(folder):
            for path in (Path(parent, name) for name in names):
                with contextlib.suppress(OSError):
                    if not path.is_symlink():
                        path.chmod(stat.S_IRWXU)
        shutil.rmtree(folder, ignore_errors=True)


def main(root: str) -> None:
    """Waits for the end of stdin, then does the chores that are left: the newest first."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    chores: dict[int, int | list[str]] = {}
    for line in sys.stdin:
        with contextlib.suppress(ValueError):
            key, chore = json.loads(line)
            chores.pop(key, None) if chore is None else chores.update({key: chore})
    for chore in chores.values():
        if isinstance(chore, int):
            kill_group(chore)
    kill_strays(root)
    for chore in reversed(chores.values()):
        if isinstance(chore, list):
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                subprocess.run(chore, timeout=120, check=False)
    remove_tree(Path(root))


if __name__ == "__main__":
    main(sys.argv[1])
