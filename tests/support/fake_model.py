"""A scripted model on loopback that speaks Chat Completions, Responses and Anthropic's Messages.

    with fake_model([Say(calls=[("bank__find_account", {"owner": "Ada"})]), "She has 100. COMPLETE"]) as model:
        run_one(make_suite(folder, config={"agents": {"m": model.agent()}}), "m")
        model.requests[0].body

The turn is chosen by how many of our replies a request's history holds, so any number of trials can play one script at
once; the last turn repeats. A turn is a `Say`, plain text, a `Raw`, or a function from the `Request` to one of those.
`first` is played before all that, one to a request. A history that the real API would refuse gets a 400.
"""

import json
import re
import socket
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

PATHS = {"/v1/chat/completions": "chat", "/v1/responses": "responses", "/v1/messages": "messages"}
APIS = list(PATHS.values())


@dataclass(frozen=True)
class Say:
    """A reply. A call is (name, arguments) or (name, arguments, id); arguments given as text are sent as they are."""

    text: str = ""
    calls: Any = ()
    tokens: tuple | None = (100, 10, 0)
    """Input (cached included), output, cached."""
    thinking: str | None = None
    cut: bool = False
    delay: float = 0


@dataclass(frozen=True)
class Raw:
    """Any HTTP reply. A body that isn't bytes is sent as JSON. Status 0 drops the connection."""

    status: int
    body: Any = b""
    headers: dict = field(default_factory=dict)


def error(status, message="no", headers=None, **facts):
    return Raw(status, {"type": "error", "error": {"message": message, **facts}}, headers or {})


@dataclass(frozen=True)
class Request:
    api: str
    headers: dict
    body: dict
    time: float

    @property
    def history(self):
        return self.body["input" if self.api == "responses" else "messages"]

    @property
    def turn(self):
        """Counted from 0."""
        ours = [
            item.get("role") == "assistant" or item.get("type") in ("function_call", "reasoning")
            for item in self.history
        ]
        return sum(now and not before for before, now in zip([False, *ours], ours, strict=False))

    @property
    def system(self):
        if self.api == "chat":
            return "".join(item["content"] for item in self.history if item["role"] == "system")
        return self.body.get("instructions") or "".join(block["text"] for block in self.body.get("system", []))

    @property
    def schemas(self):
        """Each tool's schema by its name."""
        tools = [tool.get("function", tool) for tool in self.body.get("tools", [])]
        return {tool["name"]: tool.get("parameters", tool.get("input_schema")) for tool in tools}

    @property
    def calls(self):
        """(id, name, arguments) of each call in the history."""
        if self.api == "chat":
            calls = [call for item in self.history for call in item.get("tool_calls", [])]
            return [(call["id"], call["function"]["name"], call["function"]["arguments"]) for call in calls]
        if self.api == "responses":
            return [(item["call_id"], item["name"], item["arguments"]) for item in self._typed("function_call")]
        return [(block["id"], block["name"], json.dumps(block["input"])) for block in self._typed("tool_use")]

    @property
    def results(self):
        """(id, text) of each result in the history."""
        if self.api == "chat":
            found = [(item["tool_call_id"], item["content"]) for item in self.history if item["role"] == "tool"]
        elif self.api == "responses":
            found = [(item["call_id"], item["output"]) for item in self._typed("function_call_output")]
        else:
            found = [(block["tool_use_id"], block["content"]) for block in self._typed("tool_result")]
        return [(key, c if isinstance(c, str) else "\n".join(part.get("text", "") for part in c)) for key, c in found]

    def _typed(self, kind):
        blocks = [block for item in self.history if isinstance(item.get("content"), list) for block in item["content"]]
        return [item for item in [*self.history, *blocks] if item.get("type") == kind]

    def complaint(self):
        """What the real API would hold against it."""
        ids = [call[0] for call in self.calls]
        if not all(ids) or len(set(ids)) < len(ids) or ids != [result[0] for result in self.results]:
            return "each call needs an id of its own and one result"
        if not all(re.fullmatch(r"[\w-]{1,64}", name) for name in [*self.schemas, *(call[1] for call in self.calls)]):
            return "a name does not match the pattern"
        if len(self.schemas) < len(self.body.get("tools", [])) or self.body.get("tools") == []:
            return "tools must be unique, and at least one"
        if self.api == "messages" and not all(block["text"].strip() for block in self._typed("text")):
            return "text content blocks must be non-empty"
        with suppress(ValueError, TypeError):
            if all(isinstance(json.loads(call[2]), dict) for call in self.calls):
                return None
        return "invalid tool call arguments"


