"""Sources of state and comparisons on them. Observing is live; judging is pure."""

from toolproof_verifiers.changes import changes
from toolproof_verifiers.judging import describe, judge
from toolproof_verifiers.model import (
    Action,
    Check,
    Conduct,
    Observation,
    ToolReply,
    Verdict,
    VerifierError,
    World,
    WrongState,
)
from toolproof_verifiers.observing import baseline, observe
from toolproof_verifiers.snapshots import snapshot
from toolproof_verifiers.values import same_value

__all__ = [
    "Action",
    "Check",
    "Conduct",
    "Observation",
    "ToolReply",
    "Verdict",
    "VerifierError",
    "World",
    "WrongState",
    "baseline",
    "changes",
    "describe",
    "judge",
    "observe",
    "same_value",
    "snapshot",
]
