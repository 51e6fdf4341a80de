"""A help desk as an MCP server on stdio. It needs no package, so the image builds offline."""

import json
import sys
from pathlib import Path

FILE = Path(__file__).with_name("tickets.json")
BY_ID = {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}
READS = {"readOnlyHint": True}
TOOLS = [
    {"name": "list_tickets", "description": "Every ticket.", "inputSchema": {"type": "object"}, "annotations": READS},
    {"name": "close_ticket", "description": "Marks a ticket as done.", "inputSchema": BY_ID},
]


def call(name, arguments):
    tickets = json.loads(FILE.read_text())
    if name == "close_ticket":
        if arguments.get("id") not in tickets:
            return {"content": [{"type": "text", "text": "There is no such ticket."}], "isError": True}
        tickets[arguments["id"]]["status"] = "closed"
        FILE.write_text(json.dumps(tickets))
    return {"content": [{"type": "text", "text": json.dumps(tickets)}]}


def answer(request):
    params = request.get("params", {})
    match request["method"]:
        case "initialize":
            about = {"serverInfo": {"name": "desk", "version": "1"}, "capabilities": {"tools": {}}}
            return {"result": {"protocolVersion": params["protocolVersion"], **about}}
        case "tools/list":
            return {"result": {"tools": TOOLS}}
        case "tools/call":
            return {"result": call(params["name"], params.get("arguments", {}))}
    return {"error": {"code": -32601, "message": "Method not found"}}


if __name__ == "__main__":
    for request in map(json.loads, sys.stdin):
        if "id" in request:
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer(request)}), flush=True)
