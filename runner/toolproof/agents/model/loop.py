"""The agent loop: asks the model and runs its tool calls, until it answers or a budget runs out."""

from dataclasses import dataclass

import anyio
import anyio.lowlevel

from toolproof.agents.base import AgentContext, AgentResult
from toolproof.agents.model.blame import Overflow
from toolproof.agents.model.client import ProviderClient
from toolproof.agents.model.conversation import Conversation
from toolproof.agents.model.prices import Prices
from toolproof.agents.model.provider import Completion, ToolUse
from toolproof.errors import Breakdown, ungrouped
from toolproof.gateway.gateway import Gateway
from toolproof.gateway.recorder import Recorder
from toolproof.records.manifest import AgentInfo
from toolproof.records.trace import ToolResult, Turn
from toolproof.text import counted


@dataclass(frozen=True)
class ModelAgent:
    """The built-in agent. It runs the same loop for every provider."""

    info: AgentInfo
    client: ProviderClient
    prices: Prices

    async def run(self, context: AgentContext) -> AgentResult:
        try:
            return await self._converse(context)
        except Overflow as overflow:
            recorder = context.gateway.recorder
            recorder.note("context_overflow", str(overflow))
            if not any(isinstance(event, Turn) for event in recorder.events):
                mend = "Offer fewer tools, or give the model a larger context"
                message = f"the task and the tools alone don't fit the model's context ({overflow}). {mend}"
                raise Breakdown("provider", message) from None
            return AgentResult(stop="context")

    async def close(self) -> None:
        await self.client.close()

    async def _converse(self, context: AgentContext) -> AgentResult:
        gateway, budget, recorder = context.gateway, context.budget, context.gateway.recorder
        conversation = Conversation(self.client, gateway, self.info.prompt or "", context.task, budget.seconds)
        spent = 0
        for turn in range(1, budget.turns + 1):
            started = recorder.now()
            completion = await conversation.complete()
            usage = self.prices.usage(completion.tokens) if completion.tokens else None
            recorder.record(Turn(index=turn, text=completion.text, usage=usage, started=started, ended=recorder.now()))
            _note_oddities(completion, recorder, self.info.model or "")
            await anyio.lowlevel.checkpoint()  # The reply may have used up the time.
            if completion.cut == "context":
                raise Overflow("the reply reached the end of the model's context")
            # The last call of a reply that was cut off may be incomplete, and a refused one must not act.
            if completion.cut in ("max_tokens", "provider_limit", "filter") or not (completion.calls or completion.cut):
                return AgentResult(completion.text, "tokens" if completion.cut == "max_tokens" else "finished")
            conversation.add(completion, await _call_all(completion.calls, gateway, turn))
            if usage is not None:
                spent += usage.input_tokens + usage.output_tokens
            elif budget.tokens is not None:
                recorder.note("no_usage", f"turn {turn} came without token counts, so the token budget misses it")
            if budget.tokens is not None and spent >= budget.tokens:
                return AgentResult(stop="tokens")
        return AgentResult(stop="turns")


async def _call_all(calls: list[ToolUse], gateway: Gateway, turn: int) -> list[ToolResult]:
    """Runs one turn's tool calls concurrently, and returns their results in the model's order."""
    results: dict[int, ToolResult] = {}

    async def call(place: int, use: ToolUse) -> None:
        results[place] = await gateway.call(use.name, use.arguments, turn=turn)

    with ungrouped():
        async with anyio.create_task_group() as tasks:
            for place, use in enumerate(calls):
                tasks.start_soon(call, place, use)
    await gateway.settle()
    return [results[place] for place in range(len(calls))]


def _note_oddities(completion: Completion, recorder: Recorder, model: str) -> None:
    unrun = f". Its {counted(len(completion.calls), 'call')} did not run" if completion.calls else ""
    if completion.cut == "max_tokens":
        recorder.note("cut_reply", f"the reply was cut off at the limit on output tokens{unrun}")
    elif completion.cut == "filter":
        recorder.note("filtered_reply", f"the model refused, or the provider's content filter ended the reply{unrun}")
    elif completion.cut == "provider_limit":
        recorder.note("cut_reply", f"the reply was cut off at the provider's limit on reasoning or messages{unrun}")
    elif completion.cut == "malformed":
        recorder.note("malformed_reply", f"the provider held back a malformed call: {completion.complaint}")
    elif completion.cut == "pause":
        recorder.note("paused_reply", "the provider paused the reply, which goes back to be continued")
    elif completion.cut == "schema":
        recorder.note("discarded_reply", "the reply broke an enforced schema, so it was dropped and no call of it ran")
    elif not completion.text.strip() and not completion.calls:
        text = "the reply had neither text nor calls"
        if completion.tokens and completion.tokens.output:
            text += f", yet used {counted(completion.tokens.output, 'token')}"
            if model.startswith("ollama:"):
                text += ". Ollama drops a call to an unknown tool in this way"
        recorder.note("empty_reply", text)
