"""What a run has left behind."""

import contextlib
import time
from pathlib import Path


def processes_naming(text):
    """The live processes with `text` on their command line or in their environment."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if str(text).encode() in (folder / "cmdline").read_bytes() + (folder / "environ").read_bytes():
                found.append(int(folder.name))
    return found


def eventually(condition, seconds=60):
    """Waits until `condition()` is true, and gives its last value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return value


def stored_text(folder):
    """Everything in a run folder, as one text."""
    return "\n".join(path.read_text(errors="replace") for path in Path(folder).rglob("*") if path.is_file())
