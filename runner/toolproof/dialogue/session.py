"""The user's place in one trial."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import anyio

from toolproof.dialogue.model import ModelUser, UserModel
from toolproof.dialogue.script import ScriptedUser
from toolproof.dialogue.server import TOOL
from toolproof.environment.environment import Environment
from toolproof.errors import InputError, suggest
from toolproof.faults import Schedule
from toolproof.gateway.catalog import Catalog, expose_tools
from toolproof.gateway.gateway import Gateway
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.user_tool import UserChannel
from toolproof.records.trace import Tool, Usage
from toolproof.suite.user import User


@dataclass
class UserSession:
    """Gives a trial's user their tools and the agent a way to ask them. With no user, the agent has every tool."""

    user: User | None
    model: UserModel | None
    twins: Mapping[str, str]
    spent: list[Usage] = field(default_factory=list)

    def hides(self, tool: Tool) -> bool:
        """Whether a tool is the user's, or a twin's copy of one."""
        return self.user is not None and self.user.operates(f"{self.twins.get(tool.server, tool.server)}.{tool.name}")

    @asynccontextmanager
    async def gateway(
        self, environment: Environment, catalog: Catalog, schedule: Schedule, recorder: Recorder, task: str
    ) -> AsyncIterator[Gateway]:
        """The trial's gateway. The user's tool comes last, and no condition rewords it."""
        if self.user is None:
            async with Gateway.open(environment, catalog, schedule, recorder) as gateway:
                yield gateway
            return
        from toolproof.dialogue.connection import with_user

        own = _own_tools(self.user, [t for each in environment.connections.values() for t in each.info.tools])
        played = self.model and ModelUser(self.model, self.user, task, own, recorder)
        self.spent = played.usage if played else []
        channel = UserChannel(played or ScriptedUser(self.user), Catalog(expose_tools(own)))
        catalog = Catalog([*catalog.exposed_tools, *expose_tools([TOOL])])
        try:
            async with Gateway.open(with_user(environment), catalog, schedule, recorder, channel) as gateway:
                yield gateway
        finally:
            if played:
                with anyio.CancelScope(shield=True):
                    await played.close()


def _own_tools(user: User, tools: Sequence[Tool]) -> list[Tool]:
    """Returns the tools that only the user operates. A glob that matches none is an error, since it hides none."""
    listed = [tool.id for tool in tools]
    for wanted in (*user.tools, *(action.call for action in user.actions)):
        if not any(map(User(tools=[wanted]).operates, listed)):
            raise InputError(f"the user's tool {wanted} is none of the servers' tools. {suggest(wanted, listed)}")
    return [tool for tool in tools if user.operates(tool.id)]
