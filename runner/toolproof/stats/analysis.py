"""Everything that a report says about a run."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Literal, TypeVar

from toolproof.records.manifest import Manifest
from toolproof.records.result import TrialKey, TrialResult
from toolproof.records.trace import Record
from toolproof.records.warnings import WarningKind, warning
from toolproof.stats import tools
from toolproof.stats.curve import Curve, curves
from toolproof.stats.effects import AgentDifference, ConditionEffect, agent_differences, effects
from toolproof.stats.failures import ErrorGroup, FailureGroup, group_errors, group_failures
from toolproof.stats.faults import FaultSummary, SweepCell, fault_summaries, sweep_cells
from toolproof.stats.horizon import Horizon, estimate_horizons
from toolproof.stats.pareto import ParetoPoint, pareto
from toolproof.stats.summary import Summary, summarise
from toolproof.stats.trials import cell_of, grouped, scores_by, swept
from toolproof.suite.scenario import Scenario
from toolproof.text import counted

ENOUGH = 10
"""Trials of a scenario, and scenarios, below which a report warns."""

K = TypeVar("K", bound=Hashable)


class Arm(Record):
    """One agent under one condition: what a score belongs to."""

    agent: str
    condition: str
    simulated: bool
    summary: Summary


class Cell(Record):
    """One scenario of one arm."""

    scenario: str
    agent: str
    condition: str
    summary: Summary


class Caveat(Record):
    """Something to know before trusting the numbers."""

    kind: Literal["simulation", "incomplete", "errors", "few_trials", "few_scenarios", "skipped"] | WarningKind
    message: str


class Analysis(Record):
    """All the figures of a run.

    A fault sweep's trials are in `summary`, `faults`, `sweep`, the groups and the tool figures, and in no arm.
    """

    summary: Summary
    """Every trial pooled. It is one agent's score only if there is one arm and no sweep."""
    arms: list[Arm]
    cells: list[Cell]
    agents: dict[str, Summary]
    conditions: dict[str, Summary]
    scenarios: dict[str, Summary]
    warnings: list[Caveat]
    failures: list[FailureGroup]
    errors: list[ErrorGroup]
    effects: list[ConditionEffect]
    agent_differences: list[AgentDifference]
    faults: list[FaultSummary]
    sweep: list[SweepCell]
    swept: Summary | None
    """The trials of a fault sweep that are in no arm; None if there are none."""
    confusion: list[tools.Confusion]
    parameters: list[tools.ParameterFailures]
    uncovered_tools: list[str] | None
    pareto: list[ParetoPoint]
    horizons: list[Horizon]
    curves: list[Curve]


def analyse(manifest: Manifest, results: Sequence[TrialResult]) -> Analysis:
    """Computes every figure that a report shows. The same run always gives the same analysis."""
    planned = [key for key in manifest.planned if not swept(key.condition)] or manifest.planned
    agents = _in_order(list(manifest.agents), [key.agent for key in planned])
    conditions = _in_order(manifest.conditions, [key.condition for key in planned])
    scenarios = _in_order(list(manifest.scenarios), [key.scenario for key in planned])
    main = [result for result in results if result.condition in conditions]
    apart = [result for result in results if result.condition not in conditions]
    planned_apart = len(manifest.planned) - len(planned)
    traced = manifest.imported_from is None or any(result.calls for result in results)
    definitions = {name: info.definition for name, info in manifest.scenarios.items() if info.definition}
    families = {name: scenario.family for name, scenario in definitions.items() if scenario.family}
    summed = partial(summarise, traced=traced, families=families)

    def by(key: Callable[[TrialKey], K], order: Sequence[K]) -> dict[K, Summary]:
        counts, groups = Counter(map(key, planned)), grouped(main, key)
        return {name: summed(groups.get(name, []), counts[name]) for name in order if counts[name]}

    simulated = {name for name, info in manifest.agents.items() if info.simulated}
    by_arm = by(lambda key: (key.agent, key.condition), [(a, c) for a in agents for c in conditions])
    arms = [Arm(agent=a, condition=c, simulated=a in simulated, summary=found) for (a, c), found in by_arm.items()]
    by_cell = by(cell_of, [(scenario, *arm) for scenario in scenarios for arm in by_arm])
    summary = summed(results, len(manifest.planned))
    skipped = [Caveat(kind="skipped", message=f"Skipped {name}: {why}.") for name, why in manifest.skipped.items()]
    return Analysis(
        summary=summary,
        arms=arms,
        cells=[Cell(scenario=s, agent=a, condition=c, summary=found) for (s, a, c), found in by_cell.items()],
        agents=by(lambda key: key.agent, agents),
        conditions=by(lambda key: key.condition, conditions),
        scenarios=by(lambda key: key.scenario, scenarios),
        warnings=_warnings(summary, arms, list(by_cell.values()), sorted(simulated)) + skipped + _of_trials(results),
        failures=group_failures(results),
        errors=group_errors(results),
        effects=effects(main, agents, conditions, families),
        agent_differences=agent_differences(main, agents, conditions, families),
        faults=fault_summaries(results),
        sweep=sweep_cells(results),
        swept=summed(apart, planned_apart) if planned_apart else None,
        confusion=tools.confusion(results),
        parameters=tools.parameter_failures(results),
        uncovered_tools=tools.uncovered_tools(manifest),
        pareto=pareto({arm.agent: arm.summary for arm in arms if arm.condition == conditions[0]}),
        horizons=_horizons(definitions, main, manifest.seed),
        curves=curves(main, definitions, families, manifest.seed),
    )


