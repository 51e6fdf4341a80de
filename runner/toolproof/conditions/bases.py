"""`as-written`, `clean`, `overlap` and `faults`: which of a scenario's own decoys and faults stay."""

from collections.abc import Iterable

from toolproof.conditions.arrangement import Arrangement

AS_WRITTEN = "as-written"
CLEAN = "clean"
BASES = {AS_WRITTEN: {"decoys", "faults"}, CLEAN: set[str](), "overlap": {"decoys"}, "faults": {"faults"}}


def keep(arrangement: Arrangement, bases: Iterable[str]) -> Arrangement:
    """Drops what none of the bases keeps, except a decoy that a solution can't do without."""
    scenario, kept = arrangement.scenario, {key for base in bases for key in BASES[base]}
    needed = {step.call.partition(".")[0] for route in scenario.routes for step in route if step.call}
    return arrangement.with_scenario(
        decoys=[name for name in scenario.decoys if "decoys" in kept or name in needed],
        faults=scenario.faults if "faults" in kept else [],
    )
