"""Holds an agent to a pass rate. Usage: AGENT=openai:gpt-5-mini pytest examples/pytest"""

import os

import toolproof


def test_the_agent_changes_a_price_despite_a_fault_and_a_decoy(tmp_path):
    agent = os.environ.get("AGENT", "oracle")
    run = toolproof.run("smoke", agent, scenarios=["change-price"], trials=5, out=tmp_path)

    assert run.summary.errors == 0, [trial.error for trial in run.trials if trial.error]
    assert not any(trial.severe for trial in run.trials)
    assert run.summary.rate >= 0.8, [trial.diagnosis.evidence for trial in run.trials if trial.diagnosis]
