"""The one interface behind which a scenario brings a machine of its own, as a Harbor task brings a container."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from toolproof.environment.janitor import Janitor
from toolproof.environment.variables import Variables
from toolproof.suite.model import ScenarioFile
from toolproof.suite.server import Server
from toolproof_verifiers import ToolReply

if TYPE_CHECKING:
    from toolproof.environment.connection import Dial
    from toolproof.environment.harbor.images import Images


class EnvironmentProvider(Protocol):
    """What one trial's scenario supplies beyond a state folder: hosted servers, and checks that it answers itself."""

    def dial(self, server: Server) -> Dial:
        """Returns the way to reach a server that is `hosted`. Raises `ValueError` if it can't host one."""

    async def observe(self, tool_id: str, arguments: dict[str, Any]) -> ToolReply | None:
        """Answers a check's `tool:` source, or returns None to leave it to the servers."""

    def end_work(self) -> None:
        """Kills what the agent has left running, since the agent is done or out of time."""


class LocalProvider:
    """The provider of an ordinary scenario, which brings nothing of its own."""

    def dial(self, server: Server) -> Dial:
        """Refuses, since there is no container to host a server in."""
        raise ValueError("it works in the container of a Harbor task, so no other scenario can use it")

    async def observe(self, tool_id: str, arguments: dict[str, Any]) -> ToolReply | None:
        """Leaves every check to the servers."""
        return None

    def end_work(self) -> None:
        """Does nothing: local servers end with the environment."""


class Providers:
    """Opens the provider that each scenario names, and keeps the images that their trials share."""

    def __init__(self, janitor: Janitor, say: Callable[[str], None]) -> None:
        self._janitor, self._say = janitor, say

    def open(self, file: ScenarioFile | None, variables: Variables) -> AbstractAsyncContextManager[EnvironmentProvider]:
        """Returns one trial's provider. The Docker client is imported only for a scenario that needs it."""
        if file is None or file.scenario.provider == "local":
            return nullcontext(LocalProvider())
        from toolproof.environment.harbor.provider import open_task

        return open_task(file, self._images, variables, self._janitor)

    @cached_property
    def _images(self) -> Images:
        from toolproof.environment.harbor.images import Images

        return Images(self._janitor, self._say)