def _text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _chat(say, calls):
    message = {"role": "assistant", "content": say.text or None, "refusal": None}
    if say.thinking:
        message["reasoning_content"] = say.thinking
    if calls:
        message["tool_calls"] = [
            {"id": key, "type": "function", "function": {"name": name, "arguments": _text(arguments)}}
            for name, arguments, key in calls
        ]
    reason = "length" if say.cut else "tool_calls" if calls else "stop"
    body = {"object": "chat.completion", "choices": [{"index": 0, "message": message, "finish_reason": reason}]}
    if say.tokens:
        read, written, cached = say.tokens
        body["usage"] = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        body["usage"]["prompt_tokens_details"] = {"cached_tokens": cached}
    return body


def _responses(say, calls):
    output = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": say.thinking}] * bool(
        say.thinking
    )
    if say.text:
        content = [{"type": "output_text", "text": say.text, "annotations": []}]
        output.append(
            {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": content}
        )
    for name, arguments, key in calls:
        call = {"type": "function_call", "id": f"fc_{key}", "call_id": key, "status": "completed"}
        output.append(call | {"name": name, "arguments": _text(arguments)})
    body = {"object": "response", "status": "incomplete" if say.cut else "completed", "output": output, "error": None}
    body["incomplete_details"] = {"reason": "max_output_tokens"} if say.cut else None
    if say.tokens:
        read, written, cached = say.tokens
        body["usage"] = {"input_tokens": read, "output_tokens": written, "total_tokens": read + written}
        body["usage"] |= {
            "input_tokens_details": {"cached_tokens": cached},
            "output_tokens_details": {"reasoning_tokens": 0},
        }
    return body


def _messages(say, calls):
    content = [{"type": "thinking", "thinking": say.thinking, "signature": "c2lnbmVk"}] * bool(say.thinking)
    content += [{"type": "text", "text": say.text}] * bool(say.text)
    content += [{"type": "tool_use", "id": key, "name": name, "input": arguments} for name, arguments, key in calls]
    reason = "max_tokens" if say.cut else "tool_use" if calls else "end_turn"
    body = {"type": "message", "role": "assistant", "content": content, "stop_reason": reason}
    if say.tokens:
        read, written, cached = say.tokens
        body["usage"] = {"input_tokens": read - cached, "output_tokens": written, "cache_read_input_tokens": cached}
    return body


class FakeModel(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, turns, first):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.turns, self.first, self.requests = list(turns), list(first), []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        """For ANTHROPIC_BASE_URL and OLLAMA_HOST."""
        self.url = f"{self.origin}/v1"
        """For OPENAI_BASE_URL."""
        self.lock, self.closing = threading.Lock(), threading.Event()

    def agent(self, api="chat", name="fake", **keys):
        """An entry for a suite's `agents:`."""
        if api == "messages":
            return {"model": f"anthropic:{name}", "base_url": self.origin, "api_key": "dummy-key", **keys}
        return {"model": f"openai:{name}", "base_url": self.url, "api_key": "dummy-key", "api": api, **keys}

    def answer(self, request):
        with self.lock:
            self.requests.append(request)
            turn = self.first.pop(0) if self.first else self.turns[min(request.turn, len(self.turns) - 1)]
        if complaint := request.complaint():
            return error(400, complaint, type="invalid_request_error")
        turn = turn(request) if callable(turn) else turn
        if isinstance(turn, Raw):
            return turn
        say = Say(turn) if isinstance(turn, str) else turn
        self.closing.wait(say.delay)
        calls = [(*call, f"call_{request.turn}_{place}")[:3] for place, call in enumerate(say.calls)]
        body = {"chat": _chat, "responses": _responses, "messages": _messages}[request.api](say, calls)
        return Raw(200, {"id": "reply_1", "created": 0, "model": request.body["model"], **body})


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        api = PATHS.get(self.path.partition("?")[0])
        reply = self.server.answer(Request(api, headers, body, time.monotonic())) if api else Raw(404, b"no such page")
        if not reply.status:
            self.close_connection = True
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        data = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def fake_model(turns, first=()):
    with FakeModel(turns, first) as model:
        threading.Thread(target=model.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield model
        finally:
            model.closing.set()
            model.shutdown()
