"""An entry under `faults:`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from toolproof_verifiers.model import Strict

FaultKind = Literal["error", "timeout", "lost_reply"]

WHEN = frozenset({"kind", "tool", "nth", "times", "probability", "writes_only"})
OPTIONS: dict[FaultKind, frozenset[str]] = {
    "error": frozenset({"message"}),
    "timeout": frozenset({"message", "silent"}),
    "lost_reply": frozenset({"message", "silent"}),
}
"""The keys that each kind takes beside those that say when it fires."""


class Fault(Strict):
    """What goes wrong, and when."""

    kind: FaultKind
    tool: str = "*"
    """A `server.tool` glob."""
    nth: int = Field(default=1, ge=1)
    """The first matching call on which it may fire."""
    times: int | None = Field(default=None, ge=1)
    """How often it fires at most: once by default, without limit under `probability`."""
    probability: float | None = Field(default=None, gt=0, le=1)
    """The seeded chance that it fires on each matching call from `nth` on."""
    writes_only: bool = False
    """Calls to tools known to be read-only don't match."""

    message: str | None = None
    """The text that the agent gets, in place of the usual one."""
    silent: bool = False
    """Send nothing at all, so that the client has to time out by itself."""

    @model_validator(mode="after")
    def _options_fit(self) -> Self:
        if foreign := sorted(self.model_fields_set - WHEN - OPTIONS[self.kind]):
            raise ValueError(f"a fault of kind {self.kind} takes no {', '.join(foreign)}")
        return self
