"""Two runs side by side: whether the second is worse, where, and what differs between them."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from toolproof.errors import InputError, suggest
from toolproof.records.result import TAGS
from toolproof.records.trace import Record
from toolproof.stats.baseline import Baseline, Tally
from toolproof.stats.gates import too_many_errors
from toolproof.stats.intervals import Interval, Pair, Score, difference_interval, mean_difference
from toolproof.stats.regression import Decision, Verdict, decide, decide_without_chance
from toolproof.stats.setup import SetupDifference, differences
from toolproof.stats.trials import grouped, swept
from toolproof.text import first_few

Matched = tuple[Tally, Tally]
_SCRIPTED = ("oracle", "script", "noop")
"""The kinds of agent that do the same in every trial."""


class ScenarioShift(Record):
    """A scenario whose rate changed."""

    scenario: str
    base: Tally
    candidate: Tally
    difference: float
    p: float
    """Fisher's, for a drop."""
    collapsed: bool
    changed_tools: list[str]
    """The tools of its solutions that differ between the runs."""


class ArmComparison(Record):
    """One agent under one condition, or under a whole fault sweep. Each scenario weighs the same in the rates."""

    agent: str
    condition: str
    verdict: Verdict
    scenarios: int
    base_graded: int
    candidate_graded: int
    base_rate: float
    candidate_rate: float
    difference: float
    interval: Interval
    p: float
    detectable_drop: float | None
    moved: list[ScenarioShift]
    deterministic: bool = False
    """The agent does the same in every trial, so any new failure is a regression, whatever `p` is."""


class Comparison(Record):
    """What `toolproof compare` prints."""

    format: int = 1
    verdict: Verdict
    detectable_drop: float | None
    """The largest of the arms'."""
    suite: str
    simulated: bool
    arms: list[ArmComparison]
    tags: dict[str, tuple[int, int]]
    """Base and candidate, over what was compared."""
    weak_tags: dict[str, tuple[int, int]]
    """How many of `tags` rest on weak evidence."""
    differences: list[SetupDifference]
    left_out: dict[str, list[str]]
    """Scenarios, by why: `changed`, `removed`, `added` or `ungraded`."""
    warnings: list[str]


def only_agent(side: Baseline, agent: str | None) -> Baseline:
    """One agent's part of a side; all of it for None."""
    if agent is None:
        return side
    if agent not in side.agents:
        raise InputError(f"the run has no agent '{agent}'. {suggest(agent, side.agents)}")
    results = [cell for cell in side.results if cell.agent == agent]
    return side.model_copy(update={"agents": {agent: side.agents[agent]}, "results": results})


def compare(base: Baseline, candidate: Baseline) -> Comparison:
    """Compares a candidate run with a base.

    Agents and conditions are paired by name, or with each other where each side has just one.
    """
    agents, conditions = _pair_names("agent", base, candidate), _pair_names("condition", base, candidate)
    shared = base.scenarios.keys() & candidate.scenarios.keys()
    same = {name for name in shared if base.scenarios[name].hash == candidate.scenarios[name].hash}
    earlier = {(cell.scenario, agents.get(cell.agent), conditions.get(cell.condition)): cell for cell in base.results}
    cells = [(earlier.get((cell.scenario, cell.agent, cell.condition)), cell) for cell in candidate.results]
    paired = [(old, new) for old, new in cells if old and new.scenario in same]
    matched = [(old, new) for old, new in paired if old.graded and new.graded]
    changes = list(_differences(base, candidate, agents, conditions))
    changed_tools = {change.name for change in changes if change.kind == "tool"}
    suspects = {name: sorted(changed_tools.intersection(base.scenarios[name].tools)) for name in same}
    groups = grouped(matched, lambda pair: (pair[1].agent, "sweep" if swept(pair[1].condition) else pair[1].condition))
    scripted = {
        new
        for old, new in agents.items()
        if all(side.agents.get(name, {}).get("kind") in _SCRIPTED for side, name in ((base, old), (candidate, new)))
    }
    arms = [_arm(*name, members, len(groups), suspects, name[0] in scripted) for name, members in groups.items()]
    left_out = {
        "changed": shared - same,
        "removed": base.scenarios.keys() - shared,
        "added": candidate.scenarios.keys() - shared,
        "ungraded": {new.scenario for old, new in paired if not (old.graded and new.graded)},
    }
    gaps = [*_gaps("base", base), *_gaps("candidate", candidate)]
    compared = {id(old) for old, _ in paired}
    absent = [cell for cell in base.results if cell.scenario in same and id(cell) not in compared]
    gaps += _absences(absent, agents, conditions)
    if ungraded := sorted(left_out["ungraded"]):
        gaps.append(f"One of the runs has no graded trial, under some agent or condition, of {first_few(ungraded, 5)}.")
    verdicts, drops = {arm.verdict for arm in arms}, [arm.detectable_drop for arm in arms]
    quiet: Verdict = "no_regression" if verdicts == {"no_regression"} and not gaps else "inconclusive"
    return Comparison(
        verdict="regression" if "regression" in verdicts else quiet,
        detectable_drop=None if None in drops else max(filter(None, drops), default=None),
        suite=candidate.suite,
        simulated=any(facts.get("kind") == "simulated" for side in (base, candidate) for facts in side.agents.values()),
        arms=arms,
        tags=_tagged([(old.tags, new.tags) for old, new in matched]),
        weak_tags=_tagged([(old.weak_tags, new.weak_tags) for old, new in matched]),
        differences=changes,
        left_out={why: sorted(names) for why, names in left_out.items()},
        warnings=gaps,
    )


