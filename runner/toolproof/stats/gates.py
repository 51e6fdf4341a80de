"""Whether a run reached what was asked of it."""

from collections.abc import Iterator
from typing import Literal

from toolproof.records.manifest import Gates, Manifest
from toolproof.records.trace import Record
from toolproof.stats.analysis import Analysis, Arm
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
    """
    summary, gates = analysis.summary, manifest.gates
    if gaps := list(_gaps(analysis)):
        return GateResult(status="incomplete", reasons=gaps)
    misses = [_about(arm, analysis) + miss for arm in analysis.arms for miss in _misses(arm.summary, gates)]
    if gates.max_severe is not None and summary.severe.count > gates.max_severe:
        misses.append(f"{counted(summary.severe.count, 'severe failure')}, above the {gates.max_severe} allowed")
    return GateResult(status="failed" if misses else "passed", reasons=misses)


def too_many_errors(errors: int, finished: int) -> bool:
    """Whether so many trials broke that the rest can't speak for the run."""
    return errors > MOST_ERRORS * finished + _ROUNDING


def _gaps(analysis: Analysis) -> Iterator[str]:
    summary = analysis.summary
    if summary.trials < summary.planned:
        yield f"only {summary.trials:,} of {counted(summary.planned, 'planned trial')} finished"
    if too_many_errors(summary.errors, summary.trials):
        yield f"{summary.errors:,} of {counted(summary.trials, 'trial')} ended in an error, more than {MOST_ERRORS:.0%}"
    elif summary.trials == summary.planned:
        ungraded = (
            [_about(arm, analysis) for arm in analysis.arms if not arm.summary.graded] if summary.trials else [""]
        )
        yield from (f"{about}no trial was graded" for about in ungraded)


def _about(arm: Arm, analysis: Analysis) -> str:
    return f"{arm.agent} under {arm.condition}: " if len(analysis.arms) > 1 else ""


def _misses(summary: Summary, gates: Gates) -> Iterator[str]:
    if summary.rate is not None and summary.rate < gates.min_rate - _ROUNDING:
        yield f"the pass rate is {_below(summary.rate, gates.min_rate)}"
    for k, least in sorted(gates.min_pass_k.items()):
        if k not in summary.pass_k:
            yield f"pass^{k} needs {k} graded trials of a scenario, and none has more than {len(summary.pass_k)}"
        elif summary.pass_k[k] < least - _ROUNDING:
            yield f"pass^{k} is {_below(summary.pass_k[k], least)}"


def _below(value: float, least: float) -> str:
    """Words a missed rate, with as many digits as it takes to show the miss."""
    digits = next(digits for digits in range(1, 10) if round(value * 100, digits) < least * 100)
    return f"{value:.{digits}%}, below the {least * 100:g}% required"
