"""Finds the credentials that a server hands out in its replies, which no suite names."""

import re
from collections.abc import Iterator
from typing import Any

from toolproof.records.secrets import TOKEN, Secrets

_NAME = r"[\w-]{0,40}(?:password|passwd|secret|credential|(?:api|private|access)[_-]?key|token)"
_PAGING = re.compile(r"page|next|cursor|continuation|sync", re.I)
_IN_TEXT = re.compile(rf"""\b({_NAME})["']?\s*[:=]\s*(?:["']([^"'\n]+)|([\w.~+/=-]{{16,}}))""", re.I)


def without_credentials(reply: Any) -> Any:
    """Returns JSON data with `[redacted]` for well-known tokens, and for the values of fields such as `api_key`.

    This is narrower than the rule for settings, since in data a `key` or a `next_page_token` is no secret.
    """
    secrets = Secrets()
    for name, value in _named_values(reply):
        if not _PAGING.search(name):
            secrets.add(value)
    return secrets.redact(reply)


def _named_values(data: Any, name: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else ((name, item) for item in data):
            yield from _named_values(item, str(key))
    elif isinstance(data, str):
        yield from [(name, data)] if re.fullmatch(_NAME, name, re.I) else []
        yield from ((found[1], found[2] or found[3]) for found in _IN_TEXT.finditer(data))
        yield from (("", token) for token in TOKEN.findall(data) if re.search(r"\d", token))
