"""A shelf of books in a JSON file, served over stdio."""

import json
import sys
from pathlib import Path

SHELF = Path(sys.argv[1])
SCHEMA = {"type": "object", "properties": {"id": {"type": "integer"}}, "required": ["id"]}
INFO = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "shelf", "version": "1"}}


def answer(method, params):
    if method != "tools/call":
        return INFO if method == "initialize" else {"tools": [{"name": "lend", "inputSchema": SCHEMA}]}
    shelf = json.loads(SHELF.read_text())
    shelf["books"][params["arguments"]["id"]]["copies"] -= 1
    SHELF.write_text(json.dumps(shelf))
    return {"content": [{"type": "text", "text": "Lent."}]}


for request in map(json.loads, sys.stdin):
    if "id" in request:
        result = answer(request["method"], request.get("params"))
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
