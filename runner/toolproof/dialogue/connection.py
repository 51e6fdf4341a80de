"""The connection over which a trial reaches its user."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from mcp import Client
from mcp.server import Server as BareServer

from toolproof.dialogue.server import INFO, PATIENCE, TOOL
from toolproof.environment.connection import Connection
from toolproof.environment.environment import Environment
from toolproof.environment.server_health import ServerHealth
from toolproof.errors import ungrouped
from toolproof.suite.server import Server
from toolproof.suite.user import USER

T = TypeVar("T")


class UserConnection(Connection):
    """Stands for the user among the connections. Its tool is answered elsewhere, and it offers nothing more."""

    def __init__(self) -> None:
        self.name, self.health, self.info, self.tools = USER, ServerHealth(USER), INFO, {TOOL.name: TOOL}
        self.server = Server(command=USER, call_timeout=PATIENCE)

    async def ask(self, what: str, request: Callable[[Client], Awaitable[T]]) -> T:
        with ungrouped():
            async with Client(BareServer(USER)) as client:
                return await request(client)


def with_user(environment: Environment) -> Environment:
    """The environment with the user among its servers."""
    return replace(environment, connections={**environment.connections, USER: UserConnection()})
