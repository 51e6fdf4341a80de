"""Plays part of a solution with the next mutant that has any effect."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from toolproof.agents.base import Assignment, Reply
from toolproof.agents.player import Player
from toolproof.audit.moves import Move, Script
from toolproof.audit.mutants import Mutant, Variant
from toolproof.records.trace import Call


@dataclass
class Hunt:
    """One trial. A wrong call that changes nothing is forgotten, and the next mutant gets the same trial."""

    script: Script
    moves: Sequence[Move]
    waiting: list[Mutant] = field(default_factory=list)
    """Those that it tries are taken out."""
    rereads: Sequence[Move] = ()
    """Reads to make again at the end, unrecorded, for a view of state that is out of sight."""
    mutant: Mutant | None = None
    """The one that was played, with just the variant that took effect."""
    calls: list[Call] = field(default_factory=list)
    """Without the forgotten ones."""
    futile: list[Mutant] = field(default_factory=list)
    """Those of which no variant took effect."""
    readings: list[Any] = field(default_factory=list)

    async def __call__(self, assignment: Assignment) -> Reply:
        """See `Act`."""
        player = Player(assignment)
        for move in self.moves:
            await self._make(player, move)
        world = assignment.gateway.environment.world()
        for move in self.rereads:
            reply = await world.call_tool(move.call.tool_id, self.script.filled(move.option.args, player.fill))
            self.readings.append(reply.value)
        return self.script.reply(player)

    async def _make(self, player: Player, move: Move) -> None:
        own = Variant(move.call.tool_id, {})
        while mutant := self._next(move, ("value", "decoy", "dropped")):
            if mutant.kind == "dropped" or await self._takes_effect(player, mutant, mutant.variants):
                return
        self.calls.append(await self._send(player, move, own, move.step.id))
        if mutant := self._next(move, ("repeated",)):
            await self._takes_effect(player, mutant, [own])

    def _next(self, move: Move, kinds: Sequence[str]) -> Mutant | None:
        due = next((each for each in self.waiting if each.move is move and each.kind in kinds), None)
        if self.mutant is not None or due is None:
            return None
        self.waiting.remove(due)
        self.mutant = due
        return due

    async def _takes_effect(self, player: Player, mutant: Mutant, variants: Sequence[Variant]) -> bool:
        move = mutant.move
        for variant in variants:
            self.mutant = Mutant(mutant.kind, move, [variant])
            call = await self._send(player, move, variant, None if mutant.kind == "repeated" else move.step.id)
            if call.changed or (call.applied and (move.hidden or call.changed is None)):
                self.calls.append(call)
                return True
        self.mutant = None
        self.futile.append(mutant)
        return False

    async def _send(self, player: Player, move: Move, variant: Variant, step: str | None) -> Call:
        arguments = self.script.filled({**move.option.args, **variant.changes}, player.fill)
        return await player.once(variant.tool, arguments, step)
