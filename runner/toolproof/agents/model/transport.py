"""One request through the provider's own SDK, past its typed layer, which would cost more CPU than all our work."""

import json
from typing import Any

import httpx2

from toolproof.agents.model.endpoint import Endpoint
from toolproof.agents.model.refusals import Refusal

TIMEOUT = httpx2.Timeout(600, connect=5)
NO_KEY = "none"
"""Without a key of ours, the SDKs would look for credentials of their own."""


class Transport:
    """The two SDKs are made by one generator, and are alike in all that we use."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._sdk: Any
        if endpoint.api == "messages":
            import anthropic

            self._sdk, kind = anthropic, anthropic.AsyncAnthropic
        else:
            import openai

            self._sdk, kind = openai, openai.AsyncOpenAI
        self._client: Any = kind(api_key=endpoint.key or NO_KEY, base_url=endpoint.url, max_retries=0, timeout=TIMEOUT)

    async def post(self, path: str, content: bytes) -> Any | Refusal:
        """The reply's JSON, or its text if it is none."""
        try:
            response = await self._client.post(path, cast_to=httpx2.Response, content=content)
        except self._sdk.APIStatusError as error:
            return Refusal.of_reply(error.status_code, error.response.headers, _body(error.response))
        except self._sdk.APIConnectionError as error:
            cause = error.__cause__ or error
            return Refusal(None, f"{type(cause).__name__}: {cause}".removesuffix(": "))
        body = _body(response)
        if isinstance(body, dict) and body.get("error"):
            return Refusal.of_reply(200, response.headers, body)
        return body

    async def close(self) -> None:
        """Closes the connections."""
        await self._client.close()


def _body(response: httpx2.Response) -> Any:
    try:
        return json.loads(response.content)
    except (ValueError, RecursionError):
        return response.text
