"""`overlay:FILE`: other names, descriptions and tighter schemas for some tools, without touching their server."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from toolproof.conditions.tightening import Tightening
from toolproof.conditions.trial_spec import TrialSpec
from toolproof.errors import InputError, suggest
from toolproof.gateway.catalog import ExposedTool, with_exposed_names
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool
from toolproof.suite.documents import read_document
from toolproof.suite.model import Suite
from toolproof.suite.references import Mistakes
from toolproof_verifiers.model import Strict


class Wording(Strict):
    """What is shown in place of the server's own. What is left out stays as it is."""

    name: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_.-]{1,64}$")
    description: str | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_dump(exclude_defaults=True):
            keys = ", ".join(field.alias or name for name, field in type(self).model_fields.items())
            raise ValueError(f"this entry changes nothing. Add one of: {keys}")
        return self


def _text_is_a_description(value: object) -> object:
    return {"description": value} if isinstance(value, str) else value


class ParameterWording(Tightening, Wording):
    """What is shown in place of one parameter's own wording and schema."""


class ToolWording(Wording):
    """What is shown in place of one tool's own wording."""

    parameters: dict[str, Annotated[ParameterWording, BeforeValidator(_text_is_a_description)]] = {}
    """By their real names."""


class Overlay(Strict):
    """An overlay file."""

    tools: dict[str, ToolWording] = Field(min_length=1)
    """By their real `server.tool`."""

    @property
    def servers(self) -> set[str]:
        """The servers whose tools the overlay names."""
        return {tool_id.partition(".")[0] for tool_id in self.tools}


def read_overlay(path: Path, suite: Suite, listings: Mapping[str, ServerInfo]) -> Overlay:
    """Reads and checks an overlay file.

    Raises the first mistake with its line. Tools are looked for in the servers that `listings` has.
    """
    document = read_document(path)
    overlay = document.parse(Overlay)
    for tool_id in overlay.tools:
        if (server := tool_id.partition(".")[0]) not in suite.config.servers:
            fix = suggest(server, suite.config.servers)
            raise document.mistake(("tools", tool_id), f"write SERVER.TOOL with a server of the suite. {fix}")
    for server in sorted(overlay.servers & set(listings)):
        for place, message in _mistakes(overlay, server, listings[server].tools):
            raise document.mistake(("tools", *place), message)
    return overlay


def apply(trial_spec: TrialSpec, overlay: Overlay) -> TrialSpec | None:
    """Shows the tools as the overlay words them.

    None for a scenario that offers none of its servers. A twin is reworded with its original.
    """
    if not (servers := overlay.servers & set(trial_spec.offered)):
        return None

    def reword(exposed_tools: list[ExposedTool]) -> list[ExposedTool]:
        for server in sorted(servers):
            tools = [exposed.real for exposed in exposed_tools if exposed.real.server == server]
            for place, message in _mistakes(overlay, server, tools):
                raise InputError(f"the overlay doesn't fit {place[0]}: {message}")
        ids = (trial_spec.original_id(o.real) for o in exposed_tools)
        return with_exposed_names(
            [_reworded(o, overlay.tools.get(tool_id)) for o, tool_id in zip(exposed_tools, ids, strict=True)]
        )

    return trial_spec.then(lambda exposed_tools, _: reword(exposed_tools))


def _reworded(exposed: ExposedTool, wording: ToolWording | None) -> ExposedTool:
    if wording is None:
        return exposed
    exposed = exposed.showing(**wording.model_dump(include={"name", "description"}, exclude_none=True))
    if not wording.parameters:
        return exposed
    properties = dict(_parameters(exposed.shown))
    for name, new in wording.parameters.items():
        properties[name] = new.applied_to(properties[name]) | new.model_dump(include={"description"}, exclude_none=True)
    exposed = replace(exposed, values={name: new.values for name, new in wording.parameters.items() if new.values})
    exposed = exposed.showing(input_schema=exposed.shown.input_schema | {"properties": properties})
    return exposed.with_parameters({name: new.name for name, new in wording.parameters.items() if new.name})


def _mistakes(overlay: Overlay, server: str, tools: Sequence[Tool]) -> Mistakes:
    listed = {tool.id: tool for tool in tools}
    ours = {tool_id: wording for tool_id, wording in overlay.tools.items() if tool_id.partition(".")[0] == server}
    for tool_id, wording in ours.items():
        if tool_id not in listed:
            yield (tool_id,), f"the server '{server}' offers no such tool. {suggest(tool_id, listed)}"
            continue
        parameters = _parameters(listed[tool_id])
        for name in (name for name in wording.parameters if name not in parameters):
            yield (tool_id, "parameters", name), f"the tool has no parameter '{name}'. {suggest(name, parameters)}"
        for name in (name for name in wording.parameters if name in parameters):
            for key, message in wording.parameters[name].mistakes(parameters[name]):
                yield (tool_id, "parameters", name, key), message
        for name in _clashing({name: name for name in parameters}, wording.parameters):
            yield (tool_id, "parameters", name, "name"), "another parameter has this name. Choose a free one"
    for tool_id in _clashing({tool.id: tool.name for tool in tools}, ours):
        yield (tool_id, "name"), "another tool of this server has this name. Choose a free one"


def _clashing(names: Mapping[str, str], wordings: Mapping[str, Wording]) -> list[str]:
    renamed = {key: wording.name for key, wording in wordings.items() if wording.name}
    after = list({**names, **renamed}.values())
    return [key for key, name in renamed.items() if after.count(name) > 1]


def _parameters(tool: Tool) -> dict[str, Any]:
    properties = tool.input_schema.get("properties") if isinstance(tool.input_schema, dict) else None
    listed = properties if isinstance(properties, dict) else {}
    return {name: schema if isinstance(schema, dict) else {} for name, schema in listed.items()}
