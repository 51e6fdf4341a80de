"""Serves an application's methods as MCP tools over stdio."""

import argparse
import functools
import inspect
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.types import ToolAnnotations

from toolproof_servers.store import Store

READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=False, open_world_hint=False)
CHANGES = ToolAnnotations(read_only_hint=False, destructive_hint=True, idempotent_hint=True, open_world_hint=False)

Tools = Sequence[tuple[Callable[..., Any], ToolAnnotations]]


@dataclass(frozen=True)
class Application:
    """A schema, and the tools that work on it."""

    name: str
    instructions: str
    schema: Path
    tools: Callable[[Store], Tools]

    def server(self, database: Path, now: datetime | None = None) -> MCPServer:
        """Builds the MCP server on a SQLite file, which gets the schema if it is new."""
        store = Store(database, self.schema.read_text(encoding="utf-8"), now)
        server = MCPServer(self.name, instructions=self.instructions, version="1", log_level="WARNING")
        for tool, annotations in self.tools(store):
            server.add_tool(_atomic(tool, store), description=inspect.getdoc(tool), annotations=annotations)
        return server

    def main(self) -> None:
        """Serves the file that the command line names."""
        parser = argparse.ArgumentParser(self.name, description=self.instructions)
        parser.add_argument("database", type=Path, help="a SQLite file; created if missing")
        parser.add_argument(
            "--now",
            type=datetime.fromisoformat,
            default=os.environ.get("FIXED_NOW") or None,
            help="stop the clock at this ISO 8601 time (or set FIXED_NOW)",
        )
        arguments = parser.parse_args()
        self.server(arguments.database, arguments.now).run()


def _atomic(tool: Callable[..., Any], store: Store) -> Callable[..., Any]:
    @functools.wraps(tool)
    def call(**arguments: Any) -> Any:
        with store.transaction():
            return tool(**arguments)

    return call
