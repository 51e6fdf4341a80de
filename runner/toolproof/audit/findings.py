"""The findings of an audit."""

from dataclasses import dataclass
from typing import Literal

from toolproof.suite.model import ScenarioFile

Level = Literal["finding", "warning", "note"]
"""A finding is a proven hole, a warning a likely one, and a note says what could not be audited."""


@dataclass(frozen=True)
class AuditFinding:
    """One hole, and how to close it."""

    level: Level
    rule: str
    scenario: str | None
    """None when it is about a server."""
    where: str
    """`FILE:LINE`."""
    message: str
    fix: str


def finding_at(
    level: Level, rule: str, file: ScenarioFile, key: tuple[str | int, ...], message: str, fix: str
) -> AuditFinding:
    """Returns a finding on the part of a scenario file that `key` leads to."""
    return AuditFinding(level, rule, file.scenario.id, file.where(key), message, fix)
