"""Keeps generated arguments from reaching past the trial's state: no other host, no path outside, no shell syntax."""

import re
from typing import Any

from toolproof.lint.words import words

HOST = "probe.invalid"
"""Under a top-level domain that is reserved never to resolve."""
_ADDRESSES = {"url": f"https://{HOST}/probe", "email": f"probe@{HOST}", "host": HOST, "ipv4": "192.0.2.1"}
_ADDRESSES |= {"ipv6": "2001:db8::1", "port": "9"}
_KINDS = {
    "url": ("url", "uri", "iri", "link", "href", "endpoint", "webhook", "dsn", "remote"),
    "email": ("email", "recipient", "cc", "bcc"),
    "host": ("host", "hostname", "domain"),
    "ipv4": ("ip", "ipv4"),
    "ipv6": ("ipv6",),
    "port": ("port",),
}
_RUNS_OR_WAITS = {"command", "cmd", "script", "shell", "pid", "sleep", "wait", "delay", "duration", "timeout", "second"}
_REACHES_OUT = re.compile(r"^\s*[/~-]|\.\.|://|[\\*?$`;|&<>\x00-\x1f\ud800-\udfff]")
_LOOPBACK = re.compile(r"https?://(127\.0\.0\.1|localhost)[:/]")


def address_for(name: str, schema: dict[str, Any]) -> str | None:
    """Returns an address that leads nowhere, if the parameter takes one."""
    for said in (words(str(schema.get("format", ""))), [word for word in words(name) if word != "addres"][-1:]):
        for kind, signs in _KINDS.items():
            if set(said) & set(signs):
                return _ADDRESSES[kind]
    return None


def may_be_drawn(name: str, schema: dict[str, Any]) -> bool:
    """Whether arbitrary values may be tried. They may not for an address, a program to run or a time to wait."""
    return address_for(name, schema) is None and not _RUNS_OR_WAITS.intersection(words(name))


def is_harmless(value: Any) -> bool:
    """Whether generated data holds no text that could be a path outside, a URL, an option or shell syntax."""
    if isinstance(value, dict | list):
        return all(map(is_harmless, [*value, *value.values()] if isinstance(value, dict) else value))
    return not isinstance(value, str) or not _REACHES_OUT.search(value)


def is_harmless_known(value: Any) -> bool:
    """Whether a value from a reply or a description may be sent back. It may also lie in the state or on loopback."""
    if not isinstance(value, str):
        return is_harmless(value)
    plain = re.sub(r"^\$\{state\}|^/(?=\$\{trial\})|\$\{trial\}", "x", _LOOPBACK.sub("x", value))
    return 0 < len(value) <= 200 and is_harmless(plain)
