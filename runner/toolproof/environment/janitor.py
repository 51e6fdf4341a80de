"""The run's temporary folder, and the promise that nothing of the run outlives it."""

import itertools
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Self

from toolproof.environment import janitor_process


class Janitor:
    """Tells a separate process what to clean up, so that it is done even if this one is killed."""

    def __init__(self, root: Path, pipe: IO[bytes]) -> None:
        self.root = root
        """Holds every trial's state and every program's HOME. It lies apart from the suite and the run folder."""
        self._pipe = pipe
        self._keys = itertools.count()

    @classmethod
    @contextmanager
    def open(cls) -> Iterator[Self]:
        """Creates the folder and starts the janitor process. On leaving, waits until all is cleaned up."""
        root = Path(tempfile.mkdtemp(prefix="tp-")).resolve()
        with subprocess.Popen(
            [sys.executable, "-I", "-S", janitor_process.__file__, str(root)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        ) as process:
            assert process.stdin is not None
            yield cls(root, process.stdin)

    @contextmanager
    def in_case_we_die(self, chore: int | list[str]) -> Iterator[None]:
        """Registers a process group to kill, or a command to run, should this process die inside the block."""
        key = next(self._keys)
        self._pipe.write(json.dumps([key, chore]).encode() + b"\n")
        try:
            yield
        finally:
            self._pipe.write(json.dumps([key, None]).encode() + b"\n")
