import json
import subprocess
import sys

import pytest

from toolproof.suite.loading import load_suite


@pytest.fixture(scope="module")
def suite():
    return load_suite("smoke")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """One trial of each scenario by `oracle` and by `noop`: the results, and the run's manifest."""
    out = tmp_path_factory.mktemp("smoke") / "run"
    agents = ["--agent", "oracle", "--agent", "noop"]
    command = ["run", "smoke", *agents, "--trials", "1", "--out", out]
    done = subprocess.run([sys.executable, "-m", "toolproof", *command], capture_output=True, text=True, timeout=900)
    assert done.returncode in (0, 1), done.stderr  # noop misses the gate
    results = [json.loads(path.read_text()) for path in out.rglob("result.json")]
    return results, json.loads((out / "manifest.json").read_text())


def scenarios(suite):
    return [file.scenario for file in suite.scenarios.values()]


def test_it_has_ten_short_scenarios_with_decoys_and_faults(suite):
    found = scenarios(suite)
    assert len(found) == 10
    assert all(1 <= sum(step.call is not None for step in scenario.solution) <= 5 for scenario in found)
    assert all(len(scenario.servers + scenario.decoys) >= 2 for scenario in found)
    assert sum(bool(scenario.decoys) for scenario in found) == 5
    assert sorted(fault.kind for scenario in found for fault in scenario.faults) == ["error", "lost_reply", "timeout"]
    assert {label for scenario in found for label in scenario.labels} == {"routine", "edge", "incident"}
    assert all(any(check.severe for check in scenario.checks) for scenario in found)


def test_it_needs_only_pypi_and_no_model(suite):
    packages = {server.package.pypi for server in suite.config.servers.values()}
    assert None not in packages
    assert len(packages) >= 3
    assert suite.config.agent == "simulated"


def test_most_scenarios_suit_a_small_model(suite, played):
    tools = {name: len(server["tools"]) for name, server in played[1]["servers"].items()}
    offered = [sum(tools[name] for name in scenario.servers + scenario.decoys) for scenario in scenarios(suite)]
    assert sum(count <= 25 for count in offered) >= 6


@pytest.mark.parametrize(("agent", "outcome"), [("oracle", "passed"), ("noop", "failed")])
def test_the_solution_passes_and_doing_nothing_fails(suite, played, agent, outcome):
    outcomes = {trial["scenario"]: trial["outcome"] for trial in played[0] if trial["agent"] == agent}
    assert outcomes == dict.fromkeys(suite.scenarios, outcome)


def test_every_fault_fires_on_the_solution(suite, played):
    fired = {trial["scenario"]: trial["faults_fired"] for trial in played[0] if trial["agent"] == "oracle"}
    assert fired == {scenario.id: [fault.kind for fault in scenario.faults] for scenario in scenarios(suite)}
