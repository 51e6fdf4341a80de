"""How a run tells whoever is waiting what it is doing."""

from toolproof.records.folder import RunFolder
from toolproof.records.result import TrialResult


class ProgressListener:
    """Ignores everything; override what you want to show. No secret reaches `say`."""

    def say(self, text: str) -> None:
        """News, such as a package being installed."""

    def begin(self, folder: RunFolder, planned: int, missing: int) -> None:
        """The run folder exists, and the first trial is about to start."""

    def finished(self, result: TrialResult) -> None:
        """One more trial is stored."""
