"""Replies that end abnormally, and who is charged for them."""

import json

import pytest

from support.bank import PAY, make_suite, run
from support.fake_model import APIS, Raw, Say, error, fake_model
from toolproof.agents.model import client
from toolproof.agents.model.chat import Chat
from toolproof.agents.model.messages import Messages
from toolproof.agents.model.provider import CallIds, FailedReply
from toolproof.agents.model.responses import Responses
from toolproof.errors import Breakdown

FIND = ("bank__find_account", {"owner": "Ada"})
TRANSFER = ("bank__transfer", PAY["args"])
DONE = "She has 60 left. COMPLETE"
SOLVE = [Say(calls=[TRANSFER]), DONE]


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0.001)


def play(folder, turns, api="chat", first=(), trials=1, **agent):
    with fake_model(turns, first) as model:
        done = run(make_suite(folder, config={"agents": {"m": model.agent(api, **agent)}}), "m", trials=trials, jobs=1)
    result = done.results[-1]
    return result, done.folder.trace(result.id), model.requests


def notes(trace):
    return [event.kind for event in trace if event.type == "note"]


def chat(finish, message=None, **more):
    return {
        "choices": [{"message": {"content": "Hi"} if message is None else message, "finish_reason": finish, **more}]
    }


def test_the_models_own_limit_on_output_is_found_once(tmp_path):
    def limited(request):
        if (asked := request.body["max_tokens"]) > 64000:
            return error(400, f"max_tokens: {asked} > 64000, which is the maximum allowed number of output tokens")
        return SOLVE[request.turn]

    result, _, requests = play(tmp_path, [limited], "messages", trials=2)
    assert (result.outcome, [each.body["max_tokens"] for each in requests]) == ("passed", [128000] + [64000] * 4)


def test_our_limit_on_output_never_causes_an_overflow(tmp_path):
    def tight(request):
        if request.turn == 0 and (asked := request.body["max_tokens"]) > 10000:
            return error(400, f"input length and `max_tokens` exceed context limit: 190000 + {asked} > 200000")
        return SOLVE[request.turn]

    result, _, requests = play(tmp_path, [tight], "messages")
    assert (result.outcome, [each.body["max_tokens"] for each in requests[-2:]]) == ("passed", [8192, 128000])


def test_no_call_of_a_cut_reply_runs(tmp_path):
    result, trace, _ = play(tmp_path, [Say(calls=[TRANSFER], cut=True), DONE])
    assert (result.outcome, result.stop, result.calls, notes(trace)) == ("failed", "tokens", 0, ["cut_reply"])


def test_no_call_of_a_refused_reply_runs(tmp_path):
    use = {"type": "tool_use", "id": "t", "name": TRANSFER[0], "input": TRANSFER[1]}
    result, trace, _ = play(tmp_path, [Raw(200, {"content": [use], "stop_reason": "refusal"}), DONE], "messages")
    assert (result.outcome, result.calls, notes(trace)) == ("failed", 0, ["filtered_reply"])


@pytest.mark.parametrize(
    ("wire", "body", "meaning"),
    [
        (Chat, chat("STOP"), None),
        (Chat, chat("eos_token"), None),
        (Chat, chat(None), None),
        (Chat, chat("sensitive"), "filter"),
        (Chat, chat("content_filter: PROHIBITED_CONTENT", {}), "filter"),
        (Chat, chat("stop", {"refusal": "No."}), "filter"),
        (Chat, chat("model_context_window_exceeded"), "context"),
        (Chat, chat("function_call_filter: MALFORMED_FUNCTION_CALL", {}), "malformed"),
        (Chat, chat("error", native_finish_reason="MALFORMED_FUNCTION_CALL"), "malformed"),
        (Chat, chat("error"), "retry"),
        (Chat, chat("network_error"), "retry"),
        (Chat, chat("insufficient_system_resource"), "retry"),
        (Chat, chat("stop", error={"code": 502}), "retry"),
        (Chat, chat(None, {}), "retry"),
        (Chat, chat("moon_phase"), "error"),
        (Messages, {"content": [], "stop_reason": "moon_phase"}, "error"),
        (Responses, {"output": [], "status": "cancelled"}, "retry"),
        (Responses, {"output": [], "status": "incomplete"}, "error"),
        (Responses, {"output": [], "incomplete_details": {"reason": "moon_phase"}}, "error"),
        (Responses, {"output": [{"type": "message", "content": [{"refusal": "No."}]}]}, "filter"),
    ],
)
def test_what_each_ending_means(wire, body, meaning):
    try:
        found = wire().read(body, CallIds()).cut
    except (FailedReply, Breakdown) as raised:
        found = "retry" if isinstance(raised, FailedReply) else "error"
    assert found == meaning


