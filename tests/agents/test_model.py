"""The loop, through real trials on the bank server, in each wire format."""

import json
from dataclasses import replace

import pytest

from support.bank import PAY, bank, make_suite, run
from support.fake_model import APIS, Raw, Say, fake_model
from toolproof.agents.prompt import DEFAULT_PROMPT
from toolproof.conditions import trial_spec

FIND = ("bank__find_account", {"owner": "Ada"})
TRANSFER = ("bank__transfer", PAY["args"])
DONE = "She has 60 left.\nCOMPLETE"
every_api = pytest.mark.parametrize("api", APIS)


def play(folder, turns, api="chat", agent=None, config=None, **scenario):
    with fake_model(turns) as model:
        config = {"agents": {"m": model.agent(api, **(agent or {}))}, **(config or {})}
        done = run(make_suite(folder, config=config, **scenario), "m")
    (result,) = done.results
    return result, done.folder.trace(result.id), model.requests


def notes(trace):
    return [event.kind for event in trace if event.type == "note"]


def calls(trace):
    return sorted((event for event in trace if event.type == "call"), key=lambda call: call.index)


@pytest.mark.parametrize(
    ("api", "name", "cost"),
    [
        # Three turns of 200 fresh, 800 cached and 50 output tokens, at the list prices per million.
        ("chat", "gpt-4o", 3 * (200 * 2.5 + 800 * 1.25 + 50 * 10) / 1e6),
        ("responses", "gpt-4o", 3 * (200 * 2.5 + 800 * 1.25 + 50 * 10) / 1e6),
        ("messages", "claude-sonnet-4-5", 3 * (200 * 3 + 800 * 0.3 + 50 * 15) / 1e6),
    ],
)
def test_a_model_does_the_task(tmp_path, api, name, cost):
    turns = [Say("Looking.", [FIND], thinking="first Ada"), Say(calls=[TRANSFER]), Say(DONE)]
    turns = [replace(say, tokens=(1000, 50, 800)) for say in turns]
    result, trace, requests = play(tmp_path, turns, api, {"name": name, "settings": {"temperature": 0.3}})

    assert (result.outcome, result.claim, result.stop) == ("passed", "COMPLETE", "finished")
    assert (result.usage.input_tokens, result.usage.output_tokens, result.usage.cached_tokens) == (3000, 150, 2400)
    assert result.usage.cost == pytest.approx(cost)
    assert [event.type for event in trace] == ["turn", "call", "turn", "call", "turn"]
    assert [call.turn for call in calls(trace)] == [1, 2]
    last = requests[-1]
    assert (last.api, last.body["model"], last.body["temperature"]) == (api, name, 0.3)
    assert last.headers["authorization"] == "Bearer dummy-key"
    assert last.system == f"{DEFAULT_PROMPT}\n\nInstructions for the tools named bank__*:\nAmounts are in euros."
    assert [text for _, text in last.results] == ['{"id": "A7"}', '{"balance": 60}']
    assert "first Ada" in json.dumps(last.history)
    if api == "responses":
        assert (last.body["store"], last.body["include"]) == (False, ["reasoning.encrypted_content"])
        assert last.history[1] == {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "first Ada"}
        assert all(tool["strict"] is False for tool in last.body["tools"])
    if api == "messages":
        assert last.history[1]["content"][0] == {"type": "thinking", "thinking": "first Ada", "signature": "c2lnbmVk"}
        assert "cache_control" in last.body["system"][0] and "cache_control" in last.history[-1]["content"][-1]
        assert json.dumps(last.body).count("cache_control") == 2
        assert last.headers["x-api-key"] == "dummy-key"


@every_api
def test_bad_calls_are_handed_back_and_the_history_stays_acceptable(tmp_path, api):
    bad = [
        ("bank__find_account", '{"owner": "Ad', "same"),
        ("bank__find_account", [1], "same"),
        ("bank.no such tool", {}, None),
        ("bank__get_balance", {"id": "Z9"}, ""),
        ("bank__find_account", {"owner": "\ud83d"}),
    ]
    turns = [Say(" ", bad), Say(calls=[(*TRANSFER, "same")]), DONE]
    result, trace, requests = play(tmp_path, turns, api)

    assert result.outcome == "passed", result.error
    statuses = [call.status for call in calls(trace)]
    assert statuses == ["malformed", "malformed", "unknown_tool", "rejected", "malformed", "ok"]
    assert calls(trace)[0].arguments == '{"owner": "Ad'
    told = [text for _, text in requests[1].results]
    assert "not valid JSON" in told[0] and "bank.no such tool" in told[2]
    if api == "messages":
        assert all(block["is_error"] for block in requests[1].history[-1]["content"])
    else:
        assert all(text.startswith("Error: ") and not text.startswith("Error: Error") for text in told)


def test_the_calls_of_a_turn_overlap_and_keep_their_order(tmp_path):
    both = [("bank_staging__wait", {"seconds": 0.2}), FIND]
    _, trace, requests = play(tmp_path, [Say(calls=both), DONE], decoys=["bank_staging"])
    slow, quick = calls(trace)
    assert (slow.tool, quick.tool) == ("wait", "find_account")
    assert quick.started < slow.ended
    assert [text for _, text in requests[1].results] == ["true", '{"id": "A7"}']


@pytest.mark.parametrize(
    ("budget", "stop", "turns"),
    [({"turns": 2}, "turns", 2), ({"tokens": 330}, "tokens", 3), ({"tokens": 331}, "tokens", 4)],
)
def test_an_exhausted_budget_is_a_failure(tmp_path, budget, stop, turns):
    result, _, requests = play(tmp_path, [Say(calls=[FIND])], agent={"budget": budget})
    assert (result.outcome, result.stop, result.calls, len(requests)) == ("failed", stop, turns, turns)


