"""OpenAI's Responses API, used without state: nothing is stored there, and reasoning is replayed encrypted."""

from collections.abc import Sequence
from typing import Any

from toolproof.agents.model.content import IMAGES, PDF, Media, marked, parts_of
from toolproof.agents.model.provider import (
    CallIds,
    Completion,
    Cut,
    FailedReply,
    Json,
    ResponseModel,
    Tokens,
    ToolUse,
    UsageModel,
    cut_by,
)
from toolproof.records.trace import ToolResult

_CUTS: dict[str, Cut | None] = {
    "max_output_tokens": "max_tokens",
    "content_filter": "filter",
    "max_messages": "provider_limit",
    "reasoning_deadline_exceeded": "provider_limit",
}


class _ResponsesPart(ResponseModel):
    text: str = ""
    refusal: str = ""


class _Item(ResponseModel):
    type: str
    phase: str | None = None
    content: list[_ResponsesPart] | None = None
    call_id: str | None = None
    name: str | None = None
    arguments: Any = None


class _ResponsesDetails(ResponseModel):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None


class _ResponsesUsage(UsageModel):
    input_tokens: int
    output_tokens: int
    input_tokens_details: _ResponsesDetails | None = None


class _Incomplete(ResponseModel):
    reason: str | None = None


class _ResponsesBody(ResponseModel):
    output: list[_Item]
    status: str | None = None
    usage: _ResponsesUsage | None = None
    incomplete_details: _Incomplete | None = None


class Responses:
    """Writes requests and reads replies in OpenAI's Responses format. Output items are replayed as they came."""

    path = "/responses"

    def tool(self, name: str, description: str, schema: Json) -> Json:
        # Unless told otherwise, this API rewrites a schema so that every property is required.
        return {"type": "function", "name": name, "description": description, "parameters": schema, "strict": False}

    def request(self, system: str, history: list[Json]) -> Json:
        body = {"input": history, "store": False, "include": ["reasoning.encrypted_content"]}
        return body | {"instructions": system} if system else body

    def read(self, body: Any, ids: CallIds) -> Completion:
        reply = _ResponsesBody.model_validate(body)
        if reply.status not in (None, "completed", "incomplete"):
            raise FailedReply(f"the reply has the status '{reply.status}'")
        reason = reply.incomplete_details.reason if reply.incomplete_details else None
        cut = cut_by(reason or ("incomplete" if reply.status == "incomplete" else None), _CUTS)
        texts, calls, replay = list[str](), list[ToolUse](), list[Json]()
        has_final = any(item.type == "message" and item.phase == "final_answer" for item in reply.output)
        for item, given in zip(reply.output, body["output"], strict=True):
            if item.type == "message" and (item.phase == "final_answer" or not has_final):
                texts.append("".join(part.text or part.refusal for part in item.content or []))
            if item.type == "function_call":
                calls.append(call := ToolUse(ids.claim(item.call_id), item.name or "", item.arguments))
                given = given | {"call_id": call.id, "name": call.replayable_name, "arguments": call.replayable_text}
            replay.append(given)
        refused = any(part.refusal for item in reply.output for part in item.content or [])
        return Completion("\n".join(texts), calls, replay, _tokens(reply.usage), "filter" if refused else cut)

    def without_thinking(self, replay: list[Json]) -> list[Json]:
        # An item with an id is refused without the reasoning that came before it.
        return [{k: v for k, v in item.items() if k != "id"} for item in replay if item["type"] != "reasoning"]

    def results(self, results: Sequence[tuple[ToolUse, ToolResult]], media: bool) -> list[Json]:
        return [
            {"type": "function_call_output", "call_id": call.id, "output": _output(result, media)}
            for call, result in results
        ]


def _output(result: ToolResult, media: bool) -> str | list[Json]:
    parts = marked(parts_of(result, IMAGES | {PDF} if media else ()), result)
    texts = [part for part in parts if isinstance(part, str)]
    return "\n".join(texts) if len(texts) == len(parts) else [_block(part) for part in parts]


def _block(part: str | Media) -> Json:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    if part.mime == PDF:
        return {"type": "input_file", "filename": "result.pdf", "file_data": part.url}
    return {"type": "input_image", "image_url": part.url}


def _tokens(usage: _ResponsesUsage | None) -> Tokens | None:
    if usage is None or not (usage.input_tokens or usage.output_tokens):
        return None
    details = usage.input_tokens_details or _ResponsesDetails()
    read, written = details.cached_tokens or 0, details.cache_write_tokens or 0
    return Tokens(usage.input_tokens, usage.output_tokens, read, written, usage.billed)
