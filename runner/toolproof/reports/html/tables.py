"""Arranges the data of the page's two-way tables: the scenario grid and the confusion matrix."""

from collections import Counter
from dataclasses import dataclass

from toolproof.records.folder import StoredRun
from toolproof.records.result import TrialKey, TrialResult
from toolproof.stats import Analysis
from toolproof.stats.summary import Summary
from toolproof.stats.tools import Confusion
from toolproof.stats.trials import cell_of, grouped

MOST_TOOLS = 30
MOST_STAND_INS = 7


@dataclass(frozen=True)
class GridCell:
    """The planned trials of one scenario and arm. An unfinished one has no result."""

    summary: Summary
    trials: list[tuple[TrialKey, TrialResult | None]]


def grid(run: StoredRun, analysis: Analysis) -> dict[str, list[GridCell | None]]:
    """Returns a row for each scenario, the worst first, with a cell for each arm."""
    results = {result.id: result for result in run.results}
    planned = grouped(sorted(run.manifest.planned, key=lambda key: key.trial), cell_of)
    summaries = {(cell.scenario, cell.agent, cell.condition): cell.summary for cell in analysis.cells}
    cells = {at: GridCell(one, [(key, results.get(key.id)) for key in planned[at]]) for at, one in summaries.items()}
    order = sorted(analysis.scenarios.items(), key=lambda item: 2 if item[1].rate is None else item[1].rate)
    return {name: [cells.get((name, arm.agent, arm.condition)) for arm in analysis.arms] for name, _ in order}


@dataclass(frozen=True)
class MatrixRow:
    """The steps that needed one tool, counted by which tool was called."""

    needed: str
    right: int
    no_call: int
    instead: Counter[str]
    cells: dict[str | None, Confusion]
    """By the tool that was used."""

    @property
    def steps(self) -> int:
        """The number of steps that needed the tool."""
        return self.right + self.no_call + self.instead.total()


@dataclass(frozen=True)
class Matrix:
    """The confusion matrix, with its diagonal as one column and without the rows that have nothing else."""

    rows: list[MatrixRow]
    stand_ins: list[str]
    """The tools most often used in place of another."""
    rarer: list[str]
    """The other such tools, which share a column."""
    rows_left_out: int
    always_right: int


def matrix(analysis: Analysis) -> Matrix:
    """Builds the confusion matrix, with the most confused tools first."""
    rows = []
    for needed, cells in grouped(analysis.confusion, lambda cell: cell.needed).items():
        counts = {cell.used: cell.count for cell in cells}
        instead = Counter({used: count for used, count in counts.items() if used is not None and used != needed})
        rows.append(
            MatrixRow(needed, counts.get(needed, 0), counts.get(None, 0), instead, {cell.used: cell for cell in cells})
        )
    missed = sorted((row for row in rows if row.right < row.steps), key=lambda r: (-r.instead.total(), -r.no_call))
    shown = missed[:MOST_TOOLS]
    used = [tool for tool, _ in sum((row.instead for row in shown), Counter[str]()).most_common()]
    return Matrix(
        shown, used[:MOST_STAND_INS], used[MOST_STAND_INS:], len(missed) - len(shown), len(rows) - len(missed)
    )


def reasons(analysis: Analysis, tag: str, weak: bool) -> dict[str, int]:
    """Counts by their reason the failures with this tag: those on weak evidence, or the others."""
    unsure = Counter(analysis.summary.weak_reasons)
    counts = unsure if weak else Counter(analysis.summary.reasons) - unsure
    return {name.removeprefix(f"{tag}/"): count for name, count in counts.most_common() if name.startswith(f"{tag}/")}


def spread(deepest: int, most: int) -> list[int]:
    """Returns at most `most` values of k, spread from 1 to `deepest`."""
    if deepest <= most:
        return list(range(1, deepest + 1))
    return sorted({1, 2, *(round(deepest * part / (most - 2)) for part in range(1, most - 1))})
