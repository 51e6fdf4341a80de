"""One request through the provider's own SDK, past its typed layer, which would cost more CPU than all our work."""

import json
from typing import Any

import httpx2

from toolproof.agents.model.endpoint import HOMES, Endpoint
from toolproof.agents.model.refusals import Refusal
from toolproof.records.secrets import REDACTED, SHORTEST

TIMEOUT = httpx2.Timeout(600, connect=5)
NO_KEY = "none"
"""Without a key of ours, the SDKs would look for credentials of their own."""


class Transport:
    """The two SDKs are made by one generator, and are alike in all that we use."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._key = endpoint.key
        self._sdk: Any
        self._client: Any
        options: dict[str, Any] = {"base_url": endpoint.url, "max_retries": 0, "timeout": TIMEOUT}
        if endpoint.api == "messages":
            import anthropic

            if endpoint.key and endpoint.url != HOMES["anthropic"]:
                # The SDK sends a bearer token; many proxies know only the older header.
                options["default_headers"] = {"x-api-key": endpoint.key}
            self._sdk, self._client = anthropic, anthropic.AsyncAnthropic(api_key=endpoint.key or NO_KEY, **options)
        else:
            import openai

            self._sdk, self._client = openai, openai.AsyncOpenAI(api_key=endpoint.key or NO_KEY, **options)

    async def post(self, path: str, content: bytes) -> Any | Refusal:
        """The reply's JSON, or its text if it is none."""
        try:
            response = await self._client.post(path, cast_to=httpx2.Response, content=content)
        except self._sdk.APIStatusError as error:
            return self._refusal(error.response)
        except self._sdk.APIConnectionError as error:
            cause = error.__cause__ or error
            return Refusal(None, f"{type(cause).__name__}: {cause}".removesuffix(": "))
        body = _parsed(response.text)
        return self._refusal(response) if isinstance(body, dict) and body.get("error") else body

    async def close(self) -> None:
        """Closes the connections."""
        await self._client.close()

    def _refusal(self, response: httpx2.Response) -> Refusal:
        """An echo of the key goes before the message is shortened, after which nothing would recognise it."""
        text = response.text.replace(self._key, REDACTED) if self._key and len(self._key) >= SHORTEST else response.text
        return Refusal.of_reply(response.status_code, response.headers, _parsed(text))


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
