"""Keeps a run within `--max-cost`."""

from toolproof.records.result import TrialResult


class Spending:
    """Adds up what trials have cost. Those under way when the limit is met still finish, since they are paid for."""

    def __init__(self, limit: float | None) -> None:
        self._limit = limit
        self._spent = 0.0
        self._unpriced: str | None = None

    def add(self, result: TrialResult) -> None:
        """Adds one trial's cost."""
        for spender, usage in ((result.agent, result.usage), ("the user's model", result.user_usage)):
            if usage is not None and usage.cost is None:
                self._unpriced = spender
            elif usage is not None:
                self._spent += usage.cost or 0

    @property
    def reason_to_stop(self) -> str | None:
        """The message saying why no more trials may start, or None while they may."""
        if self._limit is not None and self._unpriced is not None:
            return f"Stopped: the price of {self._unpriced} is unknown, so --max-cost can't be kept."
        if self._limit is not None and self._spent >= self._limit:
            return f"Stopped: ${self._spent:.4g} is spent, and --max-cost is ${self._limit:.4g}."
        return None
