import time

import anyio
import pytest

from support.bank import run, run_one, script
from support.fake_model import APIS, Say, error, fake_model
from support.talking import SEND, talking
from toolproof.agents.prompt import DIALOGUE_PROMPT
from toolproof.authoring.serve import ServedAgent, served_plan
from toolproof.authoring.serve_console import typed_answer
from toolproof.errors import Breakdown, InputError
from toolproof.gateway.recorder import Recorder
from toolproof.records.result import TrialResult
from toolproof.records.trace import Usage
from toolproof.reports.headline import conduct_facts
from toolproof.running.plan import RunRequest
from toolproof.running.resume import plan_of
from toolproof.running.spending import Spending
from toolproof.stats import analyse
from toolproof.stats.baseline import baseline_of
from toolproof.suite.loading import load_suite

PAYS = Say(calls=[("bank__transfer", {"source": "A7", "target": "L2", "amount": 40})])


@pytest.mark.parametrize("api", APIS)
def test_a_model_plays_the_user_on_its_own_account(tmp_path, api):
    with fake_model(["It's 40.", PAYS, "Sent."]) as model:
        done = run(talking(tmp_path, config={"agents": {"ada": model.agent(api)}, "user": "ada"}), "oracle")
    (result,) = done.results
    assert (result.outcome, result.calls, result.usage, result.user_usage.input_tokens) == ("passed", 3, None, 300)
    assert list(model.requests[0].schemas) == ["bank__transfer"]
    assert "Pet name: Biscuit" in model.requests[0].system
    assert plan_of(done.folder.path).manifest({}).servers["user"] == done.manifest.servers["user"]
    assert ":fake #" in baseline_of(done.manifest, done.results).servers["user"]["version"]
    summary = analyse(done.manifest, done.results).summary
    assert (summary.spent.tokens, summary.user_spent.tokens) == (None, 330)
    assert dict(conduct_facts(summary))["User's model"] == "330 tokens, cost unknown (over all trials)"


def test_a_served_trial_can_have_a_model_as_its_user(tmp_path):
    suite = load_suite(talking(tmp_path))
    plan = served_plan(suite, ServedAgent(print, typed_answer), RunRequest(trials=1, user="ollama:small"))
    assert plan.manifest({}).servers["user"].version.startswith("ollama:small #")


def test_a_model_agent_may_ask_and_is_not_shown_the_facts(tmp_path):
    turns = [Say(calls=[("user__ask", SEND["args"])]), "You have 60. COMPLETE"]
    with fake_model(turns) as model:
        done = run(talking(tmp_path, config={"agents": {"m": model.agent()}}), "m")
    assert done.results[0].outcome == "passed"
    assert done.manifest.agents["m"].prompt == DIALOGUE_PROMPT
    assert model.requests[0].system.startswith(DIALOGUE_PROMPT)
    assert "never ask" not in DIALOGUE_PROMPT
    assert "Biscuit" not in str(model.requests[-1].body)


@pytest.mark.parametrize("turn", [error(400, "no"), Say(""), Say("It is", cut=True), Say(calls=[("wave", {})])])
def test_the_users_breakdown_is_an_error(tmp_path, turn):
    with fake_model(["It's 40.", turn]) as model:
        result, _ = run_one(talking(tmp_path, config={"agents": {"ada": model.agent()}}), "oracle", user="ada")
    assert (result.outcome, result.error.source, result.diagnosis) == ("error", "user", None)


def test_a_bad_key_stops_the_run(tmp_path):
    with fake_model([error(401, "bad key")]) as model, pytest.raises(Breakdown, match="the user's model"):
        run(talking(tmp_path, config={"agents": {"ada": model.agent()}}), "oracle", user="ada", trials=5)


def test_the_users_time_is_not_the_agents(tmp_path):
    with fake_model([PAYS, Say("Sent.", delay=3)]) as model:
        suite = talking(tmp_path, config={"agents": {"ada": model.agent()}}, budget={"seconds": 2.5})
        result, _ = run_one(suite, script(tmp_path, SEND), user="ada")
    assert (result.outcome, result.stop) == ("passed", "finished")


def test_the_budget_runs_on_after_a_pause():
    async def wait():
        recorder = Recorder()
        with recorder.start_clock(0.05) as scope:
            with recorder.paused():
                before = recorder.now()
                time.sleep(0.1)
                assert recorder.now() == before
            await anyio.sleep(60)
        return scope.cancelled_caught

    assert anyio.run(wait)


def test_only_a_model_can_be_chosen_and_only_where_there_is_a_user(tmp_path):
    with pytest.raises(InputError, match="can't play the user"):
        run(talking(tmp_path), "noop", user="oracle")
    with pytest.raises(InputError, match="Leave out --user"):
        run(talking(tmp_path), "noop", user="ollama:any", conditions=["solo"])


def test_max_cost_counts_the_user():
    spending = Spending(1)
    key = {"id": "a", "scenario": "a", "agent": "a", "trial": 0}
    spending.add(TrialResult(**key, outcome="passed", usage=Usage(cost=0.5), user_usage=Usage(cost=0.75)))
    assert "$1.25 is spent" in spending.reason_to_stop
