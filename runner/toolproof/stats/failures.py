"""Like failures and like errors, grouped."""

from collections.abc import Sequence
from typing import NamedTuple

from toolproof.errors import Culprit
from toolproof.records.result import Finding, Tag, TrialError, TrialResult
from toolproof.records.trace import Record
from toolproof.stats.trials import largest_first, swept, tally


class FailureGroup(Record):
    """Failures with one tag, reason and cause at one tool and argument. Weak findings have groups of their own."""

    tag: Tag
    reason: str
    tool: str | None
    field: str | None
    cause: str | None
    count: int
    severe: int
    swept: int
    """Those under a fault of a sweep."""
    scenarios: dict[str, int]
    agents: dict[str, int]
    example: str
    """A trial's id. The evidence and the fix are that trial's."""
    evidence: str
    fix: str
    weak: bool

    @property
    def likeness(self) -> "Likeness":
        """What its failures share."""
        return Likeness(*(getattr(self, name) for name in Likeness._fields))


class ErrorGroup(Record):
    """Trials that could not be graded, with one source."""

    source: Culprit
    server: str | None
    count: int
    example: str
    messages: dict[str, int]
    """The commonest first, which is the example's."""


def diagnosed(results: Sequence[TrialResult]) -> list[tuple[TrialResult, Finding]]:
    """The failures that have a diagnosis, each beside it."""
    return [(result, result.diagnosis) for result in results if result.outcome == "failed" and result.diagnosis]


class Likeness(NamedTuple):
    """What the failures of one group share."""

    tag: Tag
    reason: str
    tool: str | None
    field: str | None
    cause: str | None
    weak: bool


def likeness(found: Finding) -> Likeness:
    """Returns the key by which failures are grouped."""
    return Likeness(found.tag, found.reason, found.needed or found.used, found.field, found.cause, found.weak)


def group_failures(results: Sequence[TrialResult]) -> list[FailureGroup]:
    """Groups like failures: the sure before the weak, then those that did the most damage, then the largest groups."""
    groups = []
    for shared, members in largest_first(diagnosed(results), lambda pair: likeness(pair[1])):
        example, finding = min(members, key=lambda pair: (not pair[0].severe, pair[0].calls))
        group = FailureGroup(
            **shared._asdict(),
            count=len(members),
            severe=sum(result.severe for result, _ in members),
            swept=sum(swept(result.condition) is not None for result, _ in members),
            scenarios=tally(result.scenario for result, _ in members),
            agents=tally(result.agent for result, _ in members),
            example=example.id,
            evidence=finding.evidence,
            fix=finding.fix,
        )
        groups.append(group)
    return sorted(groups, key=lambda group: (group.weak, -group.severe))


def group_errors(results: Sequence[TrialResult]) -> list[ErrorGroup]:
    """Groups the errors by source. Every error is in exactly one group."""
    unknown = TrialError(source="harness", message="no cause was recorded")
    errors = [(result.id, result.error or unknown) for result in results if result.outcome == "error"]
    groups = []
    for (source, server), members in largest_first(errors, lambda pair: (pair[1].source, pair[1].server)):
        messages = tally(error.message for _, error in members)
        example = next(trial for trial, error in members if error.message == next(iter(messages)))
        groups.append(ErrorGroup(source=source, server=server, count=len(members), example=example, messages=messages))
    return groups
