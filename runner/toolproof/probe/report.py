"""The output of `toolproof probe`."""

from typing import Any, Literal

from toolproof.lint.model import Severity
from toolproof.records.trace import Record


class ProbeFinding(Record):
    """One thing that a tool does wrong."""

    rule: str
    severity: Severity
    server: str
    tool: str
    message: str
    fix: str
    calls: list[dict[str, Any]]
    """The fewest that show it, as a script's `calls`. The last one is at fault."""
    reply: str
    """The start of what the last call answered."""
    changes: list[str]
    """The first few that it made."""
    confirmed: bool
    """Whether those calls showed it again. They aren't sent again if a write might not be undone."""


class ProbedServer(Record):
    """How far the probe got with one server, and what it learned."""

    name: str
    scenario: str | None = None
    """Whose starting state it worked on."""
    calls: int = 0
    seconds: float = 0
    succeeded: list[str] = []
    """The tools that had a successful call."""
    never_succeeded: dict[str, str] = {}
    """Each with its last reply."""
    left_out: dict[str, str] = {}
    """The tools that were not called, each with the reason."""
    notes: list[str] = []
    read_only: list[str] = []
    error_patterns: list[str] = []
    """With `read_only`, what to paste into the server's entry. Empty if the entry would learn nothing."""
    error: str | None = None
    """Why the server could not be probed to the end."""


class ProbeSummary(Record):
    """How many findings there were."""

    errors: int
    advice: int
    ignored: int


class ProbeReport(Record):
    """The findings, worst first."""

    format: Literal[1] = 1
    seed: int
    summary: ProbeSummary
    servers: list[ProbedServer]
    findings: list[ProbeFinding]
