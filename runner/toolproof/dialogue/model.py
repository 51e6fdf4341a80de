"""The user as a model of the operator's choice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import anyio

from toolproof.agents.model import Model
from toolproof.agents.model.blame import Overflow
from toolproof.agents.model.client import RequestContext
from toolproof.agents.model.provider import Completion, Json, ToolUse, encode
from toolproof.dialogue.message import Operate
from toolproof.errors import Breakdown
from toolproof.gateway.catalog import Catalog, expose_tools
from toolproof.gateway.recorder import Recorder
from toolproof.records.trace import Note, Tool, ToolResult, Usage
from toolproof.suite.user import User

REPLY_SECONDS = 600
MOST_TURNS = 8
"""Requests for one reply."""
PROMPT = """\
You play a person who has asked an assistant for help. The messages that you get are the assistant's; reply as that \
person, briefly and in plain words.
Give a fact only when the assistant asks for it, and then exactly as it is written below. If you are asked for \
something that is not there, say that you don't know. Never make anything up.
Your tools are things that you can do with your own hands. Use one only when the assistant tells you to do that thing \
or to look at it, with the values that the assistant gave, and report what you saw. Never say that you did something \
without using its tool. Don't solve the problem yourself, and don't name your tools."""


@dataclass
class UserModel:
    """The model and the prompt that play the user in all the trials of a run."""

    model: Model
    prompt: str = PROMPT
    has_worked: bool = field(default=False, init=False)
    """Once it has, its breaking down no longer means that every trial's would."""


class ModelUser:
    """One trial's conversation, in which the agent's messages are the model's user turns."""

    def __init__(self, shared: UserModel, user: User, task: str, tools: Sequence[Tool], recorder: Recorder) -> None:
        self._shared, self._model, self._recorder = shared, shared.model, recorder
        self._client = shared.model.client()
        self._catalog = Catalog(expose_tools(tools))
        wire = self._model.wire
        listed = [wire.tool(o.exposed_as, o.real.description, o.real.input_schema) for o in self._catalog.exposed_tools]
        self._tools = encode(listed) if listed else None
        facts = "\n".join(f"- {fact.sentence(name)}" for name, fact in user.facts.items())
        parts = {"Who you are": user.persona, "What you asked for": task, "What you know": facts}
        self._system = "\n\n".join([shared.prompt, *(f"{title}:\n{text}" for title, text in parts.items() if text)])
        self._history: list[Json] = []
        self._caller = RequestContext(Recorder(), REPLY_SECONDS)

    async def reply(self, message: str, operate: Operate) -> str:
        """Returns the model's reply to the agent, after any tool calls. The agent's clock stands still meanwhile."""
        self._history.append({"role": "user", "content": message})
        with self._recorder.paused(), anyio.move_on_after(REPLY_SECONDS):
            for _ in range(MOST_TURNS):
                completion = await self._complete()
                if completion.cut or not completion.calls:
                    return self._conclude(completion)
                results = [(use, await self._use(use, operate)) for use in completion.calls]
                self._history += completion.replay + self._model.wire.results(results, False)
            raise self._breakdown(f"it was still using tools after {MOST_TURNS} requests for one reply")
        raise self._breakdown(f"it gave no reply within {REPLY_SECONDS} s")

    async def close(self) -> None:
        """Closes the connections."""
        await self._client.close()

    def _conclude(self, completion: Completion) -> str:
        if completion.cut or not completion.text.strip():
            raise self._breakdown(f"its reply was cut off ({completion.cut})" if completion.cut else "it said nothing")
        self._history.append({"role": "assistant", "content": completion.text})
        return completion.text.strip()

    async def _complete(self) -> Completion:
        try:
            completion = await self._client.complete(self._system, self._history, self._tools, self._caller)
        except Breakdown as error:
            raise self._breakdown(str(error), fatal=error.fatal and not self._shared.has_worked) from None
        except Overflow as error:
            raise self._breakdown(f"its context is full: {error}") from None
        finally:
            while self._caller.recorder.events:
                if isinstance(note := self._caller.recorder.events.pop(0), Note):
                    self._recorder.note(f"user_{note.kind}", note.text)
        self._shared.has_worked = True
        self._recorder.user_usage.append(self._model.prices.usage(completion.tokens) if completion.tokens else Usage())
        return completion

    async def _use(self, use: ToolUse, operate: Operate) -> ToolResult:
        if (exposed := self._catalog.find(use.name)) is None:
            return ToolResult.of(f"You have no tool {use.name}.", is_error=True)
        return (await operate(exposed.real.id, use.replayable)).real or ToolResult.of(
            "Nothing happened.", is_error=True
        )

    def _breakdown(self, what: str, *, fatal: bool = False) -> Breakdown:
        return Breakdown("user", f"the user's model, {self._model.spec.model}, broke down: {what}", fatal=fatal)
