"""A server's state folder, and the translation of paths for one that is not the agent's."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from toolproof.environment.variables import Variables
from toolproof.records.trace import ToolResult
from toolproof.suite.variables import map_text


@dataclass(frozen=True, eq=False)
class StateMount:
    """A copy of the starting state that some servers work on."""

    folder: Path
    shown: Path
    """The trial's `${state}`. Every server answers to this path, so that the agent can't tell the copies apart."""
    variables: Variables
    """With this copy's `${state}` and `${trial}`."""

    def to_server(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Returns the arguments with the agent's paths moved into this folder."""
        if self.folder == self.shown:
            return arguments
        moved: dict[str, Any] = map_text(arguments, lambda text: text.replace(str(self.shown), str(self.folder)))
        return moved

    def to_agent(self, reply: ToolResult) -> ToolResult:
        """Returns the reply with the paths that the agent knows."""
        if self.folder == self.shown:
            return reply
        folder, shown = (json.dumps(str(path))[1:-1] for path in (self.folder, self.shown))
        return ToolResult.model_validate_json(json.dumps(reply.model_dump()).replace(folder, shown))

    def text_to_agent(self, text: str) -> str:
        """Returns the text with the paths that the agent knows."""
        return text.replace(str(self.folder), str(self.shown))


def mount_servers(servers: Iterable[str], copies: Mapping[str, str], variables: Variables) -> dict[str, StateMount]:
    """Returns each server's mount: the trial's state, or the copy beside it that `copies` names for the server."""
    state, trial = Path(variables.given["state"]), variables.given["trial"]
    own, mounts = StateMount(state, state, variables), {}
    for name, letter in zip(sorted(set(copies.values())), ascii_lowercase[1:], strict=False):
        folder = state.with_name(name)
        mounts[name] = StateMount(folder, state, variables.plus(state=str(folder), trial=f"{trial}{letter}"))
    return {server: mounts[copies[server]] if server in copies else own for server in servers}
