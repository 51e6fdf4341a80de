"""The flags that set a run's gates, and the exit status that the gates lead to."""

import math
from typing import TYPE_CHECKING, Annotated

import typer

from toolproof.cli.common import Exit
from toolproof.errors import InputError

if TYPE_CHECKING:
    from toolproof.records.manifest import Gates
    from toolproof.stats.gates import GateResult

MinRateOption = Annotated[
    float | None,
    typer.Option("--min-rate", metavar="R", help="The least pass rate, 0 to 1, of each agent under each condition."),
]
MinPassKOption = Annotated[
    list[str] | None,
    typer.Option("--min-pass-k", metavar="K=R", help="The least pass^K, such as 3=0.5. May be repeated."),
]
MaxSevereOption = Annotated[
    int | None, typer.Option("--max-severe", metavar="N", min=0, help="How many trials may fail a severe check.")
]


def read_gates(base: "Gates", min_rate: float | None, min_pass_k: list[str] | None, max_severe: int | None) -> "Gates":
    """`base` with the gates that the flags set."""
    if min_rate is not None and not 0 <= min_rate <= 1:
        raise InputError(f"--min-rate {min_rate:g} is no rate from 0 to 1. For 60%, write 0.6")
    given = {"min_rate": min_rate, "min_pass_k": dict(map(_pass_k, min_pass_k or [])) or None, "max_severe": max_severe}
    return base.model_copy(update={name: value for name, value in given.items() if value is not None})


def exit_status(gate: "GateResult") -> Exit:
    """Returns the exit status: 0, 1 for a failed gate, or 3 for an incomplete run."""
    return {"passed": Exit.OK, "failed": Exit.GATE_FAILED, "incomplete": Exit.INCOMPLETE}[gate.status]


def _pass_k(text: str) -> tuple[int, float]:
    left, _, right = text.partition("=")
    try:
        k, least = int(left), float(right)
    except ValueError:
        k, least = 0, math.nan
    if k < 1 or not 0 <= least <= 1:
        raise InputError(f"--min-pass-k {text}: write K=R, with K at least 1 and R from 0 to 1, such as 3=0.5")
    return k, least
