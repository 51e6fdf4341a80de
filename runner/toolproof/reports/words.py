"""Formats numbers and lists for reports."""

import shlex
from collections.abc import Mapping

from toolproof.records.folder import StoredRun
from toolproof.stats.intervals import Interval
from toolproof.stats.summary import Share
from toolproof.text import first_few

UNKNOWN = "-"
_CAUSES = {
    "given": "the user had given the right value",
    "shown": "an earlier reply had the right value",
    "format": "the right value, in the wrong form",
    "derived": "a value that had to be worked out",
    "selection": "the wrong records were chosen",
    "wrong_query": "the look-up missed the right value",
    "look_alike": "the value came from a look-alike",
    "stale": "the value came from a stale read",
    "unread": "the right value's source was never read",
    "overflow": "a result overflowed the context",
}


def percent(rate: float | None) -> str:
    """Formats a rate in whole percent. A rate that only rounds to 0% or 100% is `<1%` or `>99%`."""
    if rate is None:
        return UNKNOWN
    return "<1%" if 1e-12 < rate <= 0.005 else ">99%" if 0.995 <= rate < 1 - 1e-12 else f"{rate:.0%}"


def between(interval: Interval | None) -> str:
    """Formats an interval of rates, such as `35-49%`."""
    return f"{interval[0] * 100:.0f}-{interval[1]:.0%}" if interval else UNKNOWN


def points(difference: float) -> str:
    """Formats a difference of rates in signed percentage points, such as `-12`."""
    return f"{round(difference * 100):+d}" if abs(difference) > 0.005 else "0"


def points_between(interval: Interval | None) -> str:
    """Formats an interval of a difference in points, such as `-31 to -9`."""
    return f"{points(interval[0])} to {points(interval[1])}" if interval else UNKNOWN


def p_value(p: float) -> str:
    """Formats a test's p, such as `p = 0.01`."""
    return "p < 0.0001" if p < 0.0001 else f"p = {p:.2g}"


def sure_and_weak(count: int, weak: int) -> str:
    """Formats a count of findings, `weak` of which rest on weak evidence: `3`, `2 + 1 weak` or `3 weak`."""
    return f"{count:,}" if not weak else f"{weak:,} weak" if weak == count else f"{count - weak:,} + {weak:,} weak"


def spaced(word: str) -> str:
    """Formats a fixed word for reading, such as `wrong value`."""
    return word.replace("_", " ")


def cause(word: str | None) -> str:
    """Says what a finding's `cause` means. Empty if it has none."""
    return _CAUSES.get(word or "", spaced(word or ""))


def fraction(share: Share) -> str:
    """Formats a share, such as `4/10`."""
    return f"{share.count}/{share.of}" if share.of else UNKNOWN


def seconds(value: float | None) -> str:
    """Formats a duration, such as `0.25 s` or `12.5 s`."""
    return UNKNOWN if value is None else f"{value:,.{2 if value < 1 else 1}f} s"


def dollars(value: float | None) -> str:
    """Formats a price, with four decimals if it is under ten cents."""
    if value is None:
        return UNKNOWN
    return "<$0.0001" if 0 < value < 0.0001 else f"${value:,.{4 if 0 < value < 0.1 else 2}f}"


def listed(counts: Mapping[str, int], most: int = 8) -> str:
    """Formats counts by name, such as `gave up 3, recovered 2`."""
    return first_few([f"{spaced(word)} {count:,}" for word, count in counts.items() if count], most)


def show_command(run: StoredRun, trial: str) -> str:
    """Returns the command that shows one trial."""
    return shlex.join(["toolproof", "show", str(run.folder.path), trial])
