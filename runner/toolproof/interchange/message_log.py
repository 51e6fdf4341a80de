"""Reads a list of messages: OpenAI's chat messages or Responses items, Anthropic's, or OpenTelemetry's."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import Any

from toolproof.interchange.transcript import Transcript, text_of
from toolproof_verifiers.values import as_text, listed

Message = dict[str, Any]
_CALLS = ("tool_use", "mcp_tool_use", "tool_call", "function_call", "mcp_call", "function")
_RESULTS = ("tool_result", "mcp_tool_result", "tool_call_response", "function_call_output")
_TEXTS = ("text", "input_text", "output_text")


def is_message(item: Any) -> bool:
    """Whether an item is a message, or one of the other items that stand among messages."""
    return isinstance(item, dict) and ("role" in item or item.get("type") in (*_CALLS, *_RESULTS, "reasoning"))


def messages_in(record: dict[str, Any]) -> list[Message]:
    """Returns the messages of a logged request, followed by those of its response.

    A record of another shape gives its list of messages, under whatever key, or none.
    """
    found: list[Any] = []
    for key in ("request", "body", "messages", "input", "response", "output", "choices", "message"):
        part = record.get(key)
        if key == "input" and isinstance(part, str):
            found.append({"role": "user", "content": part})
        for item in listed(part):
            found += [item] if is_message(item) else messages_in(item) if isinstance(item, dict) else []
    lists = (part for part in record.values() if isinstance(part, list) and part)
    return found or next((part for part in lists if all(map(is_message, part))), [])


def transcript_of(messages: Sequence[Message]) -> Transcript:
    """Returns the conversation. A call's reply is the next one with its id, since some logs use an id twice."""
    parts = [(message.get("role"), list(_parts(message))) for message in messages]
    replies: dict[Any, deque[Message]] = defaultdict(deque)
    for part in (part for _, each in parts for part in each if part.get("type") in _RESULTS):
        replies[as_text(part.get("tool_use_id") or part.get("call_id") or part.get("id"))].append(part)
    told = Transcript(())
    for role, each in parts:
        text = "\n".join(str(p.get("text", p.get("content", ""))) for p in each if p.get("type") in _TEXTS).strip()
        calls = [part for part in each if part.get("type") in _CALLS]
        if role in ("user", "human") and text:
            told.user(text)
        elif calls or (role in ("assistant", "model") and text):
            told.turn(text)
        for call in calls:
            waiting = replies[as_text(call.get("call_id") or call.get("id"))]
            _add_call(told, call, waiting.popleft() if waiting else call)
    return told


def _parts(message: Message) -> Iterator[Message]:
    """Yields a message's texts, calls and results, each with a `type`."""
    if "role" not in message:
        yield message
    elif message["role"] in ("tool", "function") and "parts" not in message:
        yield {"type": "tool_result", "id": message.get("tool_call_id"), "content": message.get("content")}
    else:
        for part in listed(message.get("parts") or message.get("content") or []):
            yield part if isinstance(part, dict) else {"type": "text", "text": part}
        for call in (*listed(message.get("tool_calls") or []), *listed(message.get("function_call") or [])):
            if isinstance(call, dict) and isinstance(function := call.get("function", call), dict):
                yield {**function, "type": "function", "id": call.get("id")}


def _add_call(told: Transcript, call: Message, reply: Message) -> None:
    server = call.get("server_name") or call.get("server_label")
    name = f"{server}__{call.get('name')}" if server else str(call.get("name"))
    said = next((reply[key] for key in ("content", "output", "response", "result") if key in reply), None)
    arguments: Any = next((call[key] for key in ("arguments", "input", "args") if call.get(key) is not None), {})
    told.call(name, arguments, reply_text(said), failed=bool(reply.get("is_error") or reply.get("error")))


def reply_text(reply: Any) -> str | None:
    """Returns the text of a logged result, which may be text, content blocks, a whole MCP result or plain data."""
    blocks = reply.get("content") if isinstance(reply, dict) else reply
    if isinstance(blocks, list) and blocks and all(isinstance(each, dict) and "text" in each for each in blocks):
        return text_of(blocks)
    return None if reply is None else as_text(reply)
