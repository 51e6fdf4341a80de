"""`as-written`, `clean`, `overlap` and `faults`: which of a scenario's own decoys and faults stay."""

from collections.abc import Iterable

from toolproof.conditions.arrangement import Arrangement

AS_WRITTEN = "as-written"
CLEAN = "clean"
BASES = {AS_WRITTEN: {"decoys", "faults"}, CLEAN: set[str](), "overlap": {"decoys"}, "faults": {"faults"}}


def keep(arrangement: Arrangement, bases: Iterable[str]) -> Arrangement:
    """Drops what none of the bases keeps."""
    kept = {key for base in bases for key in BASES[base]}
    return arrangement.with_scenario(**{key: [] for key in BASES[AS_WRITTEN] - kept})
