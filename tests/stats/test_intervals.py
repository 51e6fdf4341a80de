"""The pinned values are SciPy's."""

from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from toolproof.stats import intervals
from toolproof.stats.intervals import Score
from toolproof.stats.reliability import pass_at_k, pass_k

scores = st.integers(1, 12).flatmap(lambda n: st.builds(Score, st.integers(0, n), st.just(n)))


@pytest.mark.parametrize(
    ("freedom", "expected"), [(1, 12.706205), (2, 4.302653), (3, 3.182446), (9, 2.262157), (1999, 1.961151)]
)
def test_t_quantile(freedom, expected):
    assert intervals.t_quantile(freedom) == approx(expected)


def test_wilson():
    assert intervals.wilson(0.42, 200) == approx((0.35373599, 0.48927926))
    assert intervals.wilson(0, 7)[0] == 0
    assert intervals.wilson(1, 7)[1] == 1


def test_task_interval_allows_for_clusters():
    assert intervals.task_interval([Score(c, 10) for c in (10, 0, 7, 3, 9, 10)]) == approx((0.25396733, 0.91016426))
    assert intervals.task_interval([Score(5, 10)]) is None


def test_task_difference_is_the_paired_t_interval():
    pairs = [(Score(a, 10), Score(b, 10)) for a, b in zip((10, 9, 10, 8, 10, 6), (2, 10, 1, 9, 3, 5), strict=True)]
    assert intervals.task_difference_interval(pairs) == approx((-0.87294502, 0.10627835))


@given(st.lists(scores, min_size=2, max_size=8))
def test_task_interval_holds_the_suites(cells):
    overall = intervals.total(cells)
    (low, high), (wide_low, wide_high) = intervals.wilson(overall.rate, overall.graded), intervals.task_interval(cells)
    assert 0 <= wide_low <= low <= overall.rate <= high <= wide_high <= 1


@given(st.lists(st.tuples(scores, scores), min_size=1, max_size=8))
def test_a_difference_is_never_certain(pairs):
    low, high = intervals.difference_interval(pairs)
    assert -1 <= low <= intervals.mean_difference(pairs) <= high <= 1
    assert low < high


@given(st.lists(scores, min_size=1, max_size=8))
def test_pass_k_is_its_definition(cells):
    all_pass, any_pass = pass_k(cells), pass_at_k(cells)
    assert list(all_pass) == list(range(1, max(n for _, n in cells) + 1))
    for k in all_pass:
        enough = [(c, n) for c, n in cells if n >= k]
        assert all_pass[k] == approx(sum(comb(c, k) / comb(n, k) for c, n in enough) / len(enough))
        assert any_pass[k] == approx(sum(1 - comb(n - c, k) / comb(n, k) for c, n in enough) / len(enough))


def test_percentile():
    assert [intervals.percentile([4, 1, 3, 2], share) for share in (0.5, 0.95)] == approx([2.5, 3.85])