def _in_order(declared: Sequence[str], planned: Sequence[str]) -> list[str]:
    present = set(planned)
    return [name for name in dict.fromkeys([*declared, *planned]) if name in present]


def _warnings(
    summary: Summary, arms: Sequence[Arm], cells: Sequence[Summary], simulated: Sequence[str]
) -> list[Caveat]:
    found = []
    if simulated:
        message = f"This is a simulation: the scores of '{', '.join(simulated)}' say nothing about any model."
        found.append(Caveat(kind="simulation", message=message))
    if summary.trials < summary.planned:
        message = f"Incomplete: {summary.trials:,} of {counted(summary.planned, 'planned trial')} finished."
        found.append(Caveat(kind="incomplete", message=message))
    if summary.errors:
        message = f"{counted(summary.errors, 'trial')} ended in an error, which counts as neither pass nor failure."
        lowest = [
            f"{arm.summary.rate_if_errors_failed:.1%}" + f" for {arm.agent} under {arm.condition}" * (len(arms) > 1)
            for arm in arms
            if arm.summary.errors
        ]
        message += f" If errors were failures, the pass rate would be {', '.join(lowest)}." if lowest else ""
        found.append(Caveat(kind="errors", message=message))
    sizes = [cell.graded for cell in cells if cell.graded]
    if sizes and min(sizes) < ENOUGH:
        amount = f"{'Only' if min(sizes) == max(sizes) else 'As few as'} {counted(min(sizes), 'graded trial')}"
        found.append(Caveat(kind="few_trials", message=f"{amount} per scenario; {ENOUGH} or more give steadier rates."))
    if 0 < summary.scenarios < ENOUGH:
        message = f"Only {counted(summary.scenarios, 'scenario')}; fewer than {ENOUGH} say little about other tasks."
        found.append(Caveat(kind="few_scenarios", message=message))
    return found


def _of_trials(results: Sequence[TrialResult]) -> list[Caveat]:
    """Returns one caveat for each kind of warning that trials have."""
    by_kind = defaultdict(list)
    for each in (each for result in results for each in result.warnings):
        by_kind[each.kind].append(each.about)
    return [
        Caveat(kind=kind, message=f"In {counted(len(about), 'trial')}: {warning(kind, chain(*about)).message}")
        for kind, about in by_kind.items()
    ]


def _horizons(definitions: Mapping[str, Scenario], results: Sequence[TrialResult], seed: int) -> list[Horizon]:
    minutes = {name: scenario.human_minutes for name, scenario in definitions.items() if scenario.human_minutes}
    timed = [result for result in results if result.scenario in minutes]
    horizons = []
    for (agent, condition), members in grouped(timed, lambda result: (result.agent, result.condition)).items():
        scores = scores_by(members, lambda result: result.scenario)
        estimates = estimate_horizons(scores, minutes, seed)
        horizons.append(Horizon(agent=agent, condition=condition, scenarios=len(scores), estimates=estimates))
    return horizons