def test_an_agent_that_spends_its_own_time_fails(tmp_path):
    silence = [{"kind": "timeout", "tool": "bank.find_account", "silent": True}]
    result, _, _ = play(tmp_path, [Say(calls=[FIND])], agent={"budget": {"seconds": 1.5}}, faults=silence)
    assert (result.outcome, result.stop) == ("failed", "time")


def test_no_usage_is_unknown_and_not_free(tmp_path):
    turns = [Say(calls=[TRANSFER], tokens=None), Say(DONE, tokens=(0, 0, 0))]
    result, trace, _ = play(tmp_path, turns, agent={"name": "gpt-4o", "budget": {"tokens": 5}})
    assert (result.outcome, result.usage, notes(trace)) == ("passed", None, ["no_usage"])


@every_api
def test_a_cut_reply_is_noted(tmp_path, api):
    result, trace, _ = play(tmp_path, [Say("She has", cut=True)], api)
    assert (result.outcome, result.answer, notes(trace)) == ("failed", "She has", ["cut_reply"])


def test_ollama_needs_no_key_has_no_price_and_may_swallow_a_call(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
    with fake_model([Say(tokens=(100, 24, 0))]) as model:
        (make_suite(tmp_path) / ".env").write_text(f"OLLAMA_HOST=:{model.server_port}\n")
        done = run(tmp_path, "ollama:gpt-4o")
    (result,) = done.results
    assert (result.outcome, result.usage.output_tokens, result.usage.cost) == ("failed", 24, None)
    assert notes(done.folder.trace(result.id)) == ["empty_reply"]
    assert "Ollama" in done.folder.trace(result.id)[-1].text
    assert "meant-for-openai" not in str(model.requests[0].headers)


@pytest.mark.parametrize(("own", "expected"), [({}, "The suite's."), ({"prompt": "Mine."}, "Mine.")])
def test_the_nearest_prompt_wins(tmp_path, own, expected):
    _, _, requests = play(tmp_path, [DONE], agent=own, config={"prompt": "The suite's."})
    assert requests[0].system.startswith(f"{expected}\n\nInstructions")


def test_the_tools_follow_the_catalog(tmp_path):
    removal = [{"kind": "tool_removed", "tool": "bank.find_account"}]
    _, _, requests = play(tmp_path, [Say(calls=[FIND]), DONE], faults=removal)
    assert set(requests[0].schemas) - set(requests[1].schemas) == {"bank__find_account"}


@every_api
def test_schemas_go_intact_and_a_shared_name_goes_once(tmp_path, api, monkeypatch):
    rich = {"type": "object", "$defs": {"a": {"pattern": "^é", "default": None}}, "oneOf": [{"$ref": "#/$defs/a"}]}
    listed = trial_spec.expose_tools

    def exposed_tools(tools):
        if not tools:
            return []
        first, second, *others = listed(tools)
        first = replace(first, shown=first.shown.model_copy(update={"input_schema": rich}))
        second = replace(second, shown=second.shown.model_copy(update={"input_schema": "text"}))
        return [first, second, replace(second, exposed_as=first.exposed_as), *others]

    monkeypatch.setattr(trial_spec, "expose_tools", exposed_tools)
    result, trace, requests = play(tmp_path, [DONE], api, config={"servers": {"bank": bank("broken-schema")}})
    schemas = requests[0].schemas
    assert result.error is None
    assert (schemas["bank__find_account"], schemas["bank__odd"]) == (rich, {"type": 7})
    assert schemas["bank__get_balance"] == {"type": "object", "properties": {}}
    assert notes(trace).count("schema_replaced") == 1


def test_only_the_final_answer_is_graded(tmp_path):
    said = {"commentary": "Perhaps 70.", "final_answer": DONE}
    output = [{"type": "message", "phase": phase, "content": [{"text": text}]} for phase, text in said.items()]
    result, _, _ = play(tmp_path, [Raw(200, {"output": output})], "responses")
    assert result.answer == DONE


@pytest.mark.parametrize("reason", ["reasoning_deadline_exceeded", "max_messages"])
def test_a_providers_own_limit_is_noted(tmp_path, reason):
    _, trace, _ = play(tmp_path, [Raw(200, {"output": [], "incomplete_details": {"reason": reason}})], "responses")
    assert notes(trace) == ["cut_reply"]


def test_a_paused_reply_goes_back_and_a_discarded_one_does_nothing(tmp_path):
    paused = [{"type": "text", "text": "One moment."}]
    unfit = [{"type": "tool_use", "id": "t1", "name": TRANSFER[0], "input": TRANSFER[1]}]
    replies = [
        Raw(200, {"content": unfit, "stop_reason": "schema_enforcement_failed"}),
        Raw(200, {"content": paused, "stop_reason": "pause_turn"}),
        DONE,
    ]
    result, trace, requests = play(tmp_path, [lambda _: replies.pop(0)], "messages")
    assert (result.answer, calls(trace), notes(trace)) == (DONE, [], ["discarded_reply", "paused_reply"])
    assert requests[1].history == requests[0].history
    assert requests[2].history[1:] == [{"role": "assistant", "content": paused}]


def test_an_empty_reply_elsewhere_is_not_blamed_on_ollama(tmp_path):
    _, trace, _ = play(tmp_path, [Say()])
    assert trace[-1].text == "the reply had neither text nor calls, yet used 10 tokens"
