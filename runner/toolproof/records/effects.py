"""What each call of a trial changed, in `effects.json`."""

from toolproof.records.trace import Record
from toolproof_verifiers.state.change import Change


class Effects(Record):
    """The changes of one trial. Stored for each trial that did not pass, and for the first trial of each scenario."""

    calls: dict[int, list[Change]] = {}
    """By the call's index. A call whose server keeps its data out of sight has no entry."""
    net: list[Change] = []
    """From the start of the trial to its end."""
    unexplained: list[Change] = []
    """Made while no call was running."""
    uncertain: list[int] = []
    """Calls that ran at the same time as other writes. Their changes were told apart by their arguments."""
    unseen: list[str] = []
    """The `snapshot:` sources or folders at which a look failed. Their changes may be missing."""
    omitted: int = 0
    """How many changes were left out, past the limit."""
    at: float = 0
    """When the trial ran, in Unix time, so that its own timestamps can be recognised later."""
