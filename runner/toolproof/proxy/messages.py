"""One JSON-RPC message over Streamable HTTP, in either protocol era."""

import json
from collections.abc import Mapping
from typing import Any

from mcp.shared.exceptions import MCPError
from mcp.shared.inbound import ERROR_CODE_HTTP_STATUS, InboundLadderRejection, classify_inbound_request
from mcp_types import INVALID_REQUEST, METHOD_NOT_FOUND, PARSE_ERROR, PROTOCOL_VERSION_META_KEY
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS

from toolproof.proxy.endpoint import Endpoint
from toolproof.proxy.http_server import HttpResponse

_NOT_CACHEABLE = ("tools/call", "prompts/get", "completion/complete")


async def respond(endpoint: Endpoint, headers: Mapping[str, str], body: bytes) -> HttpResponse | None:
    """Returns the reply to a POST, or None when a fault has swallowed it."""
    try:
        message = json.loads(body, parse_constant=_no_constant)
    except (ValueError, RecursionError):
        return _error(400, None, PARSE_ERROR, "the body is not JSON")
    if not isinstance(message, dict):
        return _error(400, None, INVALID_REQUEST, "send one JSON-RPC message in each request")
    if "id" not in message or "method" not in message:
        return HttpResponse(202)
    key, method, params = message["id"], message["method"], message.get("params") or {}
    if not isinstance(method, str) or not isinstance(params, dict):
        return _error(400, key, INVALID_REQUEST, "method must be text, and params an object")
    modern = method != "initialize" and _is_modern(headers, params)
    if modern and isinstance(no := classify_inbound_request(message, headers=headers), InboundLadderRejection):
        return _error(ERROR_CODE_HTTP_STATUS.get(no.code, 400), key, no.code, no.message, no.data)
    try:
        result = await endpoint.answer(method, params, modern)
    except MCPError as error:
        status = 404 if modern and error.code == METHOD_NOT_FOUND and method != "tools/call" else 200
        return _error(status, key, error.code, error.message, error.data)
    if result is None:
        return None
    return _message(200, key, result=result | _modern_keys(endpoint, method) if modern else result)


def _no_constant(name: str) -> None:
    raise ValueError(name)


def _is_modern(headers: Mapping[str, str], params: dict[str, Any]) -> bool:
    meta = params.get("_meta")
    in_envelope = isinstance(meta, dict) and PROTOCOL_VERSION_META_KEY in meta
    return in_envelope or headers.get("mcp-protocol-version") not in (None, *HANDSHAKE_PROTOCOL_VERSIONS)


def _modern_keys(endpoint: Endpoint, method: str) -> dict[str, Any]:
    """Returns the keys that a modern result needs. Nothing may be cached, since a fault can change the tools."""
    caching = {} if method in _NOT_CACHEABLE else {"ttlMs": 0, "cacheScope": "private"}
    return {"resultType": "complete", "_meta": {"io.modelcontextprotocol/serverInfo": endpoint.identity}, **caching}


def _error(status: int, key: Any, code: int, message: str, data: Any = None) -> HttpResponse:
    return _message(status, key, error={"code": code, "message": message, **({} if data is None else {"data": data})})


def _message(status: int, key: Any, **outcome: Any) -> HttpResponse:
    body = json.dumps({"jsonrpc": "2.0", "id": key, **outcome}).encode()
    return HttpResponse(status, body, {"content-type": "application/json"})