def test_a_malformed_call_is_recorded_and_not_made_and_the_model_goes_on(tmp_path):
    tried = json.dumps({"name": TRANSFER[0], "arguments": TRANSFER[1]})
    lost = Raw(200, chat("error", error={"code": 502, "message": "Upstream connection lost"}))
    held = error(400, "missing properties: 'memo'", code="tool_use_failed", failed_generation=tried)
    result, trace, requests = play(tmp_path, SOLVE, first=[lost, held])
    assert (result.outcome, notes(trace)) == ("passed", ["provider_retry", "malformed_reply"])
    assert [(call.tool, call.status) for call in trace if call.type == "call"] == [
        ("transfer", "malformed"),
        ("transfer", "ok"),
    ]
    assert "missing properties: 'memo'" in requests[2].history[-1]["content"]


@pytest.mark.parametrize("api", APIS)
def test_thinking_that_is_refused_is_dropped(tmp_path, api):
    def strict(request):
        if "first thought" in json.dumps(request.history):
            return error(400, "Invalid `signature` in `thinking` block. The block is bound to a different conversation")
        return Say(calls=[TRANSFER], thinking="second thought") if request.turn == 1 else DONE

    result, trace, requests = play(tmp_path, [Say(calls=[FIND], thinking="first thought"), strict], api)
    assert (result.outcome, notes(trace), len(requests)) == ("passed", ["thinking_dropped"], 4)
    assert "second thought" in json.dumps(requests[-1].history)


@pytest.mark.parametrize(("second", "task"), [(4096, "Pay."), (3000, "Pay."), (4200, "Pay " * 5000)], ids=range(3))
def test_ollamas_silent_cut_is_an_error(tmp_path, monkeypatch, second, task):
    with fake_model([Say(calls=[TRANSFER], tokens=(4096, 9, 0)), Say(DONE, tokens=(second, 9, 0))]) as model:
        monkeypatch.setenv("OLLAMA_HOST", model.origin)
        (result,) = run(make_suite(tmp_path, task=task), "ollama:m").results
    assert (result.outcome, "OLLAMA_CONTEXT_LENGTH" in result.error.message) == ("error", True)


@pytest.mark.parametrize(
    ("usage", "billed"),
    [
        ({"cost": 0.25}, 0.25),
        ({"cost": 0}, 0),
        ({"cost": {"total_cost": 0.25}}, 0.25),
        ({"cost_in_usd_ticks": 2_500_000_000}, 0.25),
        ({"cost": 0.25, "cost_details": {"upstream_inference_cost": 1}}, 0.25),
        ({"cost": 0.25, "is_byok": True, "cost_details": {"upstream_inference_cost": 1}}, 1.25),
        ({"cost": "a lot"}, None),
        ({"cost": -1}, None),
    ],
)
def test_the_billed_cost_is_read_in_every_format(usage, billed):
    usage = {"input_tokens": 9, "output_tokens": 9, "prompt_tokens": 9, **usage}
    body = chat("stop") | {"content": [], "output": [], "usage": usage}
    assert [wire().read(body, CallIds()).tokens.billed for wire in (Chat, Messages, Responses)] == [billed] * 3


def test_headers_carry_the_key_and_a_bill_beats_the_list_price(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
    monkeypatch.setenv("AZURE", "0123456789abcdef")
    echo = error(500, "x" * 490 + "0123456789abcdef")
    billed = Raw(200, chat("stop") | {"usage": {"prompt_tokens": 9, "cost": 0.25}})
    entry = {"name": "gpt-4o", "api_key": None, "headers": {"api-key": "${AZURE}", "X-Title": "bench"}}
    result, _, requests = play(tmp_path, [billed], first=[echo], **entry)
    sent = requests[0].headers
    assert (sent["api-key"], sent["x-title"], sent.get("authorization")) == ("0123456789abcdef", "bench", None)
    assert result.usage.cost == 0.25
    assert not [path for path in tmp_path.rglob("*.json*") if "0123456" in path.read_text()]
