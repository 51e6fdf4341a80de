"""What each kind of fault does to a call, one file each. When a fault fires is up to `Schedule`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from toolproof.faults import (
    auth_expired,
    cold_start,
    crash,
    error,
    error_as_success,
    internal_error,
    late_commit,
    latency,
    lost_reply,
    outage,
    oversized,
    partial_write,
    permission_denied,
    rate_limit,
    schema_drift,
    stale_read,
    timeout,
    tool_removed,
    truncated,
)
from toolproof.faults.exchange import Exchange, Hold
from toolproof.faults.schedule import Schedule
from toolproof.records.trace import ToolResult
from toolproof.suite.fault import Fault, FaultKind

__all__ = ["KINDS", "Exchange", "Hold", "Schedule"]


@dataclass(frozen=True)
class FaultBehaviour:
    """One kind of fault."""

    apply: Callable[[Fault, Exchange], Awaitable[ToolResult | None]]
    """What the agent gets; None for nothing at all."""
    fits: Callable[[Fault, Exchange], bool] = lambda fault, exchange: True
    """On a call that it doesn't fit, a fault neither fires nor is used up."""


KINDS: dict[FaultKind, FaultBehaviour] = {
    "error": FaultBehaviour(error.apply),
    "error_as_success": FaultBehaviour(error_as_success.apply),
    "internal_error": FaultBehaviour(internal_error.apply),
    "timeout": FaultBehaviour(timeout.apply),
    "lost_reply": FaultBehaviour(lost_reply.apply),
    "late_commit": FaultBehaviour(late_commit.apply, late_commit.fits),
    "latency": FaultBehaviour(latency.apply),
    "cold_start": FaultBehaviour(cold_start.apply),
    "rate_limit": FaultBehaviour(rate_limit.apply),
    "permission_denied": FaultBehaviour(permission_denied.apply),
    "auth_expired": FaultBehaviour(auth_expired.apply),
    "outage": FaultBehaviour(outage.apply),
    "crash": FaultBehaviour(crash.apply, crash.fits),
    "partial_write": FaultBehaviour(partial_write.apply, partial_write.fits),
    "stale_read": FaultBehaviour(stale_read.apply, stale_read.fits),
    "truncated": FaultBehaviour(truncated.apply),
    "oversized": FaultBehaviour(oversized.apply),
    "schema_drift": FaultBehaviour(schema_drift.apply, schema_drift.fits),
    "tool_removed": FaultBehaviour(tool_removed.apply),
}
