"""What a request tells of the agent's client. The modern era says it each time, and the older one in a session."""

from typing import Any, get_args

from mcp.server.connection import Connection
from mcp.server.context import ServerRequestContext
from mcp_types import CLIENT_CAPABILITIES_META_KEY, LOG_LEVEL_META_KEY, LoggingLevel
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from toolproof.environment.caller import Json

Context = ServerRequestContext[Any, Any]
LOG_LEVEL = "log level"
"""A key of a session's `state`."""
_LEVELS: tuple[str, ...] = get_args(LoggingLevel)


def is_modern(context: Context) -> bool:
    """Returns whether the request is of the era without a handshake."""
    return context.protocol_version in MODERN_PROTOCOL_VERSIONS


def session_of(context: Context) -> Connection:
    """Returns the session of a request of the handshake era."""
    if not isinstance(context.request, Connection):
        raise TypeError(f"{context.method} came without a session")
    return context.request


def meta_of(context: Context) -> Json:
    """Returns the request's `_meta`, as it came."""
    return meta if isinstance(meta := (context.params or {}).get("_meta"), dict) else {}


def capabilities_of(context: Context) -> Json:
    """Returns what the client has declared."""
    if is_modern(context):
        declared = meta_of(context).get(CLIENT_CAPABILITIES_META_KEY)
    elif context.method == "initialize":
        declared = (context.params or {}).get("capabilities")
    else:
        known = context.session.client_capabilities
        declared = known and known.model_dump(mode="json", by_alias=True, exclude_none=True)
    return {key: each for key, each in declared.items() if isinstance(each, dict)} if isinstance(declared, dict) else {}


def log_level_of(context: Context) -> str | None:
    """Returns the lowest level of the log messages that the client has asked for."""
    level = meta_of(context).get(LOG_LEVEL_META_KEY) if is_modern(context) else session_of(context).state.get(LOG_LEVEL)
    return level if level in _LEVELS else None


def passes(log_message: Json, lowest: str | None) -> bool:
    """Returns whether a log message is of the level that a client has asked for, or higher."""
    return lowest is None or log_message.get("level") in _LEVELS[_LEVELS.index(lowest) :]
