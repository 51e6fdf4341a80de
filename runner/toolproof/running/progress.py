"""The callbacks through which a run reports its progress."""

from toolproof.records.folder import RunFolder
from toolproof.records.result import TrialResult


class ProgressListener:
    """Receives a run's progress. Each method does nothing until it is overridden."""

    def say(self, text: str) -> None:
        """Receives a status message, such as that a package is being installed. It holds no secret."""

    def begin(self, folder: RunFolder, planned: int, missing: int) -> None:
        """Called when the run folder exists and the first trial is about to start."""

    def finished(self, result: TrialResult) -> None:
        """Called when a trial's result has been stored."""
