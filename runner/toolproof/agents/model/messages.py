"""Anthropic's Messages API, with prompt caching."""

from collections.abc import Sequence
from typing import Any

from toolproof.agents.model.content import IMAGES, PDF, Media, parts_of
from toolproof.agents.model.provider import (
    CallIds,
    Completion,
    Cut,
    Json,
    ResponseModel,
    Tokens,
    ToolUse,
    UsageModel,
    cut_by,
)
from toolproof.records.trace import ToolResult

OUTPUT_LIMITS = (128_000, 64_000, 32_000, 16_384, 8192, 4096)
"""The API insists on `max_tokens`, and thinking counts toward it. We send the highest of these that the model takes."""
_CACHED = {"cache_control": {"type": "ephemeral"}}
_CUTS: dict[str, Cut | None] = {
    **dict.fromkeys(("end_turn", "tool_use", "stop_sequence", "stop")),
    "max_tokens": "max_tokens",
    "model_context_window_exceeded": "context",
    "refusal": "filter",
    "pause_turn": "pause",
    "schema_enforcement_failed": "schema",
}


class _Block(ResponseModel):
    type: str
    text: str = ""
    id: str | None = None
    name: str | None = None
    input: Any = None


class _MessagesUsage(UsageModel):
    input_tokens: int
    output_tokens: int
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None


class _MessagesBody(ResponseModel):
    content: list[_Block]
    stop_reason: str | None = None
    usage: _MessagesUsage | None = None


class Messages:
    """Writes requests and reads replies in Anthropic's Messages format.

    It sets two cache breakpoints: after the tools and system prompt, which trials share, and after the newest message.
    """

    path = "/v1/messages"

    def tool(self, name: str, description: str, schema: Json) -> Json:
        return {"name": name, "description": description, "input_schema": schema}

    def request(self, system: str, history: list[Json]) -> Json:
        # A paused reply goes back as it came.
        messages = [*history[:-1], _cached(history[-1])] if history[-1]["role"] == "user" else history
        body = {"messages": messages}
        return body | {"system": [_block(system) | _CACHED]} if system else body

    def read(self, body: Any, ids: CallIds) -> Completion:
        reply = _MessagesBody.model_validate(body)
        cut = cut_by(reply.stop_reason, _CUTS)
        if cut == "schema":
            return Completion("", [], [], _tokens(reply.usage), cut)
        calls, replay = list[ToolUse](), list[Json]()
        for block, given in zip(reply.content, body["content"], strict=True):
            if block.type == "tool_use":
                calls.append(call := ToolUse(ids.claim(block.id), block.name or "", block.input))
                given = given | {"id": call.id, "name": call.replayable_name, "input": call.replayable}
            # The API refuses the blank text blocks that it sometimes sends.
            if block.type != "text" or block.text.strip():
                replay.append(given)
        text = "".join(block.text for block in reply.content if block.type == "text")
        message = {"role": "assistant", "content": replay}
        return Completion(text, calls, [message] if replay else [], _tokens(reply.usage), cut)

    def without_thinking(self, replay: list[Json]) -> list[Json]:
        kept = ([block for block in item["content"] if not block["type"].endswith("thinking")] for item in replay)
        return [{"role": "assistant", "content": content} for content in kept if content]

    def results(self, results: Sequence[tuple[ToolUse, ToolResult]], media: bool) -> list[Json]:
        return (
            [{"role": "user", "content": [_result(call, result, media) for call, result in results]}] if results else []
        )


def _cached(message: Json) -> Json:
    content = message["content"]
    *earlier, last = [_block(content)] if isinstance(content, str) else content
    return message | {"content": [*earlier, last | _CACHED]}


def _result(call: ToolUse, result: ToolResult, media: bool) -> Json:
    # An error result may hold text only.
    parts = parts_of(result, IMAGES | {PDF} if media and not result.is_error else ())
    content = [_block(part) for part in parts]
    return {"type": "tool_result", "tool_use_id": call.id, "content": content, "is_error": result.is_error}


def _block(part: str | Media) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    source = {"type": "base64", "media_type": part.mime, "data": part.base64}
    return {"type": "document" if part.mime == PDF else "image", "source": source}


def _tokens(usage: _MessagesUsage | None) -> Tokens | None:
    if usage is None:
        return None
    read, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
    total = usage.input_tokens + read + written
    return Tokens(total, usage.output_tokens, read, written, usage.billed) if total or usage.output_tokens else None
