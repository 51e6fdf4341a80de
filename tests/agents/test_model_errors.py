"""What a provider's errors do to a trial and to a run."""

import socket
import time
from email.utils import formatdate

import pytest

from support.bank import PAY, make_suite, run
from support.fake_model import APIS, Raw, Say, error, fake_model
from toolproof.agents.model import client
from toolproof.agents.model.blame import Overflow, final_error
from toolproof.agents.model.endpoint import ProviderEndpoint
from toolproof.agents.model.errors import ProviderError
from toolproof.errors import Breakdown

SOLVE = [Say(calls=[("bank__transfer", PAY["args"])]), "She has 60 left. COMPLETE"]
ENDPOINT = ProviderEndpoint("openai", "m", "chat", "http://127.0.0.1/v1", None, "OPENAI_BASE_URL", "OPENAI_API_KEY")
every_api = pytest.mark.parametrize("api", APIS)


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0.001)


def attempt(folder, model, api="chat", trials=1, jobs=1, faults=None, **agent):
    suite = make_suite(folder, config={"agents": {"m": model.agent(api, **agent)}}, faults=faults)
    return run(suite, "m", trials=trials, jobs=jobs)


def meaning(status, body, worked=False):
    found = final_error(ProviderError.of_reply(status, {}, body), ENDPOINT, {"temperature": 2}, worked)
    if isinstance(found, Breakdown):
        return "fatal" if found.fatal else "error"
    return "context" if isinstance(found, Overflow) else "retry"


@every_api
def test_passing_troubles_are_retried_and_noted(tmp_path, api):
    troubles = [error(429), error(529), Raw(502, b"<h1>Bad Gateway</h1>"), Raw(0), Raw(200, {"error": {"code": 503}})]
    with fake_model(SOLVE, first=troubles) as model:
        done = attempt(tmp_path, model, api)
    (result,) = done.results
    assert (result.outcome, len(model.requests)) == ("passed", 7)
    assert [event.kind for event in done.folder.trace(result.id) if event.type == "note"] == ["provider_retry"] * 5


def test_a_body_that_is_cut_off_or_garbled_is_retried(tmp_path):
    troubles = [error(503), Raw(200, b"{", {"Content-Length": 99, "Connection": "close"})]
    with fake_model(SOLVE, first=[*troubles, Raw(200, b"not gzip", {"Content-Encoding": "gzip"})]) as model:
        (result,) = attempt(tmp_path, model, base_url=f"{model.url}/?api-version=1").results
    assert (result.outcome, len(model.requests)) == ("passed", 5)


def test_retries_come_to_an_end(tmp_path):
    with fake_model([error(503, "down for repairs")]) as model:
        (result,) = attempt(tmp_path, model).results
    assert (result.outcome, result.error.source, len(model.requests)) == ("error", "provider", client.ATTEMPTS)
    assert "down for repairs" in result.error.message


def test_a_pause_holds_for_the_trials_that_were_not_told(tmp_path, monkeypatch):
    monkeypatch.setattr(client.ProviderClient, "_pause", stop_after(client.ProviderClient._pause))
    with fake_model(SOLVE, first=[error(429, headers={"Retry-After": "1"})]) as model:
        done = attempt(tmp_path, model, trials=2)
    assert sorted(result.outcome for result in done.results) == ["error", "passed"]
    assert model.requests[1].time - model.requests[0].time >= 1


def stop_after(pause):
    def ends_the_trial(*arguments):
        pause(*arguments)
        raise Breakdown("provider", "so that the next request is another trial's")

    return ends_the_trial


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after": "7", "retry-after-ms": "250"}, 0.25),
        ({"retry-after": "-3"}, 0),
        ({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, 0),
        ({"retry-after": "soon"}, None),
        ({"retry-after": "nan"}, None),
        ({}, None),
    ],
)
def test_retry_after_in_its_spellings(headers, seconds):
    assert ProviderError.of_reply(429, headers, "").retry_after == seconds


def test_retry_after_as_a_date():
    headers = {"retry-after": formatdate(time.time() + 1000, usegmt=True)}
    assert ProviderError.of_reply(429, headers, "").retry_after == pytest.approx(1000, abs=60)


def test_a_very_long_wait_is_an_error_at_once(tmp_path):
    with fake_model([error(429, headers={"Retry-After": "86400"})]) as model:
        (result,) = attempt(tmp_path, model).results
    assert (result.outcome, len(model.requests)) == ("error", 1)
    assert "past the limit of 600 s" in result.error.message


