"""A provider's error, read from any of the forms in which providers send one."""

import json
import math
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from re import Pattern
from typing import Any, Self

from toolproof.text import printable, shorten

_STATUS_OF = {"invalid": 400, "policy": 400, "not_found": 404, "authentication": 401, "rate_limit": 429}
"""For an error inside a 200, by a part of its code or type. Any other is taken for the server's own."""
_LABELS = ("code", "type", "status", "error_code", "reason", "quotaId")


@dataclass(frozen=True)
class ProviderError:
    """A failed request: an error reply, or no reply at all."""

    status: int | None
    """None if there was no HTTP reply."""
    message: str
    labels: str = ""
    """The provider's own codes and types for it."""
    parameter: str | None = None
    retry_after: float | None = None
    generation: str = ""
    """What the model wrote, if that is what the provider refused."""

    @classmethod
    def of_reply(cls, status: int, headers: Mapping[str, str], body: Any) -> Self:
        """Parses an error reply, whether JSON or text.

        A router may put the real status inside a 200, and the real error inside its own.
        """
        layers = list(_layers(body))
        facts = [part for layer in layers for part in _parts(layer)]
        labels = " ".join(str(part[key]) for part in facts for key in _LABELS if part.get(key))
        said = (shorten(str(each.get("message") or each.get("detail") or each), 500) for each in layers)
        found = {key: value for part in facts for key, value in part.items() if isinstance(value, str)}
        delay = _wait(headers) if (asked := _seconds(found.get("retryDelay", "").removesuffix("s"))) is None else asked
        status = _inner_status(layers[0], labels) if status == 200 else status
        generation = found.get("failed_generation", "")
        return cls(status, printable(": ".join(said)), labels, found.get("param"), delay, generation)

    def __str__(self) -> str:
        return self.message if self.status is None else f"HTTP {self.status}: {self.message}"

    def says(self, wording: Pattern[str]) -> bool:
        """Whether its message, codes or types have this wording."""
        return wording.search(f"{self.labels} {self.message}") is not None


def json_or_text(text: str) -> Any:
    """Returns the JSON that a text holds, or else the text."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _layers(body: Any) -> Iterator[dict[str, Any]]:
    """Yields the error object, and then the one that it wraps, as OpenRouter's does in `metadata.raw`."""
    body = body[0] if isinstance(body, list) and body else body
    error = body.get("error") or body if isinstance(body, dict) else body
    yield (facts := error if isinstance(error, dict) else {"message": str(error) or "(no text)"})
    if isinstance(metadata := facts.get("metadata"), dict) and (raw := metadata.get("raw")):
        yield next(_layers(json_or_text(raw) if isinstance(raw, str) else raw))


def _parts(error: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yields an error object and the objects that detail it."""
    yield error
    for value in (error.get(key) for key in ("details", "violations", "innererror")):
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, dict):
                yield from _parts(part)


def _inner_status(error: dict[str, Any], labels: str) -> int:
    code = str(error.get("code"))
    if code.isdecimal() and 400 <= int(code) < 600:
        return int(code)
    return next((status for word, status in _STATUS_OF.items() if word in labels), 502)


def _seconds(text: str) -> float | None:
    try:
        return max(float(text), 0) if math.isfinite(float(text)) else None
    except ValueError:
        return None


def _wait(headers: Mapping[str, str]) -> float | None:
    """Returns the seconds that `retry-after-ms` or `Retry-After` asks for, if either is there."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        if (seconds := _seconds(headers.get(name, ""))) is not None:
            return seconds * unit
    date = parsedate_tz(headers.get("retry-after", ""))
    return max(mktime_tz(date) - time.time(), 0) if date else None
