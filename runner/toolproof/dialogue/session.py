"""The user of one trial, as a server that the gateway can reach."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import anyio

from toolproof.dialogue.message import UserChannel, UserMessage
from toolproof.dialogue.model import ModelUser, UserModel
from toolproof.dialogue.script import ScriptedUser
from toolproof.dialogue.server import INFO, PATIENCE
from toolproof.environment.environment import Environment
from toolproof.errors import InputError, suggest
from toolproof.gateway.catalog import Catalog, ExposedTool, expose_tools
from toolproof.gateway.local_server import LocalServer
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.state import GatewayState
from toolproof.records.trace import Call, Tool
from toolproof.suite.scenario import Scenario
from toolproof.suite.server import Server
from toolproof.suite.user import USER, User
from toolproof.suite.variables import expand, expand_model


class UserServer:
    """A `LocalServer` whose one tool sends a message to the user."""

    def __init__(self, channel: UserChannel) -> None:
        self.name, self.info, self.server = USER, INFO, Server(command=USER, call_timeout=PATIENCE)
        self._channel = channel

    def exchange(self, state: GatewayState, exposed: ExposedTool, call: Call) -> UserMessage:
        """Returns the exchange for one message."""
        return UserMessage(state, exposed, call, self._channel)


@asynccontextmanager
async def open_user(
    scenario: Scenario, model: UserModel | None, environment: Environment, recorder: Recorder
) -> AsyncIterator[list[LocalServer]]:
    """Yields the server of the scenario's user, played by `model` or else by the script; none if it has no user."""
    if scenario.user is None:
        yield []
        return
    user = expand_model(scenario.user, environment.variables)
    own = _own_tools(user, [tool for each in environment.connections.values() for tool in each.info.tools])
    played = model and ModelUser(model, user, expand(scenario.task, environment.variables), own, recorder)
    try:
        yield [UserServer(UserChannel(played or ScriptedUser(user), Catalog(expose_tools(own))))]
    finally:
        if played:
            with anyio.CancelScope(shield=True):
                await played.close()


def _own_tools(user: User, tools: Sequence[Tool]) -> list[Tool]:
    """Returns the tools that the user operates. A misspelt glob is refused: it would hand them to the agent."""
    listed = [tool.id for tool in tools]
    for wanted in (*user.tools, *(action.call for action in user.actions)):
        if not any(map(User(tools=[wanted]).operates, listed)):
            raise InputError(f"the user's tool {wanted} is none of the servers' tools. {suggest(wanted, listed)}")
    return [tool for tool in tools if user.operates(tool.id)]
