"""A modern-era stdio server with one of everything: content types, resources, prompts, a call of two rounds."""

import json
import sys

CONTENT = [
    {"type": "text", "text": "caf\u00e9", "annotations": {"priority": 0.5}},
    {"type": "image", "data": "aGk=", "mimeType": "image/png"},
    {"type": "audio", "data": "aGk=", "mimeType": "audio/wav"},
    {"type": "resource_link", "uri": "art://one", "name": "one"},
    {"type": "resource", "resource": {"uri": "art://one", "text": "a picture"}},
]
EVERYTHING = {
    "name": "everything",
    "title": "Everything",
    "description": "One of each.",
    "inputSchema": {"type": "object", "$defs": {"n": {"type": "integer"}}, "properties": {"n": {"$ref": "#/$defs/n"}}},
    "outputSchema": {"type": "object", "properties": {"count": {"type": "integer"}}},
    "annotations": {"readOnlyHint": True},
}
TOOLS = [EVERYTHING, *({"name": name, "inputSchema": {"type": "object"}} for name in ("rounds", "huge", "refuse"))]
CAPABILITIES = {"tools": {}, "resources": {}, "prompts": {}, "completions": {}}


def call(params):
    if params["name"] == "rounds" and "requestState" not in params:
        return {"resultType": "input_required", "requestState": "half way"}
    if params["name"] == "everything":
        return {"content": CONTENT, "structuredContent": {"count": 5}}
    text = {"rounds": params.get("requestState"), "huge": "x" * 3_000_000}[params["name"]]
    return {"content": [{"type": "text", "text": text}]}


def greet(params):
    return {"messages": [{"role": "user", "content": {"type": "text", "text": f"Hi {params['arguments']['who']}"}}]}


METHODS = {
    "server/discover": lambda _: {"supportedVersions": ["2026-07-28"], "capabilities": CAPABILITIES},
    "tools/list": lambda _: {"tools": [] if "no-tools" in sys.argv else TOOLS},
    "tools/call": call,
    "resources/list": lambda _: {"resources": [{"uri": "art://one", "name": "one"}]},
    "resources/templates/list": lambda _: {"resourceTemplates": [{"uriTemplate": "art://{n}", "name": "any"}]},
    "resources/read": lambda params: {"contents": [{**params, "text": {"art://one": "a picture"}[params["uri"]]}]},
    "prompts/list": lambda _: {"prompts": [{"name": "greet"}]},
    "prompts/get": greet,
    "completion/complete": lambda params: {"completion": {"values": [params["argument"]["value"] + "da"]}},
}

if __name__ == "__main__":
    for request in filter(lambda message: "id" in message, map(json.loads, sys.stdin)):
        try:
            result = METHODS[request["method"]](request["params"])
            reply = {"result": {"resultType": "complete", "ttlMs": 0, "cacheScope": "private", **result}}
        except KeyError as error:
            reply = {"error": {"code": -32602, "message": f"no {error}"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
