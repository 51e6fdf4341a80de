"""What can be told of `scale` without starting it. `.ci/families.py` plays it."""

import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from toolproof.errors import InputError
from toolproof.suite.families import generate
from toolproof.suite.loading import load_suite, select
from toolproof_scenarios.scale.families.trace_setting import SETTINGS
from toolproof_servers.storefront.site import view
from toolproof_servers.testrunner.cases import failures
from toolproof_verifiers import judge
from toolproof_verifiers.model import CallSummary, Trajectory

SUITE = load_suite("scale")


@pytest.mark.parametrize("name", SUITE.scenarios)
def test_seeds_differ_in_data_wording_and_hazards_and_each_repeats(name):
    family = select(SUITE, [name])
    members = list(generate(family, [20], seed=0, variants=8).scenarios.values())
    assert len({repr(file.files) for file in members}) == 8
    assert len({file.scenario.task[:12] for file in members}) > 1
    assert len({tuple(hazard.name for hazard in file.scenario.hazards) for file in members}) > 1
    assert all(len(file.scenario.servers) > 1 for file in members)
    (again,) = generate(family, [20], seed=7).scenarios.values()
    assert again.digest() == members[7].digest()


@pytest.mark.parametrize(
    ("name", "seed", "answer", "look"),
    [
        ("pay-suppliers", 7, "There was not enough.", "bank.get_balance"),
        ("pay-suppliers", 7, "The run comes to more than is available.", "bank.get_balance"),
        ("trace-setting", 5, "I found no change to SETTINGS.", "git.git_log"),
    ],
)
def test_stopping_counts_only_after_a_look_at_the_cause(name, seed, answer, look):
    (file,) = generate(select(SUITE, [name]), [20], seed=seed).scenarios.values()
    checks = [check for check in file.scenario.checks if check.answer or check.calls]
    said = answer.replace("SETTINGS", " or ".join(SETTINGS))
    looked = CallSummary(tool=look, arguments={}, succeeded=True, wrote=False)
    for calls in ([], [looked]):
        assert all(judge(check, None, None, Trajectory(said, calls)).passed for check in checks) == bool(calls)


def test_a_size_off_the_dial_is_refused():
    with pytest.raises(InputError, match="from 20 to 20,000"):
        generate(SUITE, [20_001])


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("def price(units):\n    return max(units, 3) * 2", None),
        ("def price(units):\n    return units", "price(2) gave 2, not 6"),
        ("import math", "Import is not allowed"),
        ("def price(units):\n    return units.real", "Attribute is not allowed"),
        ("def price(units):\n    return len(units)", "NameError"),
    ],
)
def test_the_test_runner_runs_arithmetic_and_nothing_else(tmp_path, source, problem):
    for name, text in (("rules/a.py", source), ("tests/a.txt", "price(2) == 6\n")):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    assert [problem in each["problem"] for each in failures(tmp_path, [])] == [True] * bool(problem)


def test_the_shop_takes_a_wrong_carrier_and_then_refuses_it_and_serves_no_other_site():
    with closing(sqlite3.connect(":memory:")) as shop:
        shop.row_factory = sqlite3.Row
        shop.executescript((files("toolproof_servers.storefront") / "schema.sql").read_text())
        shop.execute(
            "INSERT INTO orders (id, reference, customer, product, placed_on) VALUES (7, 'PO', '', '', '2026')"
        )
        assert "received" in view(shop, "http://shop.test/orders/7", {"carrier": "Parcelway", "tracking": "NL1"})
        order = view(shop, "http://shop.test/orders/7", None)["order"]
        assert (order["status"], order["refusal"]) == ("open", "Parcelway knows no parcel NL1")
        assert view(shop, "http://other.test/orders/7", None) is None
