"""OpenAI's Chat Completions, which Ollama and most other servers speak too."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from toolproof.agents import wordings
from toolproof.agents.model.content import IMAGES, Media, marked, parts_of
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
    **dict.fromkeys(("stop", "stop_sequence", "eos", "eos_token", "end", "end_turn", "complete", "completed")),
    **dict.fromkeys(("tool_calls", "tool_call", "tool_use", "function_call")),
    **dict.fromkeys(("length", "max_tokens"), "max_tokens"),
    **dict.fromkeys(("model_length", "model_context_window_exceeded"), "context"),
    **dict.fromkeys(("content_filter", "refusal", "sensitive", "safety", "recitation", "prohibited_content"), "filter"),
}
_FAILURES = ("error", "network_error", "insufficient_system_resource", "abort")
"""Finish reasons which say that the provider broke off."""
_REASONING = ("reasoning", "reasoning_content", "reasoning_details", "extra_content")
"""Where servers put the thinking that they want back. Some refuse any other key that they sent themselves."""


class _Function(ResponseModel):
    name: str | None = None
    arguments: Any = None


class _ChatToolCall(ResponseModel):
    id: str | None = None
    function: _Function


class _ChatPart(ResponseModel):
    text: str = ""


class _ChatMessage(ResponseModel):
    content: str | list[_ChatPart] | None = None
    refusal: str | None = None
    tool_calls: list[_ChatToolCall] | None = None


class _Choice(ResponseModel):
    message: _ChatMessage | None = None
    finish_reason: str | None = None
    native_finish_reason: str | None = None
    error: Any = None


class _ChatDetails(ResponseModel):
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None


class _ChatUsage(UsageModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: _ChatDetails | None = None


class _ChatBody(ResponseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _ChatUsage | None = None


class Chat:
    """Writes requests and reads replies in the Chat Completions format.

    A tool message holds text only, so images follow in a user message.
    """

    path = "/chat/completions"

    def tool(self, name: str, description: str, schema: Json) -> Json:
        return {"type": "function", "function": {"name": name, "description": description, "parameters": schema}}

    def request(self, system: str, history: list[Json]) -> Json:
        return {"messages": [{"role": "system", "content": system}, *history] if system else history}

    def read(self, body: Any, ids: CallIds) -> Completion:
        reply = _ChatBody.model_validate(body)
        choice, reason = reply.choices[0], reply.choices[0].finish_reason or ""
        if wordings.MALFORMED_CALL.search(f"{reason} {choice.native_finish_reason}"):
            return Completion.malformed("the call could not be parsed", tokens=_tokens(reply.usage))
        if choice.error or reason.lower() in _FAILURES:
            raise FailedReply(choice.error or f"the reply ended with the finish reason '{reason}'")
        cut = cut_by(reason.partition(":")[0], _CUTS)  # Gemini adds a cause, as in "content_filter: OTHER".
        message = choice.message or _ChatMessage()
        content, asked = message.content, message.tool_calls or []
        text = "".join(part.text for part in content) if isinstance(content, list) else content or message.refusal or ""
        if not (text or asked or reason):
            raise FailedReply("the reply has no text, no calls and no finish reason")
        calls = [ToolUse(ids.claim(call.id), call.function.name or "", call.function.arguments) for call in asked]
        replayed = [_replayed(call) | _reasoning(given) for call, given in zip(calls, asked, strict=True)]
        replay = {"role": "assistant", "content": text or None, "tool_calls": replayed} | _reasoning(message)
        return Completion(text, calls, [replay], _tokens(reply.usage), "filter" if message.refusal else cut)

    def without_thinking(self, replay: list[Json]) -> list[Json]:
        return [
            _less_reasoning(item) | {"tool_calls": list(map(_less_reasoning, item["tool_calls"]))} for item in replay
        ]

    def results(self, results: Sequence[tuple[ToolUse, ToolResult]], media: bool) -> list[Json]:
        messages, images = list[Json](), list[Json]()
        for call, result in results:
            parts = marked(parts_of(result, IMAGES if media else ()), result)
            text = "\n".join(part if isinstance(part, str) else "[image: in the next user message]" for part in parts)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": text})
            for image in (part for part in parts if isinstance(part, Media)):
                images.append({"type": "text", "text": f"Image returned by {call.name} ({call.id}):"})
                images.append({"type": "image_url", "image_url": {"url": image.url}})
        return [*messages, {"role": "user", "content": images}] if images else messages


def _replayed(call: ToolUse) -> Json:
    function = {"name": call.replayable_name, "arguments": call.replayable_text}
    return {"id": call.id, "type": "function", "function": function}


def _reasoning(given: ResponseModel) -> Json:
    return {key: value for key, value in (given.model_extra or {}).items() if key in _REASONING and value is not None}


def _less_reasoning(item: Json) -> Json:
    return {key: value for key, value in item.items() if key not in _REASONING}


def _tokens(usage: _ChatUsage | None) -> Tokens | None:
    if usage is None or not (usage.prompt_tokens or usage.completion_tokens):
        return None
    read, details = usage.prompt_tokens or 0, usage.prompt_tokens_details or _ChatDetails()
    # Some providers count thinking in the total alone.
    written = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - read)
    return Tokens(read, written, details.cached_tokens or 0, details.cache_write_tokens or 0, usage.billed)
