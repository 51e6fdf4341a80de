"""Keeps secrets out of everything that is stored or logged."""

import html
import json
import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, unquote

from pydantic import TypeAdapter

from toolproof.records.manifest import Manifest
from toolproof.records.result import TrialResult
from toolproof.records.secret_parts import SecretParts, random_stretches
from toolproof.records.trace import Event

REDACTED = "[redacted]"
SHORTEST = 6
"""A shorter value would be found in ordinary text everywhere."""

_SECRET_NAME = re.compile(
    r"key|token|secret|(?<!by)pass(?!age)|credential|auth(?!or(?!iz))|cookie|signature|^sig$|dsn|(^|[_-])pat$", re.I
)
_PLAIN_HEADERS = {"accept", "accept-encoding", "accept-language", "content-type", "user-agent", "origin", "host"}
TOKEN = re.compile(r"(?<=Bearer )[\w.~+/=-]+|\b(?:gh[pousr]_|github_pat_|glpat-|sk-|xox[abp]-)[\w-]{8,}")
_GENERATED = re.compile(r"(?![./~]|\w+://)(?:(?=\S*\d)(?=\S*[A-Za-z])\S{8,}|\S{16,})")
_LONG_WORD = re.compile(r"[\w+/=-]{16,}")
_URL_PASSWORD = re.compile(r"://(?:[^/@\s:]*:)?([^/\s]+)@")


def is_secret_name(name: str) -> bool:
    """Whether a variable, flag or key of this name usually holds a secret."""
    return _SECRET_NAME.search(name) is not None


def _is_path(value: str) -> bool:
    return value.startswith("/") and os.path.lexists(value)


@cache
def _vocabulary() -> str:
    return json.dumps(TypeAdapter(Manifest | TrialResult | Event).json_schema())


@cache
def _however_escaped(secret: str) -> str:
    """Returns a pattern for a secret in which each character may be escaped, as in JSON that is quoted inside JSON."""
    slashes = r"\\{1,32}"

    def forms(match: re.Match[str]) -> str:
        mark = match[0][0]
        if mark == "\\":
            return rf"(?:\\|(?i:%5C)){{1,{32 * len(match[0])}}}"
        utf16 = mark.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
        coded = [
            "".join(f"{slashes}u{unit}" for unit in utf16),
            "".join(f"%(?:25)?{byte:02x}" for byte in mark.encode(errors="surrogatepass")),
            f"&#0*{ord(mark)};|&#x0*{ord(mark):x};|{re.escape(html.escape(mark))}",
        ]
        letter = {"\n": "n", "\r": "r", "\t": "t"}.get(mark, re.escape(mark))
        plus = r"|\+" if mark == " " else ""
        return f"(?:(?i:{'|'.join(coded)})|{slashes}{letter}|{re.escape(mark)}{plus})"

    return re.sub(r"\\+|[^A-Za-z0-9_-]", forms, secret)


class Secrets:
    """The secrets of one run, and the means to strike them out.

    A value that is part of a name in `public`, or of the run folder's own keys and words, is left alone: it is
    no secret, and striking it out would make the folder unreadable.
    """

    def __init__(self, public: Iterable[str] = ()) -> None:
        self._public = "\n".join(public)
        self._spellings: set[str] = set()
        self._pattern: re.Pattern[str] | None = None
        self._parts = SecretParts()

    def add(self, value: str) -> None:
        """Registers a secret, to be redacted as it is, and escaped for JSON, Python, HTML or a URL.

        Its random-looking words, such as the lines of a private key, are also redacted alone, cut or in small letters.
        """
        value = value.strip()
        if len(value) < SHORTEST or value in self._spellings or value in self._public:
            return
        if value.replace("_", "").isalpha() and value in _vocabulary():
            return
        self._spellings.add(value)
        for word in (word for word in _LONG_WORD.findall(value) if random_stretches(word)):
            self._spellings |= {word, word.lower()}
            self._parts.add(word)
        self._pattern = re.compile("|".join(map(_however_escaped, sorted(self._spellings, key=len, reverse=True))))

    def add_if_generated(self, value: str) -> None:
        """Registers a value if it looks like a token, and not like a word, a path or an address."""
        if _GENERATED.fullmatch(value):
            self.add(value)

    def add_url(self, text: str) -> None:
        """Registers the password and the secret-looking query values of any URL in `text`."""
        for password in _URL_PASSWORD.findall(text):
            self.add(password)
            self.add(unquote(password))
        for name, value in parse_qsl(text.partition("?")[2]):
            (self.add if is_secret_name(name) else self.add_if_generated)(value)

    def add_headers(self, headers: Mapping[str, str]) -> None:
        """Registers each header value that could be a credential, with and without its scheme."""
        for name, value in headers.items():
            if name.lower() not in _PLAIN_HEADERS:
                add = self.add if is_secret_name(name) else self.add_if_generated
                add(value)
                add(value.rpartition(" ")[2])

    def add_named(self, values: Mapping[str, str]) -> None:
        """Registers the values whose names say that they are secret, and the credentials inside the rest."""
        for name, value in values.items():
            if is_secret_name(name) and not _is_path(value):
                self.add(value)
            self._add_inside(value)

    def add_ambient(self, values: Mapping[str, str]) -> None:
        """Registers inherited variables that both are named like a secret and look like one."""
        for name, value in values.items():
            if is_secret_name(name):
                self.add_if_generated(value)
            self._add_inside(value)

    def _add_inside(self, text: str) -> None:
        self.add_url(text)
        for token in TOKEN.findall(text):
            self.add(token)

    def add_arguments(self, argv: list[str]) -> None:
        """Registers what follows a flag such as `--api-key` or `Authorization:`, and credentials in URLs."""
        for previous, argument in zip(["", *argv], argv, strict=False):
            if previous.startswith("-") and "=" not in previous and not argument.startswith("-"):
                self.add_named({previous: argument})
            if pair := re.fullmatch(r"([\w-]+)(?:=|:(?!//) *)(?:Bearer |Basic )?(.+)", argument):
                self.add_named({pair[1]: pair[2]})
            self._add_inside(argument)

    def redact(self, value: Any) -> Any:
        """Returns text or JSON-like data with each secret replaced by `[redacted]`."""
        if self._pattern is None:
            return value
        if isinstance(value, str):
            return self._parts.replace(self._pattern.sub(REDACTED, value), REDACTED)
        if isinstance(value, dict):
            return {self.redact(key): self.redact(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.redact(item) for item in value]
        return value
