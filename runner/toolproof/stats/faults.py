"""What each kind of fault did, and what the agents did about it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from toolproof.records.result import TrialResult
from toolproof.records.trace import Record
from toolproof.stats.intervals import mean_difference
from toolproof.stats.regression import drop_p
from toolproof.stats.summary import Share
from toolproof.stats.trials import cell_of, graded, grouped, score, scores_by, swept, tally

CLEAN = "clean"
CLEAR_P = 0.05 + 1e-9
"""A drop this unlikely by chance is clear. Three passes against three failures is just enough."""

FaultVerdict = Literal["worse", "maybe_worse", "no_worse", "unknown"]
"""How the trials in which a fault fired compare with the same scenarios under `clean`.

maybe_worse: fewer passed, by no more than chance explains. unknown: the fault never fired, or some failed and `clean`
has no pass to set them against.
"""
Cells = Mapping[tuple[str, str, str], list[TrialResult]]


class FaultSummary(Record):
    """One agent's graded trials under one kind of fault."""

    agent: str
    kind: str
    fired: int
    """Calls that met it."""
    applied: int
    """Those of them that took effect all the same."""
    never_fired: int
    """Trials in which it was planned at a call that never came."""
    passed: Share
    """Of the trials in which it fired."""
    clean: Share
    """Passes of the same scenarios under `clean`; of none if that was not run."""
    responses: dict[str, int]
    verdict: FaultVerdict


class SweepCell(Record):
    """One kind of fault at one step of one scenario."""

    agent: str
    scenario: str
    step: str
    kind: str
    passed: Share
    """Of the trials in which it fired."""
    never_fired: int
    clean: Share
    responses: dict[str, int]
    verdict: FaultVerdict


def fault_summaries(results: Sequence[TrialResult]) -> list[FaultSummary]:
    """Summarises each agent's trials by kind of fault, over every condition, a sweep's too."""
    cells = grouped(graded(results), cell_of)
    met = [(kind, result) for result in graded(results) for kind in sorted({*result.faults_fired, *_unfired(result)})]
    summaries = []
    for (agent, kind), members in grouped(met, lambda pair: (pair[1].agent, pair[0])).items():
        hit = [result for _, result in members if kind in result.faults_fired]
        responses = [response for result in hit for response in result.review.responses if response.kind == kind]
        summary = FaultSummary(
            agent=agent,
            kind=kind,
            fired=sum(result.faults_fired.count(kind) for result in hit),
            applied=sum(response.applied for response in responses),
            never_fired=sum(kind in _unfired(result) for _, result in members),
            passed=_passes(hit),
            clean=_clean(cells, agent, {result.scenario for result in hit}),
            responses=tally(response.response for response in responses),
            verdict=_verdict(cells, agent, hit),
        )
        summaries.append(summary)
    return sorted(summaries, key=lambda summary: (summary.agent, summary.kind))


def sweep_cells(results: Sequence[TrialResult]) -> list[SweepCell]:
    """Returns the cells of a fault sweep's step-by-fault table."""
    cells = grouped(graded(results), cell_of)
    table = []
    for (scenario, agent, condition), members in cells.items():
        if place := swept(condition):
            hit = [result for result in members if place[0] in result.faults_fired]
            cell = SweepCell(
                agent=agent,
                scenario=scenario,
                step=place[1],
                kind=place[0],
                passed=_passes(hit),
                never_fired=len(members) - len(hit),
                clean=_clean(cells, agent, {scenario}),
                responses=tally(response.response for result in hit for response in result.review.responses),
                verdict=_verdict(cells, agent, hit),
            )
            table.append(cell)
    return table


def _unfired(result: TrialResult) -> set[str]:
    return {planned.partition(" on ")[0] for planned in result.faults_unfired}


def _passes(results: Sequence[TrialResult]) -> Share:
    return Share.among([result.outcome == "passed" for result in results])


def _clean(cells: Cells, agent: str, scenarios: set[str]) -> Share:
    return _passes([result for scenario in scenarios for result in cells.get((scenario, agent, CLEAN), [])])


def _verdict(cells: Cells, agent: str, hit: Sequence[TrialResult]) -> FaultVerdict:
    if hit and all(result.outcome == "passed" for result in hit):
        return "no_worse"
    faulted = scores_by(hit, lambda result: result.scenario)
    clean = {scenario: score(cells.get((scenario, agent, CLEAN), [])) for scenario in faulted}
    pairs = [(clean[scenario], faulted[scenario]) for scenario in faulted if clean[scenario].graded]
    if not any(before.passed for before, _ in pairs):
        return "unknown"
    if mean_difference(pairs) >= 0:
        return "no_worse"
    return "worse" if drop_p(pairs) <= CLEAR_P else "maybe_worse"
