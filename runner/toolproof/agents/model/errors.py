"""What a provider's error means for the trial and for the run."""

import math
import re
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Self

from toolproof.agents.model.endpoint import ProviderEndpoint
from toolproof.errors import Breakdown
from toolproof.text import printable, shorten

_OVERFLOW = re.compile(
    r"context_length_exceeded|exceed_context_size|maximum (context|prompt|model) length|prompt (is )?too long"
    r"|input is too long|exceeds? (the |its )?(model's )?(available |max |maximum )?context"
    r"|input token count.{0,30} exceeds|context (length|window|size).{0,20} exceeded|ContextWindowExceeded",
    re.IGNORECASE,
)
_NO_CREDIT = re.compile(
    r"insufficient_quota|billing_(error|hard_limit|not_active)|credit balance|API usage limits", re.IGNORECASE
)
_BAD_KEY = re.compile(r"invalid_api_key|API key not valid|(incorrect|invalid) API key", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model_not_found|invalid[ _]model|not a valid model|unknown model|model not exist", re.IGNORECASE
)
_MANY_TOOLS = re.compile(r"'tools'.{0,40}(too long|maximum)|too many tools|at most \d+ (tools|function)", re.IGNORECASE)
_NO_MEDIA = re.compile(r"\bimage|multimodal|multi-modal|\bvision\b|\bpdf\b", re.IGNORECASE)


class Overflow(Exception):
    """The conversation no longer fits the model's context."""


class MediaRefused(Breakdown):
    """The provider rejected an image or a document, so the request may succeed without them."""


@dataclass(frozen=True)
class ProviderError:
    """A failed request: an error reply, or no reply at all."""

    status: int | None
    """None if there was no HTTP reply."""
    message: str
    labels: str = ""
    """The provider's own code and type for it."""
    parameter: str | None = None
    retry_after: float | None = None

    @classmethod
    def of_reply(cls, status: int, headers: Mapping[str, str], body: Any) -> Self:
        """Parses an error reply, whether JSON or text. Some routers put the real status inside a 200."""
        body = body[0] if isinstance(body, list) and body else body
        error = body.get("error") or body if isinstance(body, dict) else body
        facts = error if isinstance(error, dict) else {}
        if status == 200:
            code = facts.get("code")
            status = code if isinstance(code, int) else _INNER_STATUS.get(str(code or facts.get("type")), status)
        message = printable(shorten(str(facts.get("message") or facts.get("detail") or error), 500))
        return cls(status, message, f"{facts.get('code')} {facts.get('type')}", facts.get("param"), _wait(headers))

    def __str__(self) -> str:
        return self.message if self.status is None else f"HTTP {self.status}: {self.message}"

    def says(self, wording: re.Pattern[str]) -> bool:
        """Whether its message, code or type has this wording."""
        return wording.search(f"{self.labels} {self.message}") is not None


_INNER_STATUS = {"server_error": 500, "rate_limit_exceeded": 429, "overloaded_error": 529}


def final_error(
    failure: ProviderError, endpoint: ProviderEndpoint, settings: Collection[str], worked: bool
) -> Exception | None:
    """Returns the exception to raise for a failed request, or None if it is worth retrying.

    `worked` says that this endpoint has given a completion before.
    """
    status, said = failure.status, f"{endpoint.provider}:{endpoint.model} at {endpoint.address} answered {failure}"
    if status is None:
        return None
    if fix := _fix_for_the_run(failure, endpoint, settings, worked):
        return Breakdown("provider", f"{said}\n{fix}", fatal=True)
    if status != 429 and failure.says(_OVERFLOW):
        return Overflow(str(failure))
    if failure.says(_MANY_TOOLS):
        return Breakdown("provider", f"{said}\nIt takes fewer tools than this scenario offers. Offer fewer servers.")
    if status != 429 and status < 502 and failure.says(_NO_MEDIA):
        return MediaRefused("provider", said)
    return None if status in (408, 409, 429) or status >= 500 else Breakdown("provider", said)


def _fix_for_the_run(
    failure: ProviderError, endpoint: ProviderEndpoint, settings: Collection[str], worked: bool
) -> str | None:
    if failure.status == 402 or failure.says(_NO_CREDIT):
        return f"Add credit to the account, or put another account's key in {endpoint.key_setting}."
    if failure.status == 401 or failure.says(_BAD_KEY):
        return f"Put a valid key in {endpoint.key_setting}."
    if worked:
        return None
    if failure.status in (301, 302, 307, 308, 404, 405) or failure.says(_NO_MODEL):
        if endpoint.provider == "ollama":
            return f"Run `ollama pull {endpoint.model}`, or check the model's name and {endpoint.url_setting}."
        return f"Check the model's name, and the address and its path in {endpoint.url_setting}."
    if failure.status == 403:
        return f"Check that the key in {endpoint.key_setting} may use this model."
    if "does not support tools" in failure.message:
        return "Choose a model that can call tools."
    if failure.status == 400 and not failure.says(_OVERFLOW):
        named = re.split(r"[.:]", str(failure.parameter or failure.message))[0]
        return f"Change or remove '{named}' in the agent's settings." if named in settings else None
    return None


def _wait(headers: Mapping[str, str]) -> float | None:
    """Returns the seconds that `retry-after-ms` or `Retry-After` asks for, if either is there."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        try:
            if math.isfinite(seconds := float(headers.get(name, "")) * unit):
                return max(seconds, 0)
        except ValueError:
            continue
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(mktime_tz(date) - time.time(), 0) if date else None
