"""Sorting and counting trials."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from toolproof.records.result import TrialKey, TrialResult
from toolproof.stats.intervals import Score

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
Families = Mapping[str, str]
"""The family of each scenario that has one."""
NO_FAMILIES: Families = {}


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    """Groups items by key, in the order first seen."""
    groups: dict[K, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def largest_first(items: Iterable[T], key: Callable[[T], K]) -> list[tuple[K, list[T]]]:
    """Groups items by key, the largest group first."""
    return sorted(grouped(items, key).items(), key=lambda group: -len(group[1]))


def tally(words: Iterable[str]) -> dict[str, int]:
    """How often each occurs, the commonest first."""
    return dict(Counter(words).most_common())


def cell_of(trial: TrialKey) -> tuple[str, str, str]:
    """Returns the key that repeats of one trial share: scenario, agent and condition."""
    return trial.scenario, trial.agent, trial.condition


def cluster_of(scenario: str, families: Families) -> tuple[str, str]:
    """Returns what a scenario counts as in an interval for similar tasks: its family, or else itself."""
    return ("family", families[scenario]) if scenario in families else ("scenario", scenario)


def graded(results: Iterable[TrialResult]) -> list[TrialResult]:
    """Returns the trials that passed or failed, leaving out errors."""
    return [result for result in results if result.outcome != "error"]


def score(results: Iterable[TrialResult]) -> Score:
    """Counts the passes among the graded trials."""
    outcomes = [result.outcome for result in graded(results)]
    return Score(outcomes.count("passed"), len(outcomes))


def scores_by(results: Iterable[TrialResult], key: Callable[[TrialResult], K]) -> dict[K, Score]:
    """The score of each group that has a graded trial."""
    return {name: score(group) for name, group in grouped(graded(results), key).items()}


def swept(condition: str) -> tuple[str, str] | None:
    """The kind and the step of a fault sweep's condition, `fault:KIND@STEP`."""
    kind, at, step = condition.removeprefix("fault:").partition("@")
    return (kind, step) if at and condition.startswith("fault:") else None
