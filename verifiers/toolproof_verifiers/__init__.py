"""Sources of state and comparisons on them. Observing is live; judging is pure."""

from importlib import import_module
from typing import TYPE_CHECKING

from toolproof_verifiers.model import (
    CallSummary,
    Check,
    CheckContext,
    Observation,
    ToolReply,
    Trajectory,
    Verdict,
    VerifierError,
    WrongState,
)
from toolproof_verifiers.values import same_value

if TYPE_CHECKING:
    from toolproof_verifiers.judging import describe, judge
    from toolproof_verifiers.observing import baseline, observe
else:
    # Loading a scenario or a stored run needs only the models, so the rest is imported on first use.
    _LAZY = {
        "describe": "judging",
        "judge": "judging",
        "baseline": "observing",
        "observe": "observing",
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


__all__ = [
    "CallSummary",
    "Check",
    "CheckContext",
    "Observation",
    "ToolReply",
    "Trajectory",
    "Verdict",
    "VerifierError",
    "WrongState",
    "baseline",
    "describe",
    "judge",
    "observe",
    "same_value",
]
