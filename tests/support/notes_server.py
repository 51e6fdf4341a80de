"""Notes in a folder, as an MCP server without an SDK. Usage: notes_server.py FOLDER [URL of a schema to refer to]"""

import json
import sys
from pathlib import Path

FOLDER = Path(sys.argv[1])
NOTES = FOLDER / "notes.txt"
TEXT = {"type": "string"}
WRAPPED = {"type": "object", "properties": {"result": TEXT}, "required": ["result"]}


def tool(name, description, read_only, **properties):
    schema = {"title": f"{name}Arguments", "type": "object", "properties": properties, "required": list(properties)}
    listed = {"name": name, "description": description, "inputSchema": schema, "outputSchema": WRAPPED}
    return listed | {"annotations": {"readOnlyHint": read_only, "title": name}}


TOOLS = [
    tool("list_notes", "All the notes, as add_notes left them.", True),
    tool("add_notes", "Append notes.", False, notes={"type": "array", "items": TEXT}),
    tool("append", "Append one note.", False, title={"type": "string", "description": "The note."}),
    tool("write_rows", "Replace the notes.", False, rows={"type": "array", "items": {"type": "array"}}),
    tool("save", "Save a file in the folder.", False, path={"$ref": sys.argv[2]} if sys.argv[2:] else TEXT),
]


def run_tool(name, args):
    old = NOTES.read_text().split() if NOTES.exists() else []
    if name == "list_notes":
        return json.dumps(old)
    if name == "save":
        path = FOLDER / Path(args["path"]).relative_to(FOLDER)
        path.write_text("saved")
        return f"Saved {path}"
    if name == "write_rows":
        new = [cell for row in args["rows"] for cell in row]
    else:
        new = old + (args["notes"] if name == "add_notes" else [args["title"]])
    NOTES.write_text(" ".join(new))
    return "Done"


def answer(method, params):
    if method == "initialize":
        hello = {"capabilities": {"tools": {}}, "serverInfo": {"name": "notes", "version": "1"}}
        return {"result": {"protocolVersion": "2025-06-18", "instructions": f"Files go in {FOLDER}.", **hello}}
    if method == "tools/list":
        return {"result": {"tools": TOOLS}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": "Method not found"}}
    try:
        text = run_tool(params["name"], params["arguments"])
    except (KeyError, TypeError, ValueError) as error:
        return {"result": {"content": [{"type": "text", "text": f"Error: {error}"}], "isError": True}}
    return {"result": {"content": [{"type": "text", "text": text}], "structuredContent": {"result": text}}}


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request:
            reply = answer(request["method"], request.get("params"))
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
