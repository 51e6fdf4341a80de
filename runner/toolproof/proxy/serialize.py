"""Tools and results in the form that MCP clients expect. Pure."""

from typing import Any

from toolproof.records.trace import Tool, ToolResult


def is_object_schema(schema: Any) -> bool:
    """Whether its root is what the protocol demands of a tool's parameters."""
    return isinstance(schema, dict) and schema.get("type") == "object"


def tool_on_wire(tool: Tool, modern: bool) -> dict[str, Any]:
    """Returns a tool's entry in a listing. A schema's root is made an object, or clients would drop the listing."""
    schema = tool.input_schema if isinstance(tool.input_schema, dict) else {}
    fits = isinstance(tool.output_schema, dict) if modern else is_object_schema(tool.output_schema)
    optional = {
        "title": tool.title,
        "description": tool.description,
        "outputSchema": tool.output_schema if fits else None,
        "annotations": tool.annotations,
    }
    present = {key: value for key, value in optional.items() if value}
    return {"name": tool.name, "inputSchema": {**schema, "type": "object"}, **present}


def result_on_wire(result: ToolResult, modern: bool) -> dict[str, Any]:
    """Returns a tool's result. Before the modern era, structured content is left out unless it is an object."""
    fits = result.structured is not None if modern else isinstance(result.structured, dict)
    structured = {"structuredContent": result.structured} if fits else {}
    return {"content": result.content, "isError": result.is_error, **structured}
