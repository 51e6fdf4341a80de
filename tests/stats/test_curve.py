from pytest import approx

from toolproof.records.result import TrialResult
from toolproof.stats.curve import half_size
from toolproof.stats.intervals import Score, task_difference_interval
from toolproof.stats.summary import summarise


def family(*passed):
    return {size: Score(count, 10) for size, count in zip((20, 200, 2000), passed, strict=True)}


def test_the_half_size_is_interpolated_on_a_log_scale():
    half = half_size([family(10, 8, 2)], seed=0)
    assert (half.size, half.interval) == (approx(200 * 10**0.5), None)


def test_a_dip_that_a_larger_size_makes_up_for_is_no_fall():
    assert half_size([family(10, 4, 9)], seed=0).reason == "beyond the largest tried"
    assert half_size([family(4, 1, 0)], seed=0).reason == "below the smallest tried"


def test_families_that_disagree_leave_the_interval_open():
    assert half_size([family(10, 10, 10), family(10, 0, 0), family(10, 0, 0)], seed=0).interval == (
        approx(63.2, 0.01),
        None,
    )


def test_families_that_agree_still_leave_doubt():
    low, high = half_size([family(10, 6, 1)] * 3, seed=0).interval
    assert low < 250 < 400 < high
    assert half_size([family(10, 10, 0)] * 3, seed=0).interval == (200, 2000)


def test_siblings_count_as_one_cluster():
    families = {f"{name}{n}": name for name in "abcd" for n in range(5)}
    results = [
        TrialResult(id=key, scenario=key, agent="x", trial=0, outcome="passed" if name in "ab" else "failed")
        for key, name in families.items()
    ]
    as_one = [result.model_copy(update={"scenario": families[result.scenario]}) for result in results]
    clustered = summarise(results, 20, families=families).task_interval
    assert clustered == summarise(as_one, 20).task_interval
    assert clustered[0] < summarise(results, 20).task_interval[0]

    pairs = [(Score(50, 100), Score(passed, 100)) for passed in (30, 50, 60, 70)]
    assert task_difference_interval(pairs * 3, "abcd" * 3) == approx(task_difference_interval(pairs))
