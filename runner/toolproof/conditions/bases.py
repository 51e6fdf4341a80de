"""`as-written`, `clean`, `overlap` and `faults`: which of a scenario's own decoys and faults stay."""

from collections.abc import Iterable

from toolproof.conditions.trial_spec import TrialSpec

AS_WRITTEN = "as-written"
CLEAN = "clean"
BASES = {AS_WRITTEN: {"decoys", "faults"}, CLEAN: set[str](), "overlap": {"decoys"}, "faults": {"faults"}}


def keep(trial_spec: TrialSpec, bases: Iterable[str]) -> TrialSpec:
    """Drops the decoys and faults that none of the bases keeps, except a decoy that a solution can't do without."""
    scenario, kept = trial_spec.scenario, {key for base in bases for key in BASES[base]}
    needed = {step.call.partition(".")[0] for route in scenario.routes for step in route if step.call}
    return trial_spec.with_scenario(
        decoys=[name for name in scenario.decoys if "decoys" in kept or name in needed],
        faults=scenario.faults if "faults" in kept else [],
    )
