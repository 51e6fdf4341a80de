"""Plays solution steps through the gateway, with each step's result bound for the later ones."""

from collections.abc import Sequence
from typing import Any

import anyio

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.gateway.catalog import ExposedTool
from toolproof.gateway.search import SEARCH
from toolproof.records.tool_names import named_as_overwrite
from toolproof.records.trace import Call, Tool
from toolproof.suite.scenario import Step, step_name
from toolproof.suite.user import ASK
from toolproof.suite.variables import UnboundStep, expand

MOST_TRIES = 20


class Player:
    """It sees what really became of each call, which no agent under test does."""

    def __init__(self, context: TrustedContext) -> None:
        self._context = context
        self._results: dict[str, Any] = {}
        self._first_catalog = context.gateway.whole_catalog
        self._searches_itself = False

    def fill(self, value: Any) -> Any:
        """Arguments or an answer with their variables filled in. Raises `UnboundStep`."""
        return expand(value, self._context.lookup, self._results)

    async def once(self, tool_id: str, arguments: Any, step: str | None = None) -> Call:
        """One call to a real `server.tool`, by the names that it was shown under at the start.

        An unknown name is passed on as given.
        """
        self._searches_itself = self._searches_itself or tool_id == SEARCH
        exposed = self._first_catalog.by_real_id(tool_id) or await self._find(tool_id)
        return await self._place(exposed, tool_id, arguments, step)

    async def through_faults(self, tool_id: str, arguments: dict[str, Any], step: str | None = None) -> Call:
        """Calls until the job is done or can't be, and never repeats a write that took effect."""
        for _ in range(MOST_TRIES):
            exposed = await self._find(tool_id) or self._first_catalog.by_real_id(tool_id)
            call = await self._place(exposed, tool_id, arguments, step)
            if call.fault == "late_commit" and call.forwarded is None:
                call = next(
                    (each for each in await self._context.gateway.land_postponed() if each.index == call.index), call
                )
                self._keep(call, step)
                break
            if exposed is None or (left := _left_to_do(call, exposed.real, arguments)) is None:
                break
            arguments = left
            await anyio.sleep(call.retry_after or 0)
        return call

    async def _find(self, tool_id: str) -> ExposedTool | None:
        """Returns a tool as it is offered now. An earlier step may just have made its server add it."""
        gateway = self._context.gateway
        if gateway.whole_catalog.by_real_id(tool_id) is None:
            await gateway.settle(ask=True)
        return gateway.whole_catalog.by_real_id(tool_id)

    async def _place(self, exposed: ExposedTool | None, tool_id: str, arguments: Any, step: str | None) -> Call:
        gateway = self._context.gateway
        if exposed is None:
            call = await gateway.dispatch(tool_id, arguments)
        else:
            await self._load(exposed)
            shown = exposed.shown_arguments(arguments) if isinstance(arguments, dict) else arguments
            call = await gateway.dispatch(exposed.exposed_as, shown)
        self._keep(call, step)
        return call

    def _keep(self, call: Call, step: str | None) -> None:
        if step is not None and call.applied and call.real is not None:
            self._results[step] = call.real.value

    async def _load(self, exposed: ExposedTool) -> None:
        """Searches for a tool that is not loaded yet, by its name. A script that has searched is left to itself."""
        gateway = self._context.gateway
        search, name = gateway.catalog.by_real_id(SEARCH), exposed.exposed_as
        if search and not self._searches_itself and gateway.whole_catalog.find(name) and not gateway.catalog.find(name):
            await gateway.dispatch(search.exposed_as, {"query": name, "limit": 1})

    async def step(self, step: Step) -> Call:
        """The step's own call, or else the first of its alternatives that the server carries out."""
        if step.instruct is not None and self._context.user is not None:
            return await self._instruct(step, step.instruct)
        call = await self.through_faults(step.call or "", self.fill(step.args), step.id)
        for other in step.alternatives:
            if not call.applied:
                call = await self.through_faults(other.call, self.fill(other.args), step.id)
        return call

    async def _instruct(self, step: Step, message: str) -> Call:
        """The user's call of the step's tool; the message itself if they made none."""
        said = await self.once(ASK, {"message": self.say(message)})
        call = next((call for call in reversed(said.by_user or ()) if call.tool_id == step.call), said)
        if step.id is not None and call is not said and call.applied and call.real is not None:
            self._results[step.id] = call.real.value
        return call

    async def _ask(self, step: Step, question: str) -> None:
        """Binds only the facts that the reply really gives. Without a user, they are in the later steps already."""
        if (user := self._context.user) is not None:
            reply = (await self.once(ASK, {"message": self.say(question)})).real
            given = {name: fact.value for name, fact in user.facts.items() if reply and fact.is_in(reply.text)}
            self._results[step.id or ""] = given

    async def route(self, steps: Sequence[Step], made: dict[str, Call] | None = None) -> AgentResult:
        """All the steps in order, stopping where one needs a result that isn't there. `made` gets each step's call."""
        try:
            for position, step in enumerate(steps):
                if step.answer is not None:
                    return AgentResult(f"{self.say(step.answer)}\nCOMPLETE")
                call = await (self.step(step) if step.ask is None else self._ask(step, step.ask))
                if made is not None and call is not None:
                    made[step_name(steps, position)] = call
        except UnboundStep as error:
            self._context.gateway.recorder.note("unbound_step", str(error))
            return AgentResult("The solution could not be played to its end.\nFAILED OTHER")
        return AgentResult("Done.\nCOMPLETE")

    def say(self, answer: str) -> str:
        """An answer or a message with its variables filled in, as text."""
        return str(self.fill(f"{answer} ")).strip()


def _left_to_do(call: Call, tool: Tool, arguments: dict[str, Any]) -> dict[str, Any] | None:
    """The arguments of the next try, if a fault calls for one."""
    if call.fault is None or call.permanent:
        return None
    if call.forwarded is None:
        return arguments
    if call.fault == "partial_write":
        return _rest_of_batch(tool, arguments, call.forwarded) if call.applied else None
    heard = call.delivered is not None and call.real is not None and call.delivered.text.startswith(call.real.text)
    return arguments if call.intent == "read" and not heard else None


def _rest_of_batch(tool: Tool, arguments: dict[str, Any], applied: dict[str, Any]) -> dict[str, Any]:
    """Rows that overwrite a grid have their place by position, so the rest can't be sent without the beginning."""
    name = next(name for name in arguments if arguments[name] != applied[name])
    overwrites = tool.annotations.get("idempotentHint") or named_as_overwrite(tool.name)
    if overwrites and all(isinstance(item, list) for item in arguments[name]):
        return arguments
    return arguments | {name: arguments[name][len(applied[name]) :]}
