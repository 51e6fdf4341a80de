"""Keeps secrets out of everything that is stored or logged."""

import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, unquote

REDACTED = "[redacted]"
SHORTEST = 6
"""A shorter value would be found in ordinary text everywhere."""

_SECRET_NAME = re.compile(r"key|token|secret|pass(?!age)|credential|auth(?!or(?!iz))|cookie|signature|^sig$|dsn", re.I)
_PLAIN_HEADERS = {"accept", "accept-encoding", "accept-language", "content-type", "user-agent", "origin", "host"}
_URL_PASSWORD = re.compile(r"://(?:[^/@\s:]*:)?([^/\s]+)@")


def is_secret_name(name: str) -> bool:
    """Whether a variable, flag or key of this name usually holds a secret."""
    return _SECRET_NAME.search(name) is not None


class Secrets:
    """The secrets of one run, and the means to strike them out."""

    def __init__(self) -> None:
        self._spellings: set[str] = set()
        self._pattern: re.Pattern[str] | None = None

    def add(self, value: str) -> None:
        """Strike out this value from now on: as it is, inside JSON and inside URLs."""
        value = value.strip()
        if len(value) >= SHORTEST and value not in self._spellings:
            self._spellings |= {value, json.dumps(value)[1:-1], quote(value, safe="")}
            self._pattern = re.compile("|".join(map(re.escape, sorted(self._spellings, key=len, reverse=True))))

    def add_url(self, text: str) -> None:
        """The password and the secret-looking query values of any URL in `text`."""
        for password in _URL_PASSWORD.findall(text):
            self.add(password)
            self.add(unquote(password))
        for name, value in parse_qsl(text.partition("?")[2]):
            if is_secret_name(name):
                self.add(value)

    def add_headers(self, headers: Mapping[str, str]) -> None:
        """Every value that could be a credential, with and without its scheme."""
        for name, value in headers.items():
            if name.lower() not in _PLAIN_HEADERS:
                self.add(value)
                self.add(value.rpartition(" ")[2])

    def add_named(self, values: Mapping[str, str]) -> None:
        """The values whose names say that they are secret, and the credentials in any URL among the rest."""
        for name, value in values.items():
            if is_secret_name(name) and not value.startswith("/"):
                self.add(value)
            self.add_url(value)

    def redact(self, value: Any) -> Any:
        """Text or JSON-like data without the secrets."""
        if self._pattern is None:
            return value
        if isinstance(value, str):
            return self._pattern.sub(REDACTED, value)
        if isinstance(value, dict):
            return {self.redact(key): self.redact(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.redact(item) for item in value]
        return value