def test_a_retry_does_not_excuse_a_model_that_runs_out_of_time(tmp_path):
    dawdling = Say(calls=[("bank__find_account", {"owner": "Ada"})], delay=0.3)
    with fake_model([dawdling], first=[error(429, headers={"retry-after-ms": "10"})]) as model:
        (result,) = attempt(tmp_path, model, budget={"seconds": 1}).results
    assert (result.outcome, result.stop) == ("failed", "time")


def test_the_clock_stands_still_during_a_retry(tmp_path):
    with fake_model(SOLVE, first=[error(429, headers={"Retry-After": "2"})]) as model:
        (result,) = attempt(tmp_path, model, budget={"seconds": 1.9}).results
    assert (result.outcome, result.stop) == ("passed", "finished")


def test_a_provider_that_hangs_is_an_error(tmp_path):
    with fake_model([Say(delay=600)]) as model:
        (result,) = attempt(tmp_path, model, budget={"seconds": 0.5}).results
    assert (result.outcome, result.error.source) == ("error", "provider")
    assert "had not replied" in result.error.message


@pytest.mark.parametrize(
    ("api", "reply", "fix"),
    [
        ("chat", error(401, "x" * 490 + "dummy-key"), "valid key in the agent's api_key"),
        ("responses", error(429, "You exceeded your current quota", code="insufficient_quota"), "Add credit"),
        ("messages", error(404, "model: fake", type="not_found_error"), "Check the model's name"),
    ],
)
def test_what_would_break_every_trial_stops_the_run(tmp_path, api, reply, fix):
    with fake_model([reply]) as model, pytest.raises(Breakdown, match=fix) as raised:
        attempt(tmp_path, model, api, trials=5)
    assert len(model.requests) == 1
    assert "dummy" not in str(raised.value)


