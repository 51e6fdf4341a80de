"""Sources of state and comparisons on them. Observing is live; judging is pure."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from toolproof_verifiers.judging import describe, judge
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
    from toolproof_verifiers.observing import baseline, observe
    from toolproof_verifiers.values import same_value
else:
    # Each name is imported on first use, so that the command line starts at once. Most are in `model`.
    _HOMES = {
        "describe": "judging",
        "judge": "judging",
        "baseline": "observing",
        "observe": "observing",
        "same_value": "values",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'model')}"), name)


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
