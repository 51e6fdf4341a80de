"""One HTTP request to a provider."""

import os
from functools import cache
from typing import Any

import httpx2

from toolproof.agents.model.endpoint import HOMES, ProviderEndpoint
from toolproof.agents.model.errors import ProviderError, json_or_text

TIMEOUT = httpx2.Timeout(None, connect=5)
"""The caller limits the wait for a reply."""
NO_KEY = "none"
"""Some local servers want the header, whatever is in it."""
ANTHROPIC_VERSION = "2026-10-21"


class ProviderTransport:
    """Posts JSON to one endpoint over plain HTTP.

    A provider's SDK costs seconds to import, and more CPU for each request than the rest of a turn.
    """

    def __init__(self, endpoint: ProviderEndpoint) -> None:
        self._endpoint = endpoint
        self._http = httpx2.AsyncClient(timeout=TIMEOUT, limits=httpx2.Limits(max_connections=None))
        self._headers = httpx2.Headers(_headers(endpoint))
        self._headers.update(endpoint.headers)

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
        body = json_or_text(response.text)
        return self._error(response) if isinstance(body, dict) and body.get("error") else body

    async def close(self) -> None:
        """Closes the connections."""
        await self._http.aclose()

    def _error(self, response: httpx2.Response) -> ProviderError:
        """Parses an error reply. An echoed key is redacted first, since a shortened one can't be recognised."""
        body = json_or_text(self._endpoint.secrets.redact(response.text))
        return ProviderError.of_reply(response.status_code, response.headers, body)


def _headers(endpoint: ProviderEndpoint) -> dict[str, str]:
    """Returns the request headers that the provider's own SDK would send."""
    headers = {"Content-Type": "application/json", "Accept": "application/json", "User-Agent": "toolproof"}
    if key := endpoint.key or (None if endpoint.headers else NO_KEY):
        headers["Authorization"] = f"Bearer {key}"
    if endpoint.api == "messages":
        # Many proxies know only the older header for the key.
        older = {"x-api-key": key} if key and endpoint.url != HOMES["anthropic"] else {}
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
