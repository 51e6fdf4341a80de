"""A handshake-era server whose tools ask the client for something, and report what it said."""

import json
import sys

ASKS = {
    "summarise": ("sampling/createMessage", {"messages": [], "maxTokens": 5}),
    "confirm": ("elicitation/create", {"message": "Sure?", "requestedSchema": {"type": "object", "properties": {}}}),
}


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


for line in sys.stdin:
    request = json.loads(line)
    if request["method"] == "initialize":
        announced = request["params"]["capabilities"]
        hello = {"capabilities": {"tools": {}}, "serverInfo": {"name": "asker", "version": "1"}}
        send(id=request["id"], result={"protocolVersion": "2025-06-18", **hello})
    elif request["method"] == "tools/list":
        send(id=request["id"], result={"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in ASKS]})
    elif request["method"] == "tools/call":
        method, params = ASKS[request["params"]["name"]]
        send(id="ask", method=method, params=params)
        text = json.dumps({"announced": announced, "reply": json.loads(sys.stdin.readline())})
        send(id=request["id"], result={"content": [{"type": "text", "text": text}]})
    elif "id" in request:
        send(id=request["id"], error={"code": -32601, "message": "Method not found"})
