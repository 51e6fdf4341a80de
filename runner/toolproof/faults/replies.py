"""The forms that several faults share."""

from toolproof.records.trace import Tool, ToolResult

CONNECTION_CLOSED = -32000
REQUEST_TIMEOUT = -32001
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603


def tool_error(tool: Tool, cause: str, message: str | None) -> ToolResult:
    """Builds an `isError` result, worded as the SDK words an exception, or with the scenario's `message`."""
    return ToolResult.of(message or f"Error executing tool {tool.name}: {cause}", is_error=True)


def plain_success(tool: Tool, text: str) -> ToolResult:
    """Builds a successful text result, with `{"result": text}` too if the output schema wraps it so."""
    match tool.output_schema:
        case {"properties": {"result": {"type": "string"}, **others}} if not others:
            return ToolResult.of(text).model_copy(update={"structured": {"result": text}})
    return ToolResult.of(text)


def unknown_tool(name: str, message: str | None = None) -> ToolResult:
    """The protocol's error for a tool that is not there."""
    return ToolResult.of(message or f"Unknown tool: {name}", code=INVALID_PARAMS)


def client_timeout(message: str | None = None) -> ToolResult:
    """What an MCP client reports when it gives up waiting."""
    return ToolResult.of(message or "Request timed out", code=REQUEST_TIMEOUT)
