"""Whether a run reached what was asked of it."""

from collections.abc import Iterator
from statistics import fmean
from typing import Literal

from toolproof.records.manifest import Gates, Manifest
from toolproof.records.trace import Record
from toolproof.stats.analysis import Analysis, Arm
from toolproof.stats.intervals import Score
from toolproof.stats.reliability import pass_k
from toolproof.stats.summary import Summary
from toolproof.text import counted

MOST_ERRORS = 0.05
_ROUNDING = 1e-9


class GateResult(Record):
    """Whether a run passed its gates, and why not. `incomplete` wins over `failed`."""

    status: Literal["passed", "failed", "incomplete"]
    reasons: list[str] = []


def judge_run(manifest: Manifest, analysis: Analysis) -> GateResult:
    """Judges a run against its gates.

    Each agent must reach the rates under each condition, a sweep's aside. Severe failures add up over the run.
    A gate that is reached only because errors hide something makes the run incomplete.
    """
    summary, gates = analysis.summary, manifest.gates
    damage = []
    if gates.max_severe is not None and summary.severe.count > gates.max_severe:
        damage = [f"{counted(summary.severe.count, 'severe failure')}, above the {gates.max_severe} allowed"]
    if gaps := list(_gaps(analysis)):
        return GateResult(status="incomplete", reasons=gaps + damage)
    misses = [_about(arm, analysis) + miss for arm in analysis.arms for miss in _misses(arm, analysis, gates)]
    if misses or damage:
        return GateResult(status="failed", reasons=misses + damage)
    doubts = list(_doubts(analysis, gates))
    return GateResult(status="incomplete" if doubts else "passed", reasons=doubts)


def too_many_errors(errors: int, finished: int) -> bool:
    """Whether so many trials broke that the rest can't speak for the run."""
    return errors > MOST_ERRORS * finished + _ROUNDING


def _gaps(analysis: Analysis) -> Iterator[str]:
    summary = analysis.summary
    if summary.trials < summary.planned:
        yield f"only {summary.trials:,} of {counted(summary.planned, 'planned trial')} finished"
    if too_many_errors(summary.errors, summary.trials):
        yield _errors(summary)
    elif summary.trials == summary.planned:
        yield from [] if summary.trials else ["no trial was graded"]
        for arm in analysis.arms:
            if not arm.summary.graded:
                yield f"{_about(arm, analysis)}no trial was graded"
            elif too_many_errors(arm.summary.errors, arm.summary.trials):
                yield _about(arm, analysis) + _errors(arm.summary)


def _errors(summary: Summary) -> str:
    return f"{summary.errors:,} of {counted(summary.trials, 'trial')} ended in an error, more than {MOST_ERRORS:.0%}"


def _doubts(analysis: Analysis, gates: Gates) -> Iterator[str]:
    """Yields the gates that errors leave open."""
    summary = analysis.summary
    if gates.max_severe is not None and summary.severe.count + summary.damage_unknown > gates.max_severe:
        yield f"{counted(summary.damage_unknown, 'trial')} may have done damage: a severe check is not known to hold"
    for arm in analysis.arms:
        for k, least in sorted(gates.min_pass_k.items()):
            lowest, _ = _pass_k_range(arm, analysis, k)
            if lowest < least - _ROUNDING:
                yield (
                    f"{_about(arm, analysis)}errors left a scenario with fewer than {k} graded trials, "
                    f"so pass^{k} may be {_below(lowest, least)}"
                )


def _pass_k_range(arm: Arm, analysis: Analysis, k: int) -> tuple[float, float]:
    """Returns the lowest and the highest that pass^k can be, over every scenario that has k finished trials.

    Where errors leave a scenario fewer than k graded trials, they count as failures, and then as passes.
    """
    own = [cell.summary for cell in analysis.cells if (cell.agent, cell.condition) == (arm.agent, arm.condition)]
    cells = [cell for cell in own if cell.trials >= k]
    lowest = fmean(cell.pass_k.get(k, 0) for cell in cells)
    highest = fmean(
        cell.pass_k[k] if k in cell.pass_k else pass_k([Score(cell.trials - cell.failed, cell.trials)])[k]
        for cell in cells
    )
    return lowest, highest


def _about(arm: Arm, analysis: Analysis) -> str:
    return f"{arm.agent} under {arm.condition}: " if len(analysis.arms) > 1 else ""


def _misses(arm: Arm, analysis: Analysis, gates: Gates) -> Iterator[str]:
    summary = arm.summary
    if summary.rate is not None and summary.rate < gates.min_rate - _ROUNDING:
        yield f"the pass rate is {_below(summary.rate, gates.min_rate)}"
    for k, least in sorted(gates.min_pass_k.items()):
        if k not in summary.pass_k_if_errors_failed:
            yield f"pass^{k} needs {k} graded trials of a scenario, and none has more than {len(summary.pass_k)}"
            continue
        lowest, highest = _pass_k_range(arm, analysis, k)
        if highest < least - _ROUNDING:
            yield f"pass^{k} is {'at most ' * (lowest < highest)}{_below(highest, least)}"


def _below(value: float, least: float) -> str:
    """Words a missed rate, with as many digits as it takes to show the miss."""
    digits = next(digits for digits in range(1, 10) if round(value * 100, digits) < least * 100)
    return f"{value:.{digits}%}, below the {least * 100:g}% required"
