"""What the model has been told and has said in one trial."""

from dataclasses import replace

from toolproof.agents.model.blame import MediaRefused, ThinkingRefused
from toolproof.agents.model.client import ProviderClient, RequestContext
from toolproof.agents.model.provider import Completion, Json, encode
from toolproof.agents.model.truncation import TruncationWatch
from toolproof.gateway.catalog import Catalog, ExposedTool
from toolproof.gateway.gateway import Gateway
from toolproof.records.trace import ToolResult
from toolproof.text import quoted


class Conversation:
    """The message history of one trial, and the requests made from it.

    The tool definitions and the system prompt are rebuilt only when the gateway's catalog changes.
    """

    def __init__(self, client: ProviderClient, gateway: Gateway, prompt: str, task: str, seconds: float) -> None:
        self._wire, self._client, self._gateway, self._prompt = client.wire, client, gateway, prompt
        self._caller, self._truncation = RequestContext(gateway.recorder, seconds), TruncationWatch(client.endpoint)
        self._opening: Json = {"role": "user", "content": task}
        self._history = [self._opening]
        self._turns: list[tuple[Completion, list[ToolResult]]] = []
        self._media = True
        self._read_catalog()

    def add(self, completion: Completion, results: list[ToolResult]) -> None:
        """Appends a reply, and the results of its calls in their order, to the history."""
        self._turns.append((completion, results))
        self._history += self._written(completion, results)

    async def complete(self) -> Completion:
        """Requests the model's next reply. Media or earlier thinking that the provider refuses is left out."""
        if self._gateway.catalog is not self._catalog:
            self._read_catalog()
        while True:
            try:
                completion = await self._client.complete(self._system, self._history, self._tools, self._caller)
            except MediaRefused as refusal:
                self._media = False
                self._rewrite(refusal, "media_refused", "images and documents now go as descriptions")
            except ThinkingRefused as refusal:
                self._turns = [(replace(c, replay=self._wire.without_thinking(c.replay)), r) for c, r in self._turns]
                self._rewrite(refusal, "thinking_dropped", "the model's earlier thinking is no longer sent")
            else:
                self._truncation.check(self._system, self._history, self._tools, completion.tokens)
                return completion

    def _rewrite(self, refusal: Exception, kind: str, what: str) -> None:
        """Writes the history anew. If that changes nothing, the refusal stands."""
        history = [self._opening, *(item for turn in self._turns for item in self._written(*turn))]
        if history == self._history:
            raise refusal
        self._gateway.recorder.note(kind, f"{what}: {refusal}")
        self._history = history
        self._truncation.restart()

    def _written(self, completion: Completion, results: list[ToolResult]) -> list[Json]:
        if completion.cut == "malformed":
            return [{"role": "user", "content": f"Your last tool call was not carried out: {completion.complaint}"}]
        return completion.replay + self._wire.results(list(zip(completion.calls, results, strict=True)), self._media)

    def _read_catalog(self) -> None:
        self._truncation.restart()
        self._catalog: Catalog = self._gateway.catalog
        exposed_tools = [
            exposed for exposed in self._catalog.exposed_tools if self._catalog.find(exposed.exposed_as) is exposed
        ]
        tools = [
            self._wire.tool(exposed.exposed_as, exposed.shown.description, self._schema(exposed))
            for exposed in exposed_tools
        ]
        self._tools = encode(tools) if tools else None
        said = [_labelled(server, text, exposed_tools) for server, text in self._gateway.instructions.items()]
        self._system = "\n\n".join(text for text in (self._prompt, *said) if text.strip())

    def _schema(self, exposed: ExposedTool) -> Json:
        if isinstance(schema := exposed.shown.input_schema, dict):
            return schema
        text = f"the input schema of {exposed.real.name} is no JSON object, so an empty one was sent: {quoted(schema)}"
        self._gateway.recorder.note("schema_replaced", text, exposed.real.server)
        return {"type": "object", "properties": {}}


def _labelled(server: str, instructions: str, exposed_tools: list[ExposedTool]) -> str:
    """Heads a server's instructions with the tool prefix that the model sees, which need not be its name."""
    names = [exposed.exposed_as for exposed in exposed_tools if exposed.real.server == server]
    patterns = dict.fromkeys(f"{name.partition('__')[0]}__*" if "__" in name else name for name in names)
    return f"Instructions for the tools named {', '.join(patterns)}:\n{instructions}" if names else ""
