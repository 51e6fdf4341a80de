"""The shape of the built-in suites. CI plays and audits them in .ci/scenarios.py."""

import statistics
from functools import cache

import pytest

from toolproof import load_suite

suite = cache(load_suite)


def scenarios(name):
    """Those of `full` that aren't in `core`."""
    shared = suite("core").scenarios if name == "full" else ()
    return [file.scenario for key, file in suite(name).scenarios.items() if key not in shared]


def servers_called(scenario):
    return [step.call.partition(".")[0] for step in scenario.routes[0] if step.call]


@pytest.mark.parametrize("name", ["smoke", "core", "full", "dialogue"])
def test_each_suite_has_a_version_and_each_scenario_a_label(name):
    assert suite(name).config.suite_version
    assert all(each.human_minutes is None for each in scenarios(name))
    assert all(each.labels[0] in ("routine", "edge", "incident") for each in scenarios(name))


def test_core_and_full_are_long_wide_and_mostly_on_third_party_servers():
    every = [*scenarios("core"), *scenarios("full")]
    calls = [servers_called(each) for each in every]
    servers = suite("full").config.servers
    third_party = [servers[name].package for names in calls for name in names if servers[name].package]
    assert (len(scenarios("core")) >= 36, len(scenarios("full")) >= 14) == (True, True)
    assert statistics.median(map(len, calls)) >= 10
    assert sum(len(names) >= 20 for names in calls) >= 10
    assert min(len(set(names)) for names in calls) >= 2
    assert sum(len(set(names)) >= 3 for names in calls) >= len(every) / 2
    assert len(third_party) >= 0.7 * sum(map(len, calls))
    assert len({package.pypi or package.npm for package in third_party}) >= 12
    assert sum(bool(each.decoys) for each in every) >= len(every) * 2 / 3
    assert sum(bool(each.faults) for each in every) >= len(every) / 2


def test_no_fixture_is_a_python_file():
    """An installer would compile it, and the agent would find a `__pycache__` in its state."""
    assert [
        path for name in ("smoke", "core", "full", "dialogue") for path in suite(name).root.glob("fixtures/**/*.py")
    ] == []
