"""Imports the `mcp` SDK late. That takes a second, in which the first servers can do their own imports."""

import sys
from importlib import import_module

import anyio

_NEEDS_IT = "toolproof.environment.connection"
_HEAD_START_SECONDS = 0.03


async def load_sdk() -> None:
    """Imports the SDK after a short pause, so that other tasks can spawn their processes before it blocks them."""
    if _NEEDS_IT not in sys.modules:
        await anyio.sleep(_HEAD_START_SECONDS)
        import_module(_NEEDS_IT)
