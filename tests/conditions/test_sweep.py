import anyio
import pytest

from support.bank import PAY, make_suite, run
from toolproof.conditions import arrange, sweep_conditions
from toolproof.environment.discovery import discover_servers
from toolproof.errors import InputError
from toolproof.suite.loading import load_suite

BALANCE = {"call": "bank.get_balance", "args": {"id": "A7"}}
SOLUTION = [
    {"id": "before", **BALANCE},
    {"id": "pay", **PAY},
    {"id": "after", **BALANCE, "or": [{"call": "bank.whoami"}]},
    {"call": "bank.freeze", "args": {"ids": ["A7", "L2"]}},
    {"answer": "She has ${steps.pay.balance} left."},
]
CALLS = {"before": 1, "pay": 2, "after": 3, "step-4": 4}


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    suite = load_suite(make_suite(folder, solution=SOLUTION, decoys=["bank_staging"], faults=[{"kind": "timeout"}]))
    return suite, anyio.run(discover_servers, suite)


@pytest.mark.parametrize(
    ("kind", "steps"),
    [
        ("error", list(CALLS)),
        ("lost_reply", ["pay", "step-4"]),
        ("late_commit", ["pay", "step-4"]),
        ("partial_write", ["step-4"]),
        ("stale_read", ["after"]),
        ("truncated", ["before", "after"]),
        ("tool_removed", ["after"]),
    ],
)
def test_each_fault_goes_to_the_steps_that_it_fits(swept, kind, steps):
    assert sweep_conditions(*swept, [kind]) == ["clean", *(f"fault:{kind}@{step}" for step in steps)]


def test_a_condition_is_the_clean_scenario_with_one_fault_or_does_not_apply(swept):
    suite, servers = swept

    def under(condition):
        return arrange(condition, suite.scenarios["pay-rent"], suite, servers, baseline="as-written")

    scenario = under("fault:error@after").scenario
    assert (scenario.decoys, [(f.kind, f.tool, f.nth) for f in scenario.faults]) == (
        [],
        [("error", "bank.get_balance", 2)],
    )
    assert [under(f"fault:{place}") for place in ("error@nowhere", "error@step-5", "lost_reply@before")] == [None] * 3
    assert all(under(condition) for condition in sweep_conditions(suite, servers))


def test_the_fault_fires_at_its_step_and_the_oracle_passes(swept):
    conditions = sweep_conditions(*swept, ["outage", "stale_read", "partial_write", "permission_denied"])
    done = run(swept[0].root, "oracle", conditions=conditions, jobs=4)
    assert [result.outcome for result in done.results] == ["passed"] * 8
    for result in (result for result in done.results if result.condition != "clean"):
        first = result.review.responses[0]
        kind, step = result.condition.removeprefix("fault:").split("@")
        assert (first.kind, first.call) == (kind, CALLS[step])


def test_nothing_to_sweep_is_an_error(swept, tmp_path):
    with pytest.raises(InputError, match="Did you mean 'outage'"):
        sweep_conditions(*swept, ["outtage"])
    with pytest.raises(InputError, match="no scenario has a solution"):
        sweep_conditions(load_suite(make_suite(tmp_path, solution=None)), {})
