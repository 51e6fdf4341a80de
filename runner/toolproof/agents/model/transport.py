"""One HTTP request to a provider."""

import json
import os
from functools import cache
from typing import Any

import httpx2

from toolproof.agents.model.endpoint import HOMES, ProviderEndpoint
from toolproof.agents.model.errors import ProviderError
from toolproof.records.secrets import REDACTED, SHORTEST

TIMEOUT = httpx2.Timeout(600, connect=5)
NO_KEY = "none"
"""Some local servers want the header, whatever is in it."""
ANTHROPIC_VERSION = "2026-10-21"


class Transport:
    """Posts JSON to one endpoint over plain HTTP.

    A provider's SDK costs seconds to import, and more CPU for each request than the rest of a turn.
    """

    def __init__(self, endpoint: ProviderEndpoint) -> None:
        self._endpoint = endpoint
        self._http = httpx2.AsyncClient(timeout=TIMEOUT, limits=httpx2.Limits(max_connections=None))
        self._headers = httpx2.Headers(_headers(endpoint))

    async def post(self, path: str, content: bytes) -> Any | ProviderError:
        """Sends one request. Returns the reply's JSON, its text if it is not JSON, or a `ProviderError`."""
        request = httpx2.Request("POST", _url(self._endpoint.url, path), headers=self._headers, content=content)
        request.extensions["timeout"] = TIMEOUT.as_dict()
        try:
            response = await self._http.send(request)
        except (httpx2.RequestError, OSError) as error:
            return ProviderError(None, f"{type(error).__name__}: {error}".removesuffix(": "))
        if not response.is_success:
            return self._error(response)
        body = _parsed(response.text)
        return self._error(response) if isinstance(body, dict) and body.get("error") else body

    async def close(self) -> None:
        """Closes the connections."""
        await self._http.aclose()

    def _error(self, response: httpx2.Response) -> ProviderError:
        """Parses an error reply. An echoed key is redacted first, since a shortened one can't be recognised."""
        key = self._endpoint.key or ""
        text = response.text.replace(key, REDACTED) if len(key) >= SHORTEST else response.text
        return ProviderError.of_reply(response.status_code, response.headers, _parsed(text))


def _headers(endpoint: ProviderEndpoint) -> dict[str, str]:
    """Returns the request headers that the provider's own SDK would send."""
    headers = {"Content-Type": "application/json", "Accept": "application/json", "User-Agent": "toolproof"}
    headers["Authorization"] = f"Bearer {endpoint.key or NO_KEY}"
    if endpoint.api == "messages":
        # Many proxies know only the older header for the key.
        older = {} if endpoint.url == HOMES["anthropic"] else {"x-api-key": endpoint.key or NO_KEY}
        return headers | older | {"anthropic-version": ANTHROPIC_VERSION}
    scope = {
        "OpenAI-Organization": os.environ.get("OPENAI_ORG_ID"),
        "OpenAI-Project": os.environ.get("OPENAI_PROJECT_ID"),
    }
    return headers | {name: value for name, value in scope.items() if value and endpoint.provider == "openai"}


@cache
def _url(base: str, path: str) -> httpx2.URL:
    place, mark, query = base.partition("?")
    return httpx2.URL(place.rstrip("/") + path + mark + query)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
