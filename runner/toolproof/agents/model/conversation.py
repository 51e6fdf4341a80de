"""What the model has been told and has said in one trial."""

from pydantic import ValidationError

from toolproof.agents.model.client import Clock, ProviderClient
from toolproof.agents.model.errors import MediaRefused
from toolproof.agents.model.provider import CallIds, Completion, Json, ProviderFormat, encode
from toolproof.errors import Breakdown
from toolproof.gateway.catalog import Catalog, ExposedTool
from toolproof.gateway.gateway import Gateway
from toolproof.records.trace import ToolResult
from toolproof.text import quoted


class Conversation:
    """The message history of one trial, and the requests made from it.

    The tool definitions and the system prompt are rebuilt only when the gateway's catalog changes.
    """

    def __init__(self, wire: ProviderFormat, client: ProviderClient, gateway: Gateway, prompt: str, task: str) -> None:
        self._wire, self._client, self._gateway, self._prompt = wire, client, gateway, prompt
        self._opening: Json = {"role": "user", "content": task}
        self._history = [self._opening]
        self._turns: list[tuple[Completion, list[ToolResult]]] = []
        self._ids, self._media = CallIds(), True
        self._read_catalog()

    def add(self, completion: Completion, results: list[ToolResult]) -> None:
        """Appends a reply, and the results of its calls in their order, to the history."""
        self._turns.append((completion, results))
        self._history += self._written(completion, results)

    async def complete(self, clock: Clock) -> Completion:
        """Requests the model's next reply. If the model takes text only, media is described in words."""
        if self._gateway.catalog is not self._catalog:
            self._read_catalog()
        try:
            return await self._request(clock)
        except MediaRefused as failure:
            self._media = False
            plain = [self._opening, *(item for turn in self._turns for item in self._written(*turn))]
            if plain == self._history:
                raise
            self._gateway.recorder.note("media_refused", f"images and documents now go as descriptions: {failure}")
            self._history = plain
            return await self._request(clock)

    async def _request(self, clock: Clock) -> Completion:
        request = self._wire.request(self._system, self._history)
        body = await self._client.post(self._wire.path, request, self._tools, clock)
        try:
            return self._wire.read(body, self._ids)
        except ValidationError:
            address = self._client.endpoint.address + self._wire.path
            raise Breakdown(
                "provider", f"{address} sent a reply that is not of that API: {quoted(body, 300)}"
            ) from None

    def _written(self, completion: Completion, results: list[ToolResult]) -> list[Json]:
        return completion.replay + self._wire.results(list(zip(completion.calls, results, strict=True)), self._media)

    def _read_catalog(self) -> None:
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
