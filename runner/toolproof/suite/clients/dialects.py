"""How the clients differ where they write the same thing, and which one wrote a file."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from toolproof.suite.clients.source import Source

Syntax = Literal["braces", "shell", "opencode", "none"]
"""braces: `${V}`, `${env:V}` and the editors' own. shell: those and `$V`. opencode: `{env:V}`."""

LONGEST_SECONDS = 3600
"""No client that counts in seconds takes a longer timeout."""


@dataclass(frozen=True)
class Dialect:
    """One client's reading of the shared keys."""

    root: tuple[str, ...] = ("mcpServers",)
    """The keys that lead to its servers."""
    syntax: Syntax = "braces"
    timeout_unit: Literal["s", "ms"] | None = None
    """None where the file doesn't show which client reads it."""
    timeout_covers_start: bool = False
    untyped_url: Literal["http", "sse"] = "http"
    url_decides: bool = True
    """An untyped URL that ends in /sse or /mcp says for itself what it speaks."""

    def seconds(self, timeout: float) -> float:
        """Converts the client's `timeout` to seconds."""
        in_ms = self.timeout_unit == "ms" or (self.timeout_unit is None and timeout > LONGEST_SECONDS)
        return timeout / 1000 if in_ms else timeout

    def transport(self, url: str) -> str:
        """Returns the transport that this client assumes for a URL without a type."""
        ending = urlsplit(url.replace("[", "").replace("]", "")).path.rstrip("/").rpartition("/")[2]
        return {"sse": "sse", "mcp": "http"}.get(ending, self.untyped_url) if self.url_decides else self.untyped_url


COMMON = Dialect()
"""Claude Desktop, Claude Code, Cursor and Windsurf."""
CLINE = Dialect(timeout_unit="s", untyped_url="sse", url_decides=False)
GEMINI = Dialect(syntax="shell", timeout_unit="ms", untyped_url="sse")
BY_ROOT = (
    COMMON,
    Dialect(("mcp_servers",), "none", url_decides=False),
    Dialect(("context_servers",), "none"),
    Dialect(("servers",)),
    Dialect(("mcp", "servers")),
    Dialect(("mcp",), "opencode", "ms", timeout_covers_start=True),
    Dialect(("amp.mcpServers",)),
    Dialect(("settings", "mcp", "servers")),
    Dialect(("customizations", "vscode", "mcp", "servers")),
)
_ADDRESSES = ("command", "url", "serverUrl", "httpUrl")

_OWN_KEYS = (
    (GEMINI, {"httpUrl", "trust", "includeTools", "excludeTools"}),
    (COMMON, {"serverUrl", "envFile"}),
    (CLINE, {"autoApprove", "alwaysAllow", "transportType", "watchPaths"}),
)


def value_at(data: Any, *keys: str) -> Any:
    """What the keys lead to, or None."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _is_server(value: Any) -> bool:
    return any(isinstance(value_at(value, key), str | list) for key in _ADDRESSES)


def _lists_servers(value: Any) -> bool:
    """Whether a root key holds the servers, and is not itself a server that is called `mcp`, say."""
    return value is not None and not _is_server(value)


def _without_root_key(source: Source) -> Dialect | None:
    """Finds the servers of a plugin, which lists them at the top, or of one project in `~/.claude.json`."""
    if isinstance(source.data, dict) and any(map(_is_server, source.data.values())):
        return replace(COMMON, root=())
    projects = value_at(source.data, "projects")
    folders = [key for key in projects if value_at(projects, key, "mcpServers")] if isinstance(projects, dict) else []
    here = [folder for folder in folders if Path.cwd().is_relative_to(folder)]
    if folders and not here and len(folders) > 1:
        raise source.mistake(
            ("projects",), f"each project has its own servers. Run this in one of: {', '.join(folders)}"
        )
    return replace(COMMON, root=("projects", max(here or folders, key=len), "mcpServers")) if folders else None


def dialect_of(source: Source) -> Dialect:
    """Tells which client wrote a config: by its root key, then keys that only one client has, then its path."""
    dialect = next((each for each in BY_ROOT if _lists_servers(value_at(source.data, *each.root))), None)
    if dialect is None or value_at(source.data, *dialect.root) == {}:
        dialect = _without_root_key(source) or dialect
    if dialect is None:
        if _is_server(source.data):
            raise source.mistake((), 'this is one server without a name. Write it as {"NAME": {...}}')
        roots = ", ".join(dict.fromkeys(each.root[0] for each in BY_ROOT[:6]))
        raise source.mistake((), f"no MCP servers here. A client's config lists them under one of: {roots}")
    servers = value_at(source.data, *dialect.root)
    if not isinstance(servers, dict):
        raise source.mistake(dialect.root, 'expected servers by name. Write it as {"NAME": {"command": ...}}')
    if dialect is not COMMON:
        return dialect
    entries = [entry for entry in servers.values() if isinstance(entry, dict)]
    for candidate, keys in _OWN_KEYS:
        if any(keys & entry.keys() for entry in entries):
            return candidate
    if any(entry.get("type") == "streamableHttp" for entry in entries):
        return CLINE
    names = {source.folder.name.lstrip("."), source.path.name.lower().replace("_", ".").partition(".")[0]}
    return GEMINI if "gemini" in names else CLINE if names & {"cline", "roo"} else COMMON
