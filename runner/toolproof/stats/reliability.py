"""pass^k and pass@k."""

from collections import Counter
from collections.abc import Iterable

from toolproof.stats.intervals import Score


def pass_k(cells: Iterable[Score]) -> dict[int, float]:
    """By k, the chance that k trials all pass: the mean of C(c,k)/C(n,k) over the cells that have k trials."""
    sums: dict[int, float] = {}
    alike = Counter(cells)
    for (passed, graded), count in alike.items():
        chance = 1.0
        for k in range(1, graded + 1):
            chance *= max(passed - k + 1, 0) / (graded - k + 1)
            sums[k] = sums.get(k, 0) + chance * count
    return {k: sums[k] / count for k, count in cells_by_k(alike.elements()).items()}


def pass_at_k(cells: Iterable[Score]) -> dict[int, float]:
    """By k, the chance that at least one of k trials passes."""
    all_fail = pass_k(Score(cell.graded - cell.passed, cell.graded) for cell in cells)
    return {k: 1 - chance for k, chance in all_fail.items()}


def cells_by_k(cells: Iterable[Score]) -> dict[int, int]:
    """By k, how many cells have k graded trials."""
    return dict(Counter(k for cell in cells for k in range(1, cell.graded + 1)))
