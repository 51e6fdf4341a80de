"""The user as one more server, so that every kind of agent reaches them as it reaches the others."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from mcp import Client
from mcp.server import Server as BareServer

from toolproof.environment.connection import Connection
from toolproof.environment.environment import Environment
from toolproof.environment.vitals import Vitals
from toolproof.errors import ungrouped
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool
from toolproof.suite.server import Server
from toolproof.suite.user import USER

T = TypeVar("T")
PATIENCE = 900
"""Seconds that an agent's client is told to wait for a reply."""
TOOL = Tool(
    server=USER,
    name="ask",
    description=(
        "Say something to the person who gave you the task, and get their reply. Ask them for details that only they"
        " know, or tell them what to do or look at on things that only they can reach."
    ),
    input_schema={
        "type": "object",
        "properties": {"message": {"type": "string", "description": "Your question or instruction, in plain words."}},
        "required": ["message"],
    },
    read_only=True,
)
"""Asking changes nothing: what the user then does is in calls of their own."""
INFO = ServerInfo(name=USER, tools=[TOOL])


class _Line(Connection):
    """The gateway answers its tool itself. Any other request meets a server that has nothing to offer."""

    def __init__(self) -> None:
        self.name, self.vitals, self.info, self.tools = USER, Vitals(USER), INFO, {TOOL.name: TOOL}
        self.server = Server(command=USER, call_timeout=PATIENCE)

    async def ask(self, what: str, request: Callable[[Client], Awaitable[T]]) -> T:
        with ungrouped():
            async with Client(BareServer(USER)) as client:
                return await request(client)


def with_user(environment: Environment) -> Environment:
    """The environment with the user among its servers."""
    return replace(environment, connections={**environment.connections, USER: _Line()})
