"""One HTTP request to a provider."""

import json
from functools import cache
from typing import Any

import httpx2

from toolproof.agents.model.endpoint import HOMES, Endpoint
from toolproof.agents.model.refusals import Refusal
from toolproof.records.secrets import REDACTED, SHORTEST

TIMEOUT = httpx2.Timeout(600, connect=5)
NO_KEY = "none"
"""Without a key of ours, the SDKs would look for credentials of their own."""


class Transport:
    """The provider's SDK gives the headers, once. Its way of sending would cost more CPU than the rest of a turn."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._http = httpx2.AsyncClient(timeout=TIMEOUT, limits=httpx2.Limits(max_connections=None))
        self._headers = httpx2.Headers(_sdk_headers(endpoint, self._http))

    async def post(self, path: str, content: bytes) -> Any | Refusal:
        """The reply's JSON, or its text if it is none."""
        request = httpx2.Request("POST", _url(self._endpoint.url, path), headers=self._headers, content=content)
        request.extensions["timeout"] = TIMEOUT.as_dict()
        try:
            response = await self._http.send(request)
        except (httpx2.RequestError, OSError) as error:
            return Refusal(None, f"{type(error).__name__}: {error}".removesuffix(": "))
        if not response.is_success:
            return self._refusal(response)
        body = _parsed(response.text)
        return self._refusal(response) if isinstance(body, dict) and body.get("error") else body

    async def close(self) -> None:
        """Closes the connections."""
        await self._http.aclose()

    def _refusal(self, response: httpx2.Response) -> Refusal:
        """An echo of the key goes before the message is shortened, after which nothing would recognise it."""
        key = self._endpoint.key or ""
        text = response.text.replace(key, REDACTED) if len(key) >= SHORTEST else response.text
        return Refusal.of_reply(response.status_code, response.headers, _parsed(text))


def _sdk_headers(endpoint: Endpoint, http: httpx2.AsyncClient) -> dict[str, str]:
    """The key, the API's version, and what the SDK's own variables add, such as OPENAI_ORG_ID."""
    key = endpoint.key or NO_KEY
    headers: dict[str, object]
    if endpoint.api == "messages":
        from anthropic import AsyncAnthropic

        anthropic = AsyncAnthropic(api_key=key, base_url=endpoint.url, http_client=http)
        # The SDK sends a bearer token; many proxies know only the older header.
        older = {} if endpoint.url == HOMES["anthropic"] else {"x-api-key": key}
        headers = {**older, **anthropic.auth_headers, **anthropic.default_headers}
    elif endpoint.provider == "openai":
        from openai import AsyncOpenAI

        openai = AsyncOpenAI(api_key=key, base_url=endpoint.url, http_client=http)
        headers = {**openai.auth_headers, **openai.default_headers}
    else:
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    return {name: value for name, value in headers.items() if isinstance(value, str)}


@cache
def _url(base: str, path: str) -> httpx2.URL:
    place, mark, query = base.partition("?")
    return httpx2.URL(place.rstrip("/") + path + mark + query)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
