"""Seeds one of our own servers as a fixture would, and talks to it."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from mcp import Client

from toolproof_scenarios.build.folder import build


@dataclass
class Caller:
    client: Client

    async def __call__(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    async def refused(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error, result.content
        return result.content[0].text


@asynccontextmanager
async def seeded(application, folder, inserts):
    (folder / "app.db.sql").write_text(f"-- schema: {application.name}\n{inserts}")
    build(folder)
    async with Client(application.server(folder / "app.db", datetime(2026, 4, 2, 9, tzinfo=UTC))) as client:
        yield Caller(client)
