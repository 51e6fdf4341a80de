"""Adds a diagnosis to a graded trial. A bug in diagnosis costs the tag, and never the outcome."""

from collections.abc import Sequence

from toolproof.diagnosis import diagnose
from toolproof.records.result import Finding, Observed, Review, TrialResult
from toolproof.records.trace import Call, Event, Tool
from toolproof.suite.scenario import Scenario


def diagnose_safely(
    result: TrialResult,
    scenario: Scenario | None,
    events: Sequence[Event],
    tools: Sequence[Tool],
    observed: Sequence[Observed] = (),
    passing: Sequence[tuple[TrialResult, Sequence[Call]]] = (),
) -> TrialResult:
    """Returns what `diagnose` does or, if that raises, the same outcome tagged `unexplained`."""
    try:
        return diagnose(result, scenario, events, tools, observed, passing)
    except Exception as error:
        return undiagnosed(result, f"Diagnosis broke with {type(error).__name__}: {error}")


def undiagnosed(result: TrialResult, why: str = "Diagnosis did not finish.") -> TrialResult:
    """Returns the result without a review. A failure is tagged `unexplained`, since every failure has a tag."""
    fix = "The outcome stands. Read the trace, or diagnose it again with `toolproof regrade`."
    finding = Finding(tag="SEQUENCE", reason="unexplained", evidence=why, weak=True, fix=fix)
    return result.model_copy(update={"diagnosis": finding if result.outcome == "failed" else None, "review": Review()})
