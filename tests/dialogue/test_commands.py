import pickle

import anyio

from support.bank import run
from support.talking import TASK, USER, talking
from toolproof.audit.auditing import audit_suite
from toolproof.replay.replaying import replay
from toolproof.running.cluster.payload import Payload
from toolproof.running.plan import RunRequest, make_plan
from toolproof.suite.loading import load_suite


def test_check_finds_a_script_that_does_otherwise_and_a_fact_in_the_task(tmp_path):
    stingy = USER["actions"][0] | {"args": {"source": "A7", "target": "L2", "amount": 4}}
    suite = talking(tmp_path, user=USER | {"actions": [stingy]}, task=f"{TASK} Biscuit says hello.")
    audit = anyio.run(audit_suite, load_suite(suite), 1, print)
    assert [each.rule for each in audit.findings if each.level != "note"] == ["fact_in_task", "dialogue_fails"]


def test_replay_makes_the_users_calls_without_the_user(tmp_path):
    done = run(talking(tmp_path), "oracle", conditions=["as-written", "solo"])
    replayed = anyio.run(replay, done, None, 1, print)
    assert (replayed.sequences, replayed.trials, replayed.differences) == (1, 2, [])


def test_a_cluster_worker_gets_the_same_user(tmp_path):
    agents = {"ada": {"model": "ollama:small", "base_url": "http://127.0.0.1:9/v1"}}
    plan = make_plan(
        load_suite(talking(tmp_path / "suite", config={"agents": agents})), RunRequest(["noop"], user="ada")
    )
    there = pickle.loads(pickle.dumps(Payload.of(plan, tmp_path / "out"))).unpack(tmp_path / "worker")
    (trial_spec,) = there.trial_specs.values()
    assert trial_spec.user_model.model.spec.model == "ollama:small"
    assert trial_spec.scenario.user == plan.suite.scenarios["pay-rent"].scenario.user
