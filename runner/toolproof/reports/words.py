"""How numbers are written in reports."""

import shlex
from collections.abc import Mapping

from toolproof.records.folder import StoredRun
from toolproof.stats.intervals import Interval
from toolproof.stats.summary import Share

UNKNOWN = "-"


def percent(rate: float | None) -> str:
    """In whole points, but never 0% or 100% for what is neither."""
    if rate is None:
        return UNKNOWN
    return "<1%" if 1e-12 < rate <= 0.005 else ">99%" if 0.995 <= rate < 1 - 1e-12 else f"{rate:.0%}"


def between(interval: Interval | None) -> str:
    """`35-49%`."""
    return f"{interval[0] * 100:.0f}-{interval[1]:.0%}" if interval else UNKNOWN


def points(difference: float) -> str:
    """A difference of rates, in signed percentage points."""
    return f"{round(difference * 100):+d}" if abs(difference) > 0.005 else "0"


def points_between(interval: Interval | None) -> str:
    """`-31 to -9`."""
    return f"{points(interval[0])} to {points(interval[1])}" if interval else UNKNOWN


def fraction(share: Share) -> str:
    """`4/10`."""
    return f"{share.count}/{share.of}" if share.of else UNKNOWN


def seconds(value: float | None) -> str:
    """`0.25 s`, `12.5 s`."""
    return UNKNOWN if value is None else f"{value:,.{2 if value < 1 else 1}f} s"


def dollars(value: float | None) -> str:
    """With the digits that a small price needs."""
    if value is None:
        return UNKNOWN
    return "<$0.0001" if 0 < value < 0.0001 else f"${value:,.{4 if 0 < value < 0.1 else 2}f}"


def listed(counts: Mapping[str, int], most: int = 8) -> str:
    """`gave up 3, recovered 2`, for counts of our own words."""
    return some([f"{word.replace('_', ' ')} {count:,}" for word, count in counts.items() if count], most)


def some(names: list[str], most: int) -> str:
    """`a, b and 3 more`."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def show_command(run: StoredRun, trial: str) -> str:
    """What to type to read one trial."""
    return shlex.join(["toolproof", "show", str(run.folder.path), trial])
