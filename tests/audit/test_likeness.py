from toolproof.audit.likeness import unlike
from toolproof.suite.mutation import another_value


def test_what_differs_among_the_samples_is_ignored_and_nothing_else():
    samples = [{"r-1": {"at": "paid 40 at 10:00:01"}}, {"r-2": {"at": "paid 40 at 10:00:02"}}]
    assert unlike(samples, {"r-3": {"at": "paid 40 at 11:30:00"}}) is None
    assert "paid 41" in unlike(samples, {"r-3": {"at": "paid 41 at 10:00:01"}})
    assert unlike(samples, {})
    assert unlike([[1, 2]], [2, 1]) is None
    assert unlike([[1, 2]], [1, 2, 2])


def test_no_mutant_leaves_for_another_host_or_port():
    assert another_value("http://127.0.0.1:8000").startswith("http://127.0.0.1:8000/")
    assert another_value("${state}").startswith("${state}/")
