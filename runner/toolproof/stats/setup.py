"""What a score depends on, as short facts that can be committed and compared."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from toolproof.records.manifest import AgentInfo, Manifest, ServerInfo
from toolproof.records.secrets import REDACTED, is_secret_name
from toolproof.records.trace import Record, Tool
from toolproof.suite.variables import map_text

Facts = dict[str, str]
"""By aspect, such as `parameter amount`."""

_FOLDERS = re.compile(r"(?<![\w./}:])/(?:[^/\"\n]+/)+|(?<=\w:)/(?:[^/\"\n]+/)+")
_FOLDERS_IN_PROSE = re.compile(r"(?<![\w./}:])/(?:[\w.@+-]+/)+")
_PLAIN = re.compile(r"[\w .,:=<>+-]{0,60}")
_DEEPEST = 6


class SetupDifference(Record):
    """One thing that differs between two runs. None is absent."""

    kind: str
    """`suite`, `agent`, `condition`, `server` or `tool`."""
    name: str
    aspect: str | None
    """None when the whole was added or removed."""
    base: str | None
    candidate: str | None


def without_folders(text: str) -> str:
    """Cuts each absolute path to its last part."""
    return _FOLDERS.sub("", text)


def fingerprint(value: Any) -> str:
    """Returns a short hash of a value that is long or may be private.

    Folders are no part of it: each run has its own.
    """
    text = json.dumps(map_text(value, lambda text: _FOLDERS_IN_PROSE.sub("", text)), sort_keys=True, default=str)
    return "#" + hashlib.sha256(text.encode()).hexdigest()[:8]


def agent_facts(agent: AgentInfo) -> Facts:
    """Returns an agent's model, prompt, settings and budget, for comparing runs."""
    facts = {"kind": agent.kind, "model": without_folders(agent.model or "")}
    facts["prompt"] = fingerprint(agent.prompt) if agent.prompt else ""
    facts |= {f"setting {name}": _setting(name, value) for name, value in agent.settings.items()}
    facts |= {f"budget {name}": f"{value:.10g}" for name, value in agent.budget or () if value is not None}
    return _given(facts)


def server_facts(server: ServerInfo) -> Facts:
    """Returns a server's configuration, without its tools, for comparing runs."""
    facts = {name: getattr(server, name) or "" for name in ("version", "package", "script", "protocol", "isolation")}
    return _given(facts | {"instructions": fingerprint(server.instructions) if server.instructions else ""})


def tool_facts(manifest: Manifest) -> dict[str, Facts]:
    """Returns each tool's definition by `server.tool`, down to each parameter, for comparing runs."""
    return {tool.id: _tool(tool) for tool in manifest.tools_of(list(manifest.servers))}


def differences(kind: str, base: Mapping[str, Facts], candidate: Mapping[str, Facts]) -> Iterator[SetupDifference]:
    """Lists the facts that were removed, added or changed."""
    for name in sorted({*base, *candidate}):
        if name not in base or name not in candidate:
            before, after = ("present" if name in side else None for side in (base, candidate))
            yield SetupDifference(kind=kind, name=name, aspect=None, base=before, candidate=after)
            continue
        for aspect in {**base[name], **candidate[name]}:
            if (before := base[name].get(aspect)) != (after := candidate[name].get(aspect)):
                yield SetupDifference(kind=kind, name=name, aspect=aspect, base=before, candidate=after)


def _given(facts: Facts) -> Facts:
    return {aspect: value for aspect, value in sorted(facts.items()) if value}


def _setting(name: str, value: Any) -> str:
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    if is_secret_name(name):
        return REDACTED
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    return fingerprint(value)


def _tool(tool: Tool) -> Facts:
    whole = {"description": tool.description, "output schema": tool.output_schema, "annotations": tool.annotations}
    whole["input schema"] = _rest(tool.input_schema)
    facts = {aspect: fingerprint(value) for aspect, value in whole.items() if value}
    return _given(facts | dict(_parameters(tool.input_schema, "", _DEEPEST)))


def _rest(schema: Any) -> Any:
    """Returns the part of a schema that `_parameters` doesn't spell out."""
    if not isinstance(schema, dict):
        return schema
    spelt = {"type", "title", "required", "properties", "$defs"}
    return {key: _rest(value) if key == "items" else value for key, value in schema.items() if key not in spelt}


def _parameters(schema: Any, prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    if not isinstance(schema, dict):
        return
    if not depth:
        yield f"parameter {prefix}*", fingerprint(schema)
        return
    required = schema.get("required")
    for group, mark in (("properties", ""), ("$defs", "$defs.")):
        for name, inner in schema[group].items() if isinstance(schema.get(group), dict) else ():
            path, keys = f"{prefix}{mark}{name}", dict(inner) if isinstance(inner, dict) else {"const": inner}
            if description := keys.pop("description", None):
                yield f"description of {path}", fingerprint(description)
            parts = [_type(keys), *(["required"] if isinstance(required, list) and name in required else [])]
            parts += [f"constraints {fingerprint(rest)}"] if (rest := _rest(keys)) else []
            yield f"parameter {path}", ", ".join(parts)
            yield from _parameters(inner, f"{path}.", depth - 1)
    yield from _parameters(schema.get("items"), prefix.removesuffix(".") + "[].", depth - 1)


def _type(schema: dict[str, Any]) -> str:
    items = schema.get("items")
    return str(schema.get("type", "any")) + (f" of {_type(items)}" if isinstance(items, dict) else "")
