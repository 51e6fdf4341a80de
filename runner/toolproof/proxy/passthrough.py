"""Resources, prompts and completions, which go to the real server as they are: no fault, no call in the trace."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from mcp import Client
from mcp.shared.exceptions import MCPError
from mcp_types import (
    INVALID_PARAMS,
    CompleteRequestParams,
    GetPromptRequestParams,
    PaginatedRequestParams,
    ReadResourceRequestParams,
)
from pydantic import BaseModel, ValidationError

from toolproof.gateway.gateway import Gateway
from toolproof.text import quoted

_Send = Callable[[Client, Any], Awaitable[BaseModel]]

METHODS: Mapping[str, tuple[type[BaseModel], _Send]] = {
    "resources/list": (PaginatedRequestParams, lambda client, given: client.list_resources(cursor=given.cursor)),
    "resources/templates/list": (
        PaginatedRequestParams,
        lambda client, given: client.list_resource_templates(cursor=given.cursor),
    ),
    "resources/read": (ReadResourceRequestParams, lambda client, given: client.read_resource(given.uri)),
    "prompts/list": (PaginatedRequestParams, lambda client, given: client.list_prompts(cursor=given.cursor)),
    "prompts/get": (GetPromptRequestParams, lambda client, given: client.get_prompt(given.name, given.arguments)),
    "completion/complete": (
        CompleteRequestParams,
        lambda client, given: client.complete(
            given.ref, given.argument.model_dump(), given.context and given.context.arguments
        ),
    ),
}
_OF_THE_HOP = {"_meta", "resultType", "ttlMs", "cacheScope"}
"""Keys that belong to one connection's protocol era, which the next one need not share."""


async def capabilities_of(gateway: Gateway, server: str) -> list[str]:
    """Which of the features that we pass through the server has."""

    async def look(client: Client) -> list[str]:
        has = client.server_capabilities
        return [name for name in ("resources", "prompts", "completions") if getattr(has, name) is not None]

    return await gateway.request(server, "a look at its capabilities", look)


async def pass_through(gateway: Gateway, server: str, method: str, params: dict[str, Any]) -> dict[str, Any]:
    """The server's result. Its refusal is raised as `MCPError`."""
    shape, send = METHODS[method]
    params = {key: value for key, value in params.items() if key not in _OF_THE_HOP}
    try:
        given = shape.model_validate(params)
    except ValidationError as error:
        first = error.errors()[0]
        raise MCPError(INVALID_PARAMS, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    shown = quoted(gateway.secrets.redact(params), 300)
    gateway.recorder.note("passed_through", f"{method} {shown}" if params else method, server)
    result = await gateway.request(server, method, lambda client: send(client, given))
    dumped = result.model_dump(mode="json", by_alias=True, exclude_none=True)
    return {key: value for key, value in dumped.items() if key not in _OF_THE_HOP}
