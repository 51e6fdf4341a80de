"""A trial's own CalDAV account. A fixture maps the names of calendars to their events and to-dos.

Team:
  - {uid: review, summary: Design review, start: 2026-04-07T09:00Z, end: 2026-04-07T10:00Z, location: Oak}
  - {uid: leave, summary: Ada on leave, start: 2026-04-13, end: 2026-04-15}    # whole days; the end is left out
  - {uid: agenda, todo: Send the agenda, due: 2026-04-06T12:00Z, status: NEEDS-ACTION, description: To all}
"""

import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from toolproof_scenarios.services import HOST, PASSWORD, ServiceError
from toolproof_scenarios.services.fixture import read_groups

_TIMES = {"start": "DTSTART", "end": "DTEND", "due": "DUE"}
_TEXTS = {key: key.upper() for key in ("uid", "summary", "description", "location", "status", "rrule")}
_KEYS = {written: key for key, written in (_TIMES | _TEXTS).items()}


def create(name: str, port: int, fixtures: Sequence[Path]) -> None:
    for title, items in (read_groups(fixtures) or {"Calendar": []}).items():
        lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:toolproof", f"X-WR-CALNAME:{title}"]
        lines += [line for item in items for line in _component(item)]
        slug = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")
        _request(name, port, "PUT", f"/{name}/{slug}/", "\r\n".join([*lines, "END:VCALENDAR", ""]))


def drop(name: str, port: int) -> None:
    _request(name, port, "DELETE", f"/{name}/")


def show(name: str, port: int) -> dict[str, list[dict[str, Any]]]:
    """Each calendar's items in order of time, by the last part of its address. Absent values are empty."""
    listing = ElementTree.fromstring(_request(name, port, "PROPFIND", f"/{name}/"))
    paths = {found.findtext("{DAV:}href", "") for found in listing} - {f"/{name}/"}
    return {path.split("/")[2]: _items(_request(name, port, "GET", path)) for path in paths}


def _request(name: str, port: int, method: str, path: str, body: str = "") -> str:
    login = b64encode(f"{name}:{PASSWORD}".encode()).decode()
    headers = {"Authorization": f"Basic {login}", "Depth": "1", "Content-Type": "text/calendar; charset=utf-8"}
    with closing(HTTPConnection(HOST, port, timeout=60)) as connection:
        connection.request(method, path, body.encode(), headers)
        response = connection.getresponse()
        if response.status >= 300:
            raise ServiceError(f"The CalDAV server answered {method} {path} with {response.status} {response.reason}")
        return response.read().decode()


def _component(item: dict[str, str]) -> list[str]:
    kind = "VTODO" if "todo" in item else "VEVENT"
    lines = [_property("summary" if key == "todo" else key, value) for key, value in item.items()]
    return [f"BEGIN:{kind}", "DTSTAMP:20260301T000000Z", *lines, f"END:{kind}"]


def _property(key: str, value: str) -> str:
    if key in _TIMES and "T" not in value:
        return f"{_TIMES[key]};VALUE=DATE:{value.replace('-', '')}"
    if key in _TIMES:
        moment = datetime.fromisoformat(value)
        return f"{_TIMES[key]}:{moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC):%Y%m%dT%H%M%SZ}"
    if key not in _TEXTS:
        raise ServiceError(f"A calendar item takes no '{key}'. It takes todo, {', '.join(_KEYS.values())}")
    escaped = value if key == "rrule" else re.sub(r"[\\;,]", r"\\\g<0>", value.strip()).replace("\n", "\\n")
    return f"{_TEXTS[key]}:{escaped}"


def _items(text: str) -> list[dict[str, Any]]:
    items = []
    for kind, body in re.findall(r"BEGIN:V(EVENT|TODO)\r?\n(.*?)END:V\1", re.sub(r"\r?\n[ \t]", "", text), re.S):
        item = {"kind": kind.lower(), **dict.fromkeys(_KEYS.values(), "")}
        for written, value in re.findall(r"^([A-Z]+)[^:\r\n]*:([^\r\n]*)", body, re.M):
            if key := _KEYS.get(written):
                item[key] = _time(value) if key in _TIMES else _unescaped(value)
        items.append(item)
    return sorted(items, key=lambda item: (item["start"] or item["due"], item["summary"], item["uid"]))


def _time(value: str) -> str:
    day = f"{value[:4]}-{value[4:6]}-{value[6:8]}"
    return f"{day}T{value[9:11]}:{value[11:13]}{value[15:]}" if "T" in value else day


def _unescaped(value: str) -> str:
    return re.sub(r"\\(.)", lambda match: "\n" if match[1] in "nN" else match[1], value)
