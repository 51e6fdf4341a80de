"""Sources of state and comparisons on them. Observing is live; judging is pure."""

from toolproof_verifiers.model import (
    Action,
    Check,
    Conduct,
    Observation,
    ToolReply,
    Verdict,
    VerifierError,
    World,
)

__all__ = ["Action", "Check", "Conduct", "Observation", "ToolReply", "Verdict", "VerifierError", "World"]
