"""Turns each entry of a client's config into a server."""

import glob
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from toolproof.errors import InputError
from toolproof.suite.clients.dialects import GEMINI, Dialect, dialect_of, value_at
from toolproof.suite.clients.entry import TRANSPORTS, Entry
from toolproof.suite.clients.placeholders import Translator, Untranslatable, literal
from toolproof.suite.clients.source import Source, read_source
from toolproof.suite.server import Server
from toolproof_verifiers.values import listed

_EXPECTED = {
    "list_type": 'expected a list. Write it as ["a", "b"]',
    "dict_type": 'expected keys with values. Write it as {"KEY": "value"}',
    "model_type": 'expected keys with values. Write it as {"KEY": "value"}',
    "string_type": "expected text. Write one value, in quotes",
}


def read_client_config(path: Path, *, named_by_plugin: bool = False) -> dict[str, Server]:
    """The servers of any client's config, the disabled ones too, with their variables rewritten but not filled in."""
    source = read_source(path)
    named = value_at(source.data, "mcpServers")
    if not named_by_plugin and (files := [each for each in listed(named) if str(each).endswith(".json")]):
        # A plugin's manifest may name the files that list its servers.
        read = (read_client_config(source.project / file, named_by_plugin=True) for file in files)
        return {name: server for servers in read for name, server in servers.items()}
    dialect = dialect_of(source)
    if dialect.root[:1] == ("projects",):
        source = replace(source, opened=Path(dialect.root[1]))
    servers: dict[str, Server] = {}
    for written, raw in value_at(source.data, *dialect.root).items():
        if not dialect.root and not isinstance(raw, dict):
            continue  # Such as `$schema`, beside servers at the top level.
        name, place = re.sub(r"[./\\]", "-", written), (*dialect.root, written)
        if not name.strip():
            raise source.mistake(dialect.root, "a server has no name. Give it one")
        if name in servers:
            raise source.mistake(place, f"two servers would be called '{name}', as '.' and '/' become '-'. Rename one")
        disabled = _is_disabled(source, dialect, written, raw)
        try:
            server = _server(source, dialect, place, raw)
        except InputError:
            if not disabled:
                raise
            server = Server(disabled=True)
        servers[name] = server.model_copy(update={"disabled": True}) if disabled else server
    return servers


def _is_disabled(source: Source, dialect: Dialect, name: str, raw: Any) -> bool:
    if not isinstance(raw, dict):
        return False
    if dialect.root == GEMINI.root:
        allowed, excluded = (value_at(source.data, "mcp", key) for key in ("allowed", "excluded"))
        if (isinstance(allowed, list) and name not in allowed) or (isinstance(excluded, list) and name in excluded):
            return True
    # Only Zed can start a server that one of its extensions provides.
    from_extension = dialect.root == ("context_servers",) and "settings" in raw and not raw.keys() & {"command", "url"}
    return from_extension or str(raw.get("disabled")).lower() == "true" or str(raw.get("enabled")).lower() == "false"


def _server(source: Source, dialect: Dialect, place: tuple[str, ...], raw: Any) -> Server:
    ours = Translator(source, dialect.syntax)
    try:
        entry = Entry.model_validate(raw)
        is_local = entry.command and (not entry.url or TRANSPORTS.get(entry.type or "") == "stdio")
        keys = _local(entry, ours) if is_local else _remote(entry, ours, dialect)
        keys |= _common(entry, dialect)
        return Server.model_validate({key: value for key, value in keys.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        message = _EXPECTED.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise source.mistake((*place, *first["loc"]), message) from None
    except Untranslatable as error:
        raise source.mistake(place, str(error)) from None


def _local(entry: Entry, ours: Translator) -> dict[str, Any]:
    env = {passed.name: f"${{{passed.name}:-}}" for passed in entry.env_vars}
    env |= {name: ours.text(value) for name, value in entry.env.items() if value is not None}
    return {
        "command": ours.text(entry.command or ""),
        "args": [ours.text(arg) for arg in entry.args] or None,
        "env": env or None,
        "env_file": ours.path(entry.env_file) if entry.env_file else None,
        "cwd": ours.path(entry.cwd or "."),
    }


def _remote(entry: Entry, ours: Translator, dialect: Dialect) -> dict[str, Any]:
    url = entry.url or ""
    typed = "http" if entry.http_url else TRANSPORTS.get(entry.type or "")
    headers = {name: ours.text(value) for name, value in entry.headers.items()}
    headers |= {name: f"${{{variable}:-}}" for name, variable in entry.env_http_headers.items()}
    return {
        "url": ours.text(url),
        "transport": typed if typed in ("http", "sse") else dialect.transport(url),
        "headers": headers or None,
        "bearer_token": f"${{{entry.bearer_token_env_var}}}" if entry.bearer_token_env_var else None,
    }


def _common(entry: Entry, dialect: Dialect) -> dict[str, Any]:
    timeout = dialect.seconds(entry.timeout) if entry.timeout else None
    start = entry.startup_timeout_ms / 1000 if entry.startup_timeout_ms else None
    return {
        "description": literal(entry.description) if entry.description else None,
        "call_timeout": entry.tool_timeout_sec or timeout,
        "start_timeout": entry.startup_timeout_sec or start or (timeout if dialect.timeout_covers_start else None),
        "tools": None if entry.include is None else [glob.escape(name) for name in entry.include],
        "hide": [glob.escape(name) for name in entry.exclude] or None,
    }
