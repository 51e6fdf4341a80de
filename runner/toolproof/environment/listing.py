"""A server's tool listing, read leniently: one bad tool must not hide the rest."""

from collections.abc import Awaitable, Callable
from fnmatch import fnmatchcase
from typing import Any

from toolproof import limits
from toolproof.records.trace import Tool
from toolproof.suite.server import Server

_EXTRAS = {"_meta": dict, "icons": list, "execution": dict}


class EndlessListing(Exception):
    """A server's tool listing went past the limit on pages or tools."""


def tool_from_wire(server_name: str, raw: dict[str, Any], server: Server | None = None) -> Tool:
    """Parses one entry of a `tools/list` result, whatever is wrong with it."""
    name = str(raw.get("name", ""))
    annotations = raw["annotations"] if isinstance(raw.get("annotations"), dict) else {}
    hint = annotations.get("readOnlyHint")
    read_only = hint if isinstance(hint, bool) else None
    if server is not None and server.read_only is not None:
        read_only = _matches(name, server.read_only)
    return Tool(
        server=server_name,
        name=name,
        description=str(raw.get("description") or ""),
        input_schema=raw.get("inputSchema"),
        output_schema=raw.get("outputSchema"),
        title=raw["title"] if isinstance(raw.get("title"), str) else None,
        annotations=annotations,
        read_only=read_only,
        extras={key: raw[key] for key, kind in _EXTRAS.items() if isinstance(raw.get(key), kind)},
    )


def is_offered(tool: Tool, server: Server) -> bool:
    """Whether the server's `tools` and `hide` let the agent see it."""
    return _matches(tool.name, server.tools) and not _matches(tool.name, server.hide)


async def read_listing(
    name: str,
    server: Server,
    fetch: Callable[[str | None], Awaitable[dict[str, Any]]],
    note: Callable[[str, str], None],
) -> list[Tool]:
    """Returns the tools of every page of a listing. `fetch` gives the raw page for a cursor."""
    tools: dict[str, Tool] = {}
    cursors: set[str] = set()
    cursor: str | None = None
    for _ in range(limits.LISTING_PAGES):
        page = await fetch(cursor)
        for raw in page["tools"] if isinstance(page.get("tools"), list) else []:
            if isinstance(raw, dict) and isinstance(raw.get("name"), str) and raw["name"]:
                tools.setdefault(raw["name"], tool_from_wire(name, raw, server))
            else:
                note("broken_listing", "a listed tool has no name and was left out")
        cursor = page.get("nextCursor")
        if isinstance(cursor, str) and cursor in cursors:
            note("broken_listing", "the listing's cursor came round again, so the listing was taken as complete")
        if not isinstance(cursor, str) or cursor in cursors:
            return list(tools.values())
        if len(tools) > limits.LISTING_TOOLS:
            break
        cursors.add(cursor)
    raise EndlessListing(f"its tool listing went past {limits.LISTING_PAGES} pages or {limits.LISTING_TOOLS} tools")


def _matches(name: str, globs: list[str]) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs)
