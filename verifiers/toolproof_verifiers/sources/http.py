"""The body of a GET."""

import json
from contextlib import suppress
from typing import Any

import anyio
import httpx2

from toolproof_verifiers import limits
from toolproof_verifiers.model import Check, CheckContext, PastLimit, VerifierError, WrongState
from toolproof_verifiers.values import json_or_text, to_json

_NO_ANSWER = (302, 303, 307, 401, 403, 405, 406, 407, 408, 421, 425, 429)
"""With the server's own errors, statuses that say nothing of the state. A passing redirect often leads to a login."""


async def read(check: Check, context: CheckContext) -> Any:
    """Fetches the URL, checks the status, and returns the body as JSON or text."""
    try:
        with anyio.fail_after(limits.SECONDS):
            response, body = await _get(httpx2.URL(str(check.http)), check.headers)
    except (httpx2.HTTPError, httpx2.InvalidURL, TimeoutError, UnicodeError) as error:
        # The error's own words may quote the URL or a header, and those may hold a secret.
        raise VerifierError(f"the request of an http check got no reply: {type(error).__name__}") from None
    status = response.status_code
    if status != check.status and (status in _NO_ANSWER or status >= 500):
        raise VerifierError(f"{response.url.host} answered an http check with status {status}")
    if status != check.status and (check.status or not response.is_success):
        raise WrongState(f"expected status {check.status or '2xx'}, found {status}", missing=status in (404, 410))
    if (
        check.select
        and response.is_success
        and "html" in response.headers.get("content-type", "")
        and body.lstrip().startswith(b"<")
    ):
        raise VerifierError(f"{response.url.host} answered an http check with a web page, where select needs JSON")
    text = body.decode(response.encoding or "utf-8", errors="replace").removeprefix("\ufeff")
    if "json" in response.headers.get("content-type", ""):
        with suppress(ValueError, RecursionError):
            return to_json(json.loads(text))
    return json_or_text(text)


async def _get(url: httpx2.URL, headers: dict[str, str]) -> tuple[httpx2.Response, bytes]:
    proxied = url.host not in ("localhost", "127.0.0.1", "::1")
    async with (
        httpx2.AsyncClient(timeout=None, trust_env=proxied) as client,
        client.stream("GET", url, headers=headers) as response,
    ):
        body = bytearray()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > limits.FILE_BYTES:
                raise PastLimit(f"the body is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB")
        return response, bytes(body)
