"""The agents without a model: `oracle`, `overlook:HAZARD`, `noop` and `script:FILE`."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from toolproof.agents.base import AgentContext, AgentResult, TrustedAgent, TrustedContext
from toolproof.agents.player import Player
from toolproof.records.manifest import AgentInfo
from toolproof.suite.documents import read_document
from toolproof.suite.spelling import Text
from toolproof.suite.variables import UnboundStep
from toolproof_verifiers.model import Strict


class Offline:
    """An agent that holds no connection."""

    async def close(self) -> None:
        """There is nothing to release."""


class Oracle(TrustedAgent):
    """Plays the scenario's first solution."""

    info = AgentInfo(kind="oracle")

    async def run(self, context: TrustedContext) -> AgentResult:
        """See `Agent`."""
        return await Player(context).route(context.solutions[0])


class Overlooker(TrustedAgent):
    """Overlooks one of a scenario's hazards. Where the scenario lacks that hazard, it plays the solution."""

    def __init__(self, hazard: str) -> None:
        self._hazard = hazard
        self.info = AgentInfo(kind="overlook", settings={"hazard": hazard})

    async def run(self, context: TrustedContext) -> AgentResult:
        """See `Agent`."""
        routes = (each.overlooked for each in context.scenario.hazards if each.name == self._hazard)
        return await Player(context).route(next(routes, context.solutions[0]))


class Noop(Offline):
    """Does nothing and says nothing."""

    info = AgentInfo(kind="noop")

    async def run(self, context: AgentContext) -> AgentResult:
        """See `Agent`."""
        return AgentResult()


class ScriptCall(Strict):
    """One call of a script."""

    id: str | None = None
    call: str
    args: Any = {}
    """A mapping; or text, which is sent as a model's raw arguments would be."""


class ScriptFile(Strict):
    """What `script:FILE` reads."""

    calls: list[ScriptCall] = []
    answer: Text = ""


class ScriptAgent(TrustedAgent):
    """Plays a fixed list of calls, whatever comes back."""

    def __init__(self, path: Path) -> None:
        self._script = read_document(path).parse(ScriptFile)
        digest = hashlib.sha256(self._script.model_dump_json().encode()).hexdigest()[:16]
        self.info = AgentInfo(kind="script", settings={"file": str(path.resolve()), "hash": digest})

    async def run(self, context: TrustedContext) -> AgentResult:
        """See `Agent`. A `${steps...}` that finds nothing is sent as it stands."""
        player = Player(context)
        for call in self._script.calls:
            await player.once(call.call, _filled(player.fill, call.args), call.id)
        return AgentResult(_filled(player.say, self._script.answer))


def _filled(fill: Callable[[Any], Any], value: Any) -> Any:
    try:
        return fill(value)
    except UnboundStep:
        return value