def test_an_address_where_nothing_answers_stops_the_run(tmp_path, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OLLAMA_HOST", f"http://me:sesame-77@127.0.0.1:{unheard.getsockname()[1]}")
        with pytest.raises(Breakdown, match=r"ollama serve.*OLLAMA_HOST") as raised:
            run(make_suite(tmp_path), "ollama:m", trials=5)
    assert "sesame" not in str(raised.value)


@every_api
def test_a_malformed_success_is_the_providers_error(tmp_path, api):
    bodies = [b"<html>Sign in</html>", {"choices": [], "output": None, "content": "hi"}, b"null"]
    with fake_model(SOLVE, first=[Raw(200, body) for body in bodies]) as model:
        done = attempt(tmp_path, model, api, trials=3)
    assert [(result.outcome, result.error.source) for result in done.results] == [("error", "provider")] * 3


@pytest.mark.parametrize(
    ("api", "reply"),
    [
        ("responses", error(400, "Too long.", code="context_length_exceeded")),
        ("messages", error(400, "prompt is too long: 200251 tokens > 200000 maximum")),
        ("messages", Raw(200, {"content": [], "stop_reason": "model_context_window_exceeded"})),
    ],
)
def test_an_overflow_is_a_failed_budget(tmp_path, api, reply):
    with fake_model([SOLVE[0], reply]) as model:
        (result,) = attempt(tmp_path, model, api).results
    assert (result.outcome, result.stop, result.error) == ("failed", "context", None)


@pytest.mark.parametrize(
    ("said", "outcome"),
    [
        ("prompt is too long: 5000 tokens > 4096 maximum", "error"),
        ("Output blocked by content filtering policy", "failed"),
    ],
)
def test_a_refused_first_request_is_graded_only_if_the_model_wrote_something(tmp_path, said, outcome):
    with fake_model([error(400, said)]) as model:
        (result,) = attempt(tmp_path, model, "messages").results
    assert result.outcome == outcome


def test_too_many_tools_is_explained(tmp_path):
    said = "Invalid 'tools': array too long. Expected an array with maximum length 128, but got one with length 146."
    with fake_model([error(400, said, param="tools", code="array_above_max_length")]) as model:
        (result,) = attempt(tmp_path, model).results
    assert result.outcome == "error"
    assert said in result.error.message and "Offer fewer servers" in result.error.message


@pytest.mark.parametrize(
    ("status", "message", "expected"),
    [
        (400, "This model's maximum context length is 8192 tokens. However, you requested 9000", "context"),
        (400, "Your input exceeds the context window of this model.", "context"),
        (400, "input length and `max_tokens` exceed context limit: 198000 + 8192 > 200000", "context"),
        (400, "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).", "context"),
        (400, "request (5000 tokens) exceeds the available context size (4096 tokens)", "context"),
        (500, "the input length exceeds the context length", "context"),
        (400, "Input is too long for requested model.", "context"),
        (400, "This model's maximum prompt length is 131072 but the request contains 140000 tokens.", "context"),
        (400, "Please reduce the length of the messages or completion.", "context"),
        (400, "Input tokens exceed the configured limit of 272000 tokens.", "context"),
        (400, "The input (9000 tokens) is longer than the model's context length (8192 tokens).", "context"),
        (422, "`inputs` tokens + `max_new_tokens` must be <= 4096", "context"),
        (400, "Current length is 9000 while limit is 8192", "context"),
        (400, "prompt too long; exceeded max context length by 12 tokens", "context"),
        (429, "project_spend_limit_exceeded", "fatal"),
        (429, "Your project has exceeded its monthly spending cap.", "fatal"),
        (429, "Insufficient balance or no resource package.", "fatal"),
        (400, "Budget has been exceeded! Current cost: 11, Max budget: 10", "fatal"),
        (403, "This model requires moderation on OpenAI. Your input was flagged for violence.", "error"),
        (400, "Invalid schema for function 'set': 'temperature' has no type", "error"),
        (429, "Request too large for gpt-4o on tokens per min (TPM)", "retry"),
        (429, "You exceeded your current quota, please check your plan and billing details.", "retry"),
        (408, "timeout", "retry"),
        (400, "Your credit balance is too low to access the Anthropic API.", "fatal"),
        (402, "Insufficient credits", "fatal"),
        (400, "API key not valid. Please pass a valid API key.", "fatal"),
        (403, "Project does not have access to this model", "fatal"),
        (400, "library/gemma:2b does not support tools", "fatal"),
        (400, "temperature: Input should be less than or equal to 1", "fatal"),
        (400, "Invalid schema for function 'bank__odd'", "error"),
    ],
)
def test_what_each_wording_means(status, message, expected):
    for body in ({"error": {"message": message}}, [{"error": {"message": message}}], {"error": message}, message):
        assert meaning(status, body) == expected


def test_an_error_is_read_through_its_wrapping():
    def google(quota):
        details = [{"violations": [{"quotaId": f"GenerateRequestsPer{quota}PerProject"}]}, {"retryDelay": "14s"}]
        return [{"error": {"code": 429, "message": "You exceeded your current quota", "details": details}}]

    raw = '{"error": {"message": "prompt is too long: 208732 tokens > 200000 maximum"}}'
    wrapped = {"error": {"code": 400, "message": "Provider returned error", "metadata": {"raw": raw}}}
    capped = {"error": {"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}}}
    assert [meaning(400, wrapped), meaning(200, wrapped), meaning(429, capped)] == ["context", "context", "fatal"]
    assert [meaning(429, google("Minute")), meaning(429, google("Day"))] == ["retry", "fatal"]
    assert ProviderError.of_reply(429, {}, google("Minute")).retry_after == 14
    inside = [{"type": "api_error"}, {"code": "503"}, "upstream died", {"code": "invalid_prompt"}]
    assert [meaning(200, {"error": each}) for each in inside] == ["retry", "retry", "retry", "error"]


@pytest.mark.parametrize(
    ("settings", "said", "mend"),
    [
        (
            {},
            {"message": "Function tools with reasoning_effort are not supported. Use /v1/responses"},
            "api: responses",
        ),
        ({"top_p": 2, "seed": 1}, {"message": "Unable to submit request: topP must be at most 1"}, "remove 'top_p' in"),
        ({"temperature": 0}, {"message": "`temperature` is deprecated for this model."}, "'temperature'"),
        ({"output_config": {"effort": "x"}}, {"message": "It does not support effort level 'x'"}, "'output_config'"),
        ({"reasoning_effort": "low"}, {"message": '"gemma3" does not support thinking'}, "'reasoning_effort'"),
        ({"max_tokens": 9000}, {"message": "maximum context length is 8192; 9000 in the completion"}, "'max_tokens'"),
        ({}, {"message": "Encrypted content is not supported", "param": "include"}, "`include: null`"),
    ],
)
def test_a_refused_setting_stops_the_run_with_the_mend(settings, said, mend):
    found = final_error(ProviderError.of_reply(400, {}, {"error": said}), ENDPOINT, settings, worked=False)
    assert found.fatal and mend in str(found).splitlines()[-1]


def test_one_odd_refusal_does_not_stop_a_run_that_worked():
    assert [meaning(status, "no", worked=True) for status in (401, 403, 404)] == ["fatal", "error", "error"]
