"""Capabilities, tools and results in the form that MCP clients expect. Pure."""

import json
from collections.abc import Mapping
from typing import Any

from mcp.shared.exceptions import MCPError

from toolproof.environment.caller import TASKS, Json, passed_on
from toolproof.records.trace import Tool, ToolResult

_FEATURES = ("tools", "resources", "prompts", "completions", "logging")


def is_object_schema(schema: Any) -> bool:
    """Whether its root is what the protocol demands of a tool's parameters."""
    return isinstance(schema, dict) and schema.get("type") == "object"


def tool_on_wire(tool: Tool, modern: bool, meta: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Returns a tool's entry in a listing. A schema's root is made an object, or clients would drop the listing."""
    schema = tool.input_schema if isinstance(tool.input_schema, dict) else {}
    fits = isinstance(tool.output_schema, dict) if modern else is_object_schema(tool.output_schema)
    optional = {
        "title": tool.title,
        "description": tool.description,
        "outputSchema": tool.output_schema if fits else None,
        "annotations": tool.annotations,
        **tool.extras,
        "_meta": {**(meta or {}), **(tool.extras.get("_meta") or {})},
        # The gateway follows a task itself, so a client that knows none can call the tool too.
        "execution": {"taskSupport": "optional"} if tool.task_support != "forbidden" and not modern else None,
    }
    present = {key: value for key, value in optional.items() if value}
    return {"name": tool.name, "inputSchema": {**schema, "type": "object"}, **present}


def result_on_wire(result: ToolResult, modern: bool) -> dict[str, Any]:
    """Returns a tool's result. Before the modern era, structured content is left out unless it is an object."""
    fits = result.structured is not None if modern else isinstance(result.structured, dict)
    structured = {"structuredContent": result.structured} if fits else {}
    meta = {"_meta": result.meta} if result.meta else {}
    return {"content": result.content, "isError": result.is_error, **structured, **meta}


def error_of(result: ToolResult) -> MCPError:
    """Returns the JSON-RPC error that a result with a `code` stands for."""
    return MCPError(result.code or 0, result.text, result.data)


def passed_result(result: Json) -> Json:
    """Returns a real server's result without the keys of its own connection. The SDK drops what an era lacks."""
    kept = {key: value for key, value in result.items() if key not in ("_meta", "resultType")}
    meta = passed_on(result.get("_meta"))
    return kept | {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"} | ({"_meta": meta} if meta else {})


def arguments_from_wire(arguments: Any) -> Any:
    """Returns a call's arguments for the gateway, which would read text as JSON where no real server does."""
    return json.dumps(arguments) if isinstance(arguments, str) else arguments


def capabilities_on_wire(real: Json, modern: bool) -> Json:
    """Returns the real server's capabilities that we pass through, with tasks in the form of the client's era."""
    shown: Json = {"tools": {}}
    shown |= {name: real[name] for name in _FEATURES if name in real}
    if "tasks" not in real and TASKS not in real.get("extensions", {}):
        return shown
    tasks: Json = {"list": {}, "cancel": {}, "requests": {"tools": {"call": {}}}}
    return shown | ({"extensions": {TASKS: {}}} if modern else {"tasks": tasks})
