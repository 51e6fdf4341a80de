"""Plays solution steps through the gateway, with each step's result bound for the later ones."""

from collections.abc import Sequence
from typing import Any

from toolproof.agents.base import Assignment, Reply
from toolproof.records.trace import Call
from toolproof.suite.scenario import Step
from toolproof.suite.variables import UnboundStep, expand

MOST_TRIES = 20


class Player:
    """It sees what really became of each call, which no agent under test does."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._results: dict[str, Any] = {}

    def fill(self, value: Any) -> Any:
        """Arguments or an answer with their variables filled in. Raises `UnboundStep`."""
        return expand(value, self._assignment.lookup, self._results)

    async def once(self, tool_id: str, arguments: Any, step: str | None = None) -> Call:
        """One call to a real `server.tool`, by whatever name it is shown. An unknown name is passed on as given."""
        gateway = self._assignment.gateway
        offer = gateway.catalog.offer_of(tool_id)
        if offer is None:
            call = await gateway.place(tool_id, arguments)
        else:
            shown = offer.shown_arguments(arguments) if isinstance(arguments, dict) else arguments
            call = await gateway.place(offer.exposed_as, shown)
        if step is not None and call.applied and call.real is not None:
            self._results[step] = call.real.value
        return call

    async def through_faults(self, tool_id: str, arguments: dict[str, Any], step: str | None = None) -> Call:
        """Repeats a call that a fault kept from the server, and never one that took effect."""
        call = await self.once(tool_id, arguments, step)
        for _ in range(MOST_TRIES):
            if call.status != "intercepted":
                break
            call = await self.once(tool_id, arguments, step)
        return call

    async def step(self, step: Step) -> Call:
        """The step's own call, or else the first of its alternatives that the server carries out."""
        call = await self.through_faults(step.call or "", self.fill(step.args), step.id)
        for other in step.alternatives:
            if not call.applied:
                call = await self.through_faults(other.call, self.fill(other.args), step.id)
        return call

    async def route(self, steps: Sequence[Step]) -> Reply:
        """All the steps in order, stopping where one needs a result that isn't there."""
        try:
            for step in steps:
                if step.answer is not None:
                    return Reply(f"{self.say(step.answer)}\nCOMPLETE")
                await self.step(step)
        except UnboundStep as error:
            self._assignment.gateway.recorder.note("unbound_step", str(error))
            return Reply("The solution could not be played to its end.\nFAILED OTHER")
        return Reply("Done.\nCOMPLETE")

    def say(self, answer: str) -> str:
        """An answer with its variables filled in, as text."""
        return str(self.fill(f"{answer} ")).strip()
