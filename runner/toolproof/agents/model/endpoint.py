"""Where a model is served, in which API format, and with which key."""

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from toolproof.environment.variables import Variables
from toolproof.errors import InputError, suggest
from toolproof.records.secrets import Secrets
from toolproof.suite.agent import AgentSpec

Api = Literal["chat", "responses", "messages"]

OLLAMA_PORT = 11434
HOMES = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com", "ollama": "127.0.0.1"}
_LOCAL_NAMES = (".localhost", ".local", ".internal")
_KEY_HEADERS = {"authorization", "api-key", "x-api-key", "x-goog-api-key"}


@dataclass(frozen=True)
class ProviderEndpoint:
    """One model at one address."""

    provider: str
    model: str
    api: Api
    url: str
    key: str | None = field(repr=False)
    url_setting: str
    key_setting: str
    """With `url_setting`, what the user changes to mend each."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    secrets: Secrets = field(default_factory=Secrets, repr=False, compare=False)

    @property
    def address(self) -> str:
        """The URL as messages show it, without a password or a query."""
        return re.sub(r"(?<=//)[^/]*@|\?.*", "", self.url)


def find_endpoint(spec: AgentSpec, variables: Variables) -> ProviderEndpoint:
    """Resolves a model's address and key from its entry, else the usual variables, else the defaults."""
    provider, _, model = (spec.model or "").partition(":")
    if provider not in HOMES or not model:
        forms = [f"{known}:{model or provider}" for known in HOMES]
        raise InputError(
            f"'{spec.model}' is not PROVIDER:MODEL for a known provider. {suggest(spec.model or '', forms)}"
        )
    url_variable = "OLLAMA_HOST" if provider == "ollama" else f"{provider.upper()}_BASE_URL"
    key_variable = f"{provider.upper()}_API_KEY"
    url_setting = "the agent's base_url" if spec.base_url else url_variable
    headers = _checked_headers(spec)
    variables.secrets.add_headers(headers)
    key_in_headers = not _KEY_HEADERS.isdisjoint(map(str.lower, headers))
    key_setting = "the agent's headers" if key_in_headers else "the agent's api_key" if spec.api_key else key_variable

    given = (spec.base_url or variables(url_variable) or "").strip() or HOMES[provider]
    variables.secrets.add_url(given)
    url = _base_url(provider, given, url_setting)
    key = (spec.api_key or (None if key_in_headers else variables(key_variable)) or "").strip()
    variables.secrets.add(key)
    if not key and not headers and provider != "ollama" and not _is_local(url):
        raise InputError(f"{spec.model} needs a key. Set {key_variable} in the environment or in the suite's .env.")
    if not re.fullmatch(r"[ -~]*", key):
        raise InputError(f"{key_setting} holds a line break or a character outside ASCII. Copy the key again.")
    api = _api(spec, provider, url)
    return ProviderEndpoint(
        provider, model, api, url, key or None, url_setting, key_setting, headers, variables.secrets
    )


def _checked_headers(spec: AgentSpec) -> dict[str, str]:
    headers = {name: value.strip() for name, value in spec.headers.items()}
    for name, value in headers.items():
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
            raise InputError(f"{spec.model}: {name!r} is no header name. Write headers like {{api-key: VALUE}}.")
        if not re.fullmatch(r"[ -~]+", value):
            raise InputError(f"{spec.model}: the header {name} is empty, or holds a line break or is not ASCII.")
    return headers


def _is_local(url: str) -> bool:
    """Whether the URL is on this machine or a private network, judged by its spelling alone."""
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_NAMES)


def _api(spec: AgentSpec, provider: str, url: str) -> Api:
    if provider == "anthropic":
        if spec.api is not None:
            raise InputError(f"{spec.model}: `api` chooses among OpenAI's APIs. Remove it, or use openai:MODEL.")
        return "messages"
    at_openai = f".{urlsplit(url).hostname}".endswith(".api.openai.com")
    return spec.api or ("responses" if at_openai else "chat")


def _base_url(provider: str, given: str, setting: str) -> str:
    """Returns the URL that the API's paths are added to. Only Anthropic's paths begin with the version."""
    try:
        url = (_ollama_url(given) if provider == "ollama" else given).rstrip("/")
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not re.search(r"\s", url):
            return url.removesuffix("/v1") if provider == "anthropic" else url
    except ValueError:
        pass
    raise InputError(f"{setting} is no HTTP address. Write it like http://localhost:8000/v1.")


def _ollama_url(host: str) -> str:
    """Expands `OLLAMA_HOST` to a URL as Ollama does: without a scheme, the port defaults to 11434."""
    scheme, has_scheme, rest = host.strip("\"' ").rpartition("://")
    place, slash, path = rest.partition("/")
    if place.count(":") > 1 and "[" not in place and "@" not in place:
        place = f"[{place}]"
    if not has_scheme and urlsplit(f"//{place}").port is None:
        place = f"{place.removesuffix(':')}:{OLLAMA_PORT}"
    # The same variable tells the server where to listen, so it often says "everywhere".
    place = re.sub(r"^\[::\]", "[::1]", re.sub(r"^(0\.0\.0\.0)?(?=:|$)", "127.0.0.1", place))
    return f"{scheme or 'http'}://{place}{(slash + path).rstrip('/').removesuffix('/v1')}/v1"
