"""From an agent's entry to an address, a key and a price. Nothing is contacted."""

import pytest

from support.bank import make_suite, run
from support.fake_model import fake_model
from toolproof.agents.model import model_agent
from toolproof.agents.model.endpoint import find_endpoint
from toolproof.agents.model.prices import Prices
from toolproof.agents.model.provider import Tokens
from toolproof.environment.variables import Variables
from toolproof.errors import InputError
from toolproof.records.secrets import Secrets
from toolproof.suite.agent import AgentSpec


def variables(folder, **dotenv):
    return Variables(folder, Secrets(), dotenv)


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434/v1"),
        ("0.0.0.0", "http://127.0.0.1:11434/v1"),
        ("0.0.0.0:99", "http://127.0.0.1:99/v1"),
        (":99", "http://127.0.0.1:99/v1"),
        (' "box" ', "http://box:11434/v1"),
        ("box:99/", "http://box:99/v1"),
        ("::1", "http://[::1]:11434/v1"),
        ("[::]:99", "http://[::1]:99/v1"),
        ("http://box", "http://box/v1"),
        ("http://box:99/v1/", "http://box:99/v1"),
        ("https://example.com/ollama/", "https://example.com/ollama/v1"),
    ],
)
def test_ollama_host_in_its_spellings(tmp_path, host, url):
    endpoint = find_endpoint(AgentSpec(model="ollama:qwen3:8b"), variables(tmp_path, OLLAMA_HOST=host))
    assert (endpoint.url, endpoint.model, endpoint.api, endpoint.key) == (url, "qwen3:8b", "chat", None)


@pytest.mark.parametrize(
    ("entry", "api"),
    [
        ({}, "responses"),
        ({"base_url": "https://eu.api.openai.com/v1/"}, "responses"),
        ({"api": "chat"}, "chat"),
        ({"base_url": "https://example.com/v1"}, "chat"),
    ],
)
def test_which_openai_api(tmp_path, entry, api):
    assert find_endpoint(AgentSpec(model="openai:m", **entry), variables(tmp_path, OPENAI_API_KEY="k")).api == api


@pytest.mark.parametrize("url", ["http://localhost:8000/v1", "http://192.168.1.4/v1", "http://vllm:8000/v1"])
def test_a_local_address_needs_no_key(tmp_path, url):
    assert find_endpoint(AgentSpec(model="openai:m"), variables(tmp_path, OPENAI_BASE_URL=url)).key is None


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"model": "openai:m"}, "Set OPENAI_API_KEY"),
        ({"model": "anthropic:m", "base_url": "https://example.com"}, "Set ANTHROPIC_API_KEY"),
        ({"model": "opnai:gpt-4o"}, "Did you mean 'openai:gpt-4o'"),
        ({"model": "gpt-4o"}, "PROVIDER:MODEL"),
        ({"model": "openai:m", "api_key": "${NOT_SET_ANYWHERE}"}, "NOT_SET_ANYWHERE is not set"),
        ({"model": "openai:m", "api_key": "sk-…"}, "Copy the key again"),
        ({"model": "openai:m", "base_url": "localhost:8000"}, "no HTTP address"),
        ({"model": "ollama:m", "base_url": "box:port"}, "no HTTP address"),
        ({"model": "openai:m", "headers": {"api-key:": "k"}}, "no header name"),
        ({"model": "openai:m", "headers": {"api-key": "a\nb"}}, "line break"),
        ({"model": "ollama:m", "settings": {"stream": True}}, "sets 'stream'"),
        ({"model": "anthropic:m", "api_key": "k", "api": "chat"}, "Remove it"),
    ],
)
def test_a_bad_entry_is_told_the_fix(tmp_path, entry, message):
    with pytest.raises(InputError, match=message):
        model_agent(AgentSpec(**entry), None, variables(tmp_path))


@pytest.mark.parametrize(
    ("entry", "cost"),
    [
        ({"model": "openai:gpt-4o"}, 0.0025),
        ({"model": "openai:gpt-4o", "settings": {"service_tier": "priority"}}, 0.00425),
        ({"model": "openai:openai/gpt-4o", "base_url": "https://openrouter.ai/api/v1"}, 0.0025),
        ({"model": "openai:no-such-model"}, None),
        ({"model": "openai:gpt-oss-120b", "base_url": "http://localhost:8000/v1"}, None),
        ({"model": "openai:llama-3.3-70b", "base_url": "http://localhost:8000/v1"}, None),
    ],
)
def test_prices(tmp_path, entry, cost):
    spec = AgentSpec(api_key="k", **entry)
    prices = Prices(find_endpoint(spec, variables(tmp_path)), spec.settings)
    assert prices.usage(Tokens(1000, 0)).cost == pytest.approx(cost)


def test_the_key_is_stored_nowhere_and_the_models_name_is_kept(tmp_path):
    with fake_model([lambda request: f"You sent {request.headers['authorization']}"]) as model:
        make_suite(tmp_path, config={"agents": {"m": {"model": "openai:${WHICH}"}}})
        (tmp_path / ".env").write_text(f"OPENAI_BASE_URL={model.url}\nOPENAI_API_KEY=sk-4711abc\nWHICH=gpt-4o-mini\n")
        done = run(tmp_path, "m")
    stored = "".join(path.read_text() for path in done.folder.path.rglob("*") if path.is_file())
    assert model.requests[0].headers["authorization"] == "Bearer sk-4711abc"
    assert "sk-4711abc" not in stored and "You sent Bearer [redacted]" in stored
    assert done.folder.manifest().agents["m"].model == "openai:gpt-4o-mini"
