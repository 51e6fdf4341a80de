"""The live display of a run, on stderr."""

import time
from collections import Counter
from typing import Self

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    SpinnerColumn,
    TextColumn,
    TimeRemainingColumn,
)

from toolproof.records.folder import RunFolder
from toolproof.records.result import TAGS, TrialResult
from toolproof.running.progress import ProgressListener
from toolproof.text import counted, printable, shorten

LINE_SECONDS = 10
"""How often a line is printed where there is no terminal to redraw."""
_WEAK = "weakly tagged"


class ProgressDisplay(ProgressListener):
    """Shows a run's progress: a bar with the tally on a terminal, a line now and then in a log."""

    def __init__(self) -> None:
        self.folder: RunFolder | None = None
        """Set once there is a run that could be resumed."""
        self._console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)
        columns = (SpinnerColumn(), BarColumn(20), MofNCompleteColumn(), TimeRemainingColumn())
        self._bar = Progress(
            *columns,
            TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("starting the servers", total=None)
        self._tally = Counter[str]()
        self._done = self._planned = 0
        self._printed = time.monotonic()

    @property
    def errors(self) -> int:
        """How many of the trials shown were errors."""
        return self._tally["error"]

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def say(self, text: str) -> None:
        """Prints a message above the display."""
        self._console.print(printable(text))

    def begin(self, folder: RunFolder, planned: int, missing: int) -> None:
        """Starts the display."""
        self.folder, self._planned, self._done = folder, planned, planned - missing
        self.say(f"Running {counted(missing, 'trial')}{f' of {planned:,}' if self._done else ''} into {folder.path}")
        self._bar.update(self._task, total=planned, completed=self._done, description="")

    def finished(self, result: TrialResult) -> None:
        """Counts a finished trial. The first errors are shown at once, so that nobody waits for a run that is lost."""
        self._done += 1
        self._tally[result.outcome] += 1
        if found := result.diagnosis:
            self._tally[_WEAK if found.weak else found.tag] += 1
        if result.error is not None and self.folder is not None and self.errors <= 3:
            self.say(f"error in {result.id}: {shorten(self.folder.secrets.redact(result.error.message), 300)}")
        words = [word for word in ("passed", "failed", "error", *TAGS, _WEAK) if self._tally[word] or word == "passed"]
        tally = ", ".join(f"{self._tally[word]} {word}" for word in words)
        self._bar.update(self._task, completed=self._done, description=tally)
        if self._bar.disable and time.monotonic() - self._printed >= LINE_SECONDS:
            self._printed = time.monotonic()
            self.say(f"{self._done}/{self._planned}: {tally}")
