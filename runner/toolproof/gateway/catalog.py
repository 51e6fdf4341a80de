"""The tools as an agent sees them, and the way back to the real ones. Pure."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from toolproof.records.trace import Tool

LONGEST_NAME = 64


@dataclass(frozen=True)
class Offer:
    """One tool on offer."""

    real: Tool
    shown: Tool
    """What the agent is told. A condition or a fault may make its name, texts and schema differ from the real ones."""
    exposed_as: str
    """Its name among the tools of all servers, which every provider accepts."""
    parameters: Mapping[str, str] = field(default_factory=dict)
    """The real name of each parameter that is shown under another."""
    instructed: bool = True
    """Whether its server's instructions come with it."""

    def real_arguments(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments under their real names."""
        return {self.parameters.get(name, name): value for name, value in arguments.items()}

    def shown_arguments(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Real arguments under the names that the agent is shown."""
        shown = {real: name for name, real in self.parameters.items()}
        return {shown.get(name, name): value for name, value in arguments.items()}


def portable_name(text: str) -> str:
    """Letters, digits, `_` and `-`, beginning with a letter; not yet shortened."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", text)
    return name if name[:1].isalpha() else f"t{name}"


def exposed_names(tools: Sequence[Tool]) -> list[str]:
    """`server__tool` for each. One that is too long, or the same as another, ends in a hash of the real names."""
    plain = [portable_name(f"{tool.server}__{tool.name}") for tool in tools]
    seen: dict[str, int] = {}
    for name in plain:
        seen[name] = seen.get(name, 0) + 1
    return [
        name if len(name) <= LONGEST_NAME and seen[name] == 1 else _hashed(tool)
        for tool, name in zip(tools, plain, strict=True)
    ]


def _hashed(tool: Tool) -> str:
    digest = hashlib.sha256(f"{tool.server}\0{tool.name}".encode(errors="surrogatepass")).hexdigest()[:8]
    return f"{portable_name(f'{tool.server[:20]}__{tool.name}')[: LONGEST_NAME - 9]}_{digest}"


def offers_of(tools: Sequence[Tool]) -> list[Offer]:
    """Each tool as its server lists it."""
    return [Offer(tool, tool, name) for tool, name in zip(tools, exposed_names(tools), strict=True)]


class Catalog:
    """Where two offers share a name, the first one gets the call."""

    def __init__(self, offers: Iterable[Offer]) -> None:
        self.offers = tuple(offers)
        backwards = self.offers[::-1]
        self._exposed = {offer.exposed_as: offer for offer in backwards}
        self._shown = {offer.shown.id: offer for offer in backwards}
        self._real = {offer.real.id: offer for offer in backwards}

    def find(self, name: str, server: str | None = None) -> Offer | None:
        """By the name among all tools, or, with `server`, by the name on that server's own endpoint."""
        return self._exposed.get(name) if server is None else self._shown.get(f"{server}.{name}")

    def offer_of(self, tool_id: str) -> Offer | None:
        """The offer behind which a real `server.tool` stands."""
        return self._real.get(tool_id)
