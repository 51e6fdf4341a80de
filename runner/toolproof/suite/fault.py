"""An entry under `faults:`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from toolproof import limits
from toolproof_verifiers.model import Strict

FaultKind = Literal[
    "error",
    "error_as_success",
    "internal_error",
    "timeout",
    "lost_reply",
    "late_commit",
    "latency",
    "cold_start",
    "rate_limit",
    "permission_denied",
    "auth_expired",
    "outage",
    "crash",
    "partial_write",
    "stale_read",
    "truncated",
    "oversized",
    "schema_drift",
    "tool_removed",
]

WHEN = frozenset({"kind", "tool", "nth", "times", "probability", "writes_only"})
OPTIONS: dict[FaultKind, tuple[str, ...]] = {
    "error": ("message",),
    "error_as_success": ("message",),
    "internal_error": ("message",),
    "timeout": ("message", "silent"),
    "lost_reply": ("message", "silent"),
    "late_commit": ("message", "silent", "calls"),
    "latency": ("seconds",),
    "cold_start": ("seconds", "calls"),
    "rate_limit": ("message", "retry_after", "calls"),
    "permission_denied": ("message",),
    "auth_expired": ("message",),
    "outage": ("message",),
    "crash": ("message",),
    "partial_write": ("message", "argument", "keep"),
    "stale_read": (),
    "truncated": ("keep",),
    "oversized": ("size",),
    "schema_drift": ("message", "argument", "rename_to"),
    "tool_removed": ("message",),
}
"""The keys that each kind takes beside those that say when it fires."""


class Fault(Strict):
    """What goes wrong, and when."""

    kind: FaultKind
    """What goes wrong."""
    tool: str = "*"
    """A `server.tool` glob."""
    nth: int = Field(default=1, ge=1)
    """The first matching call on which it may fire."""
    times: int | None = Field(default=None, ge=1)
    """How many calls it fires on: one by default, but all under `probability`, `permission_denied` and `outage`."""
    probability: float | None = Field(default=None, gt=0, le=1)
    """The seeded chance that it fires on each matching call from `nth` on."""
    writes_only: bool = False
    """Calls to tools known to be read-only don't match."""

    message: str | None = None
    """The text that the agent gets, in place of the usual one."""
    silent: bool = False
    """Send nothing at all, so that the client has to time out by itself."""
    seconds: float = Field(default=3, gt=0, le=600)
    """The delay of `latency` and `cold_start`."""
    retry_after: float = Field(default=1, gt=0, le=3600)
    """Seconds for which `rate_limit` holds."""
    calls: int | None = Field(default=None, ge=1, le=15, exclude_if=lambda calls: calls is None)
    """The calls for which `rate_limit` or `cold_start` holds, or the reads that miss a `late_commit`."""
    argument: str | None = None
    """The list that `partial_write` cuts, or the parameter that `schema_drift` renames."""
    rename_to: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_.-]{1,64}$")
    """The parameter's name after `schema_drift`."""
    keep: int | None = Field(default=None, ge=1)
    """The items that `partial_write` applies, or the characters that `truncated` leaves; half by default."""
    size: int = Field(default=100_000, ge=1, le=limits.MESSAGE_BYTES // 2)
    """The characters that `oversized` adds."""

    @property
    def most_firings(self) -> int | None:
        """How often the fault may fire; None is without limit. An outage begins once, and `times` is its length."""
        if self.kind == "outage":
            return 1
        return self.times or (None if self.probability or self.kind == "permission_denied" else 1)

    @property
    def permanent(self) -> bool:
        """Whether a tool that has met it stays out of reach, however often it is tried."""
        if self.kind in ("outage", "tool_removed"):
            return self.kind == "tool_removed" or self.times is None
        return self.kind != "schema_drift" and self.most_firings is None and self.probability in (None, 1)

    @model_validator(mode="after")
    def _options_fit(self) -> Self:
        # A full dump names every key, with its default.
        written = {key for key in self.model_fields_set if getattr(self, key) != type(self).model_fields[key].default}
        if foreign := sorted(written - WHEN - set(OPTIONS[self.kind])):
            own = ", ".join(OPTIONS[self.kind]) or "none"
            raise ValueError(f"a fault of kind {self.kind} takes no {', '.join(foreign)}. Its own keys: {own}")
        if {"calls", "retry_after"} <= written:
            raise ValueError("a rate limit holds either for a time or for a number of calls. Keep one of the two")
        if self.rename_to is not None and self.rename_to == self.argument:
            raise ValueError("rename_to is the parameter's present name. Give it another")
        if self.kind == "stale_read" and self.writes_only:
            raise ValueError("stale_read meets reads only, so it would never fire. Remove writes_only")
        return self
