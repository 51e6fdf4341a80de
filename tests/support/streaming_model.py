"""A scripted model for real agent CLIs: Chat Completions, Responses, Messages and Gemini.

As a program, `streaming_model.py SUITE AGENT...` serves it at ${MODEL_URL}, runs each agent once, and prints the
results and the requests as JSON. Run it in a network namespace, since those CLIs may call out.
The model `refused` gets status 401, `down` gets 503 once it has made its call, and any other pays the rent.
"""

import json
import os
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support.bank import PAY, run
from toolproof.errors import Breakdown

ANSWER = "She has 60 left.\nCOMPLETE"
SENT, CACHED, WRITTEN, THOUGHT = 100, 30, 20, 5
REQUESTS = []


def tools_in(request):
    """The namespace and the name of each tool on offer."""
    found = []
    later = [tool for item in request.get("input", []) for tool in item.get("tools", [])]
    for tool in [*request.get("tools", []), *later]:
        if "functionDeclarations" in tool:
            found += [(None, inner["name"]) for inner in tool["functionDeclarations"]]
        elif tool.get("type") == "namespace":
            found += [(tool["name"], inner["name"]) for inner in tool["tools"]]
        else:
            found.append((None, tool.get("function", tool).get("name", tool.get("type"))))
    return found


def next_call(request):
    """The real bank's transfer, unless it has been called. Codex gives its own models the tools inside a script."""
    if re.search(r'"role": "tool"|call_output"|"tool_result"|"functionResponse"', json.dumps(request)):
        return None
    if ("functions", "exec") in tools_in(request):
        code = f"text(await tools.mcp__bank__transfer({json.dumps(PAY['args'])}))"
        return {"type": "custom_tool_call", "name": "exec", "input": code}
    namespace, name = next(tool for tool in tools_in(request) if "transfer" in tool[1] and "staging" not in str(tool))
    return {"name": name, "arguments": json.dumps(PAY["args"]), **({"namespace": namespace} if namespace else {})}


def chat(request):
    call = next_call(request)
    calls = [{"index": 0, "id": "call_1", "type": "function", "function": call}]
    delta = {"role": "assistant", **({"tool_calls": calls} if call else {"content": ANSWER})}
    usage = {
        "prompt_tokens": SENT,
        "completion_tokens": WRITTEN,
        "total_tokens": SENT + WRITTEN,
        "prompt_tokens_details": {"cached_tokens": CACHED},
        "completion_tokens_details": {"reasoning_tokens": THOUGHT},
    }
    chunk = {"id": "chat_1", "object": "chat.completion.chunk", "created": 1, "model": request["model"]}
    last = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if call else "stop"}
    return [chunk | {"choices": [{"index": 0, "delta": delta}]}, chunk | {"choices": [last], "usage": usage}]


def responses(request):
    call = next_call(request)
    text = {"type": "output_text", "text": ANSWER, "annotations": []}
    said = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [text]}
    item = {"type": "function_call", "id": "fc_1", "call_id": "call_1", **call} if call else said
    usage = {
        "input_tokens": SENT,
        "output_tokens": WRITTEN,
        "total_tokens": SENT + WRITTEN,
        "input_tokens_details": {"cached_tokens": CACHED, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": THOUGHT},
    }
    whole = {"id": "resp_1", "object": "response", "created_at": 1, "model": request["model"], "status": "completed"}
    return [
        {"type": "response.created", "response": {"id": "resp_1"}},
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": whole | {"output": [item], "usage": usage}},
    ]


def messages(request):
    call = next_call(request)
    block = (
        {"type": "tool_use", "id": "toolu_1", "name": call["name"], "input": {}}
        if call
        else {"type": "text", "text": ""}
    )
    delta = (
        {"type": "input_json_delta", "partial_json": call["arguments"]}
        if call
        else {"type": "text_delta", "text": ANSWER}
    )
    usage = {"input_tokens": SENT - CACHED, "cache_read_input_tokens": CACHED, "output_tokens": WRITTEN}
    start = {"id": f"msg_{len(REQUESTS)}", "type": "message", "role": "assistant", "model": request["model"]}
    return [
        {"type": "message_start", "message": start | {"content": [], "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ]


def gemini(request):
    call = next_call(request)
    part = {"functionCall": {"name": call["name"], "args": PAY["args"]}} if call else {"text": ANSWER}
    usage = {"promptTokenCount": SENT, "cachedContentTokenCount": CACHED, "totalTokenCount": SENT + WRITTEN}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    return [{"candidates": [candidate], "usageMetadata": usage}]


FORMATS = {"/responses": responses, "/completions": chat, "/messages": messages, "GenerateContent": gemini}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if in_path := re.search(r"/models/([^:]+):stream", self.path):
            request |= {"model": in_path[1], "stream": True}
        key = self.headers["authorization"] or f"Bearer {self.headers['x-api-key'] or self.headers['x-goog-api-key']}"
        REQUESTS.append({"key": key, "tools": tools_in(request), "body": request})
        if request["model"] == "refused":
            self.reply(401, "application/json", json.dumps({"error": {"message": "Incorrect API key provided"}}))
            return
        if request["model"] == "down" and not next_call(request):
            self.reply(503, "application/json", json.dumps({"error": {"message": "The server is overloaded"}}))
            return
        events = next(write for end, write in FORMATS.items() if self.path.partition("?")[0].endswith(end))(request)
        if request.get("stream"):
            lines = (
                (f"event: {each['type']}\n" if "type" in each else "") + f"data: {json.dumps(each)}" for each in events
            )
            self.reply(200, "text/event-stream", "\n\n".join([*lines, ""]))
        else:
            self.reply(200, "application/json", json.dumps(events[-1]["response"]))

    def reply(self, status, kind, text):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def main(suite, *agents):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin = f"http://127.0.0.1:{server.server_port}"
    os.environ |= {"MODEL_ORIGIN": origin, "MODEL_URL": f"{origin}/v1"}
    results = {}
    for agent in agents:
        try:
            results[agent] = run(Path(suite), agent).results[0].model_dump(mode="json")
        except Breakdown as error:
            results[agent] = {"outcome": "stopped", "error": {"source": error.source, "message": str(error)}}
    print(json.dumps({"results": results, "requests": REQUESTS}))


if __name__ == "__main__":
    main(*sys.argv[1:])
