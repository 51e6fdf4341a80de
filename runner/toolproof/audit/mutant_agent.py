"""The agent that plays a solution with one mistake."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.agents.player import Player
from toolproof.audit.mutants import Mutant, Variant
from toolproof.audit.reference import ExecutedStep, ReferenceRun
from toolproof.records.trace import Call


@dataclass
class MutantAgent:
    """Plays the steps in one trial, with the first waiting mutant that has an effect.

    A wrong call that changes nothing is forgotten, and the next mutant gets the same trial.
    """

    reference: ReferenceRun
    executed_steps: Sequence[ExecutedStep]
    waiting: list[Mutant] = field(default_factory=list)
    """Those that it tries are taken out."""
    rereads: Sequence[ExecutedStep] = ()
    """Reads to make again at the end, unrecorded, for a view of state that is out of sight."""
    rebinds: bool = False
    """Whether every `${steps...}` takes this trial's own value, as it must if the steps come in another order."""
    mutant: Mutant | None = None
    """The one that was played, with just the variant that took effect."""
    calls: list[Call] = field(default_factory=list)
    """Without the forgotten ones."""
    futile: list[Mutant] = field(default_factory=list)
    """Those of which no variant took effect."""
    readings: list[Any] = field(default_factory=list)

    async def __call__(self, context: TrustedContext) -> AgentResult:
        """Plays the steps, then makes the `rereads`."""
        player = Player(context)
        for executed in self.executed_steps:
            await self._make(player, executed)
        check_context = context.environment.check_context()
        for executed in self.rereads:
            reply = await check_context.call_tool(
                executed.call.tool_id, self.reference.filled(executed.option.args, player.fill)
            )
            self.readings.append(reply.value)
        return self.reference.reply(player, rebind=self.rebinds)

    async def _make(self, player: Player, executed: ExecutedStep) -> None:
        own = Variant(executed.call.tool_id, {})
        while mutant := self._next(executed, ("value", "decoy", "dropped")):
            if mutant.kind == "dropped" or await self._takes_effect(player, mutant, mutant.variants):
                return
        self.calls.append(await self._send(player, executed, own, executed.step.id))
        if mutant := self._next(executed, ("repeated",)):
            await self._takes_effect(player, mutant, [own])

    def _next(self, executed: ExecutedStep, kinds: Sequence[str]) -> Mutant | None:
        due = next((each for each in self.waiting if each.executed is executed and each.kind in kinds), None)
        if self.mutant is not None or due is None:
            return None
        self.waiting.remove(due)
        self.mutant = due
        return due

    async def _takes_effect(self, player: Player, mutant: Mutant, variants: Sequence[Variant]) -> bool:
        executed = mutant.executed
        for variant in variants:
            self.mutant = Mutant(mutant.kind, executed, [variant])
            call = await self._send(player, executed, variant, None if mutant.kind == "repeated" else executed.step.id)
            if call.changed or (call.applied and (executed.hidden or call.changed is None)):
                self.calls.append(call)
                return True
        self.mutant = None
        self.futile.append(mutant)
        return False

    async def _send(self, player: Player, executed: ExecutedStep, variant: Variant, step: str | None) -> Call:
        arguments = self.reference.filled({**executed.option.args, **variant.changes}, player.fill, rebind=self.rebinds)
        return await player.once(variant.tool, arguments, step)