def _names(kind: str, side: Baseline) -> list[str]:
    return sorted({getattr(cell, kind) for cell in side.results})


def _pair_names(kind: str, base: Baseline, candidate: Baseline) -> dict[str, str]:
    old, new = _names(kind, base), _names(kind, candidate)
    pairs = {old[0]: new[0]} if len(old) == len(new) == 1 else {name: name for name in old if name in new}
    if not pairs:
        fix = "Choose with --base-agent and --candidate-agent" if kind == "agent" else "Run both under one condition"
        raise InputError(f"the runs share no {kind}: {', '.join(old)} against {', '.join(new)}. {fix}")
    return pairs


def _tagged(counts: Sequence[tuple[dict[str, int], dict[str, int]]]) -> dict[str, tuple[int, int]]:
    return {tag: (sum(old.get(tag, 0) for old, _ in counts), sum(new.get(tag, 0) for _, new in counts)) for tag in TAGS}


def _arm(
    agent: str, condition: str, cells: list[Matched], tests: int, suspects: dict[str, list[str]], scripted: bool
) -> ArmComparison:
    pairs: list[Pair] = [(Score(old.passed, old.graded), Score(new.passed, new.graded)) for old, new in cells]
    decision = (decide_without_chance if scripted else decide)(pairs, tests)
    return ArmComparison(
        agent=agent,
        condition=condition,
        verdict=decision.verdict,
        scenarios=len({new.scenario for _, new in cells}),
        base_graded=sum(old.graded for old, _ in pairs),
        candidate_graded=sum(new.graded for _, new in pairs),
        base_rate=fmean(old.rate for old, _ in pairs),
        candidate_rate=fmean(new.rate for _, new in pairs),
        difference=mean_difference(pairs),
        interval=difference_interval(pairs),
        p=decision.p,
        detectable_drop=decision.detectable_drop,
        deterministic=scripted,
        moved=sorted(_moves(cells, decision, suspects), key=lambda move: (not move.collapsed, move.difference)),
    )


def _moves(cells: list[Matched], decision: Decision, suspects: dict[str, list[str]]) -> Iterator[ScenarioShift]:
    for (old, new), p, collapsed in zip(cells, decision.scenario_p, decision.collapsed, strict=True):
        if difference := new.passed / new.graded - old.passed / old.graded:
            yield ScenarioShift(
                scenario=new.scenario,
                base=old,
                candidate=new,
                difference=difference,
                p=p,
                collapsed=collapsed,
                changed_tools=suspects[new.scenario],
            )


def _differences(
    old: Baseline, new: Baseline, agents: dict[str, str], conditions: dict[str, str]
) -> Iterator[SetupDifference]:
    def suite(side: Baseline) -> dict[str, dict[str, str]]:
        return {new.suite: {"name": side.suite, "version": side.suite_version or "none", "toolproof": side.toolproof}}

    yield from differences(
        "agent",
        {agents.get(name, name): {"name": name, **facts} for name, facts in old.agents.items()},
        {name: {"name": name, **facts} for name, facts in new.agents.items()},
    )
    yield from differences(
        "condition",
        {conditions.get(name, name): {"name": name} for name in _names("condition", old)},
        {name: {"name": name} for name in _names("condition", new)},
    )
    yield from differences("server", old.servers, new.servers)
    yield from differences("tool", old.tools, new.tools)
    yield from differences("suite", suite(old), suite(new))


def _gaps(name: str, side: Baseline) -> Iterator[str]:
    errors, planned = sum(cell.errors for cell in side.results), sum(cell.planned for cell in side.results)
    finished = errors + sum(cell.graded for cell in side.results)
    if finished < planned:
        yield f"The {name} is incomplete: {finished:,} of {planned:,} trials finished."
    if too_many_errors(errors, finished):
        yield f"In the {name}, {errors:,} of {finished:,} trials ended in an error."
        return
    arms = grouped((cell for cell in side.results if not swept(cell.condition)), lambda c: (c.agent, c.condition))
    for (agent, condition), cells in arms.items():
        errors, finished = sum(cell.errors for cell in cells), sum(cell.errors + cell.graded for cell in cells)
        if too_many_errors(errors, finished):
            yield f"In the {name}, {errors:,} of {finished:,} trials of {agent} under {condition} ended in an error."


def _absences(cells: list[Tally], agents: dict[str, str], conditions: dict[str, str]) -> Iterator[str]:
    """What the base has and the candidate lacks, each under its widest name."""

    def lack(cell: Tally) -> tuple[str, str]:
        if cell.agent not in agents:
            return "agents", cell.agent
        return ("scenarios", cell.scenario) if cell.condition in conditions else ("conditions", cell.condition)

    for kind, lacks in grouped(sorted(set(map(lack, cells))), lambda each: each[0]).items():
        names = first_few([name for _, name in lacks], 5)
        yield f"The candidate lacks trials that the base has for these {kind}: {names}."
