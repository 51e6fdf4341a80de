"""Serves tools that are declared as SQL in a YAML file, on a SQLite file: `python -m ... TOOLS.yaml DATABASE`."""

import argparse
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server
from pydantic import BaseModel
from ruamel.yaml import YAML


class Refused(Exception):
    """The call is not carried out, for a reason that its caller is told."""


class Declared(BaseModel, extra="forbid", frozen=True):
    """One tool. Its SQL names an argument as `:NAME`."""

    description: str
    parameters: dict[str, str] = {}
    """The description of each. All are text, and required."""
    requires: dict[str, str] = {}
    """For each refusal, the condition that avoids it."""
    writes: list[str] = []
    gives: str
    """A query whose row is the reply. It is refused if there is none."""
    many: bool = False
    """The reply is all the rows."""

    def listed(self, name: str) -> types.Tool:
        """The tool's definition, as `tools/list` has it."""
        properties = {key: {"type": "string", "description": text} for key, text in self.parameters.items()}
        schema = {"type": "object", "properties": properties, "required": list(properties)}
        hints = types.ToolAnnotations(read_only_hint=not self.writes, open_world_hint=False)
        return types.Tool(name=name, description=self.description, input_schema=schema, annotations=hints)

    def run(self, path: Path, arguments: dict[str, Any]) -> Any:
        """Runs the tool's SQL in one transaction."""
        if missing := [key for key in self.parameters if not isinstance(arguments.get(key), str | int)]:
            raise Refused(f"Give {' and '.join(missing)} as text")
        values = {key: str(arguments[key]).strip() for key in self.parameters}
        with closing(sqlite3.connect(path)) as database, database:
            database.row_factory = sqlite3.Row
            for refusal, condition in self.requires.items():
                if not database.execute(f"SELECT {condition}", values).fetchone()[0]:
                    raise Refused(refusal)
            for statement in self.writes:
                database.execute(statement, values)
            rows = [dict(row) for row in database.execute(self.gives, values)]
            if not rows and not self.many:
                raise Refused("Nothing was found")
            return rows if self.many else rows[0]


class Declarations(BaseModel, extra="forbid", frozen=True):
    """The YAML file."""

    instructions: str
    tools: dict[str, Declared]

    def server(self, name: str, database: Path) -> Server[Any]:
        """Builds the MCP server. The file is open only during a call, so several servers can share it."""

        async def list_tools(_: object, __: object) -> types.ListToolsResult:
            return types.ListToolsResult(tools=[tool.listed(key) for key, tool in self.tools.items()])

        async def call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
            try:
                if params.name not in self.tools:
                    raise Refused(f"Unknown tool: {params.name}")
                text, failed = json.dumps(self.tools[params.name].run(database, params.arguments or {})), False
            except Refused as refusal:
                text, failed = str(refusal), True
            return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)

        return Server(
            name, version="1", instructions=self.instructions, on_list_tools=list_tools, on_call_tool=call_tool
        )


async def _serve(server: Server[Any]) -> None:
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def main() -> None:
    """Serves the tools and the database that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path)
    parser.add_argument("database", type=Path)
    given = parser.parse_args()
    declared = Declarations.model_validate(YAML(typ="safe").load(given.tools.read_text(encoding="utf-8-sig")))
    anyio.run(_serve, declared.server(given.tools.stem, given.database))


if __name__ == "__main__":
    main()
