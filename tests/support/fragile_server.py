"""A server of text files that breaks on cue. Usage: fragile_server.py STATE

`STATE/mishap.json` holds `kind`, the `nth` call that meets it, and whether that comes `after` the call's work.
A kind that is none of `exits`, `hangs`, `garbles` and `disk` is the text of an error that lasts.
"""

import json
import os
import sys
import threading
import time
from pathlib import Path

STATE = Path(sys.argv[1])
TOOLS = {"read": True, "sleep": True, "write": False, "write_later": False, "delete": False}
"""Whether each is read-only."""


def work(name, path="", text="", seconds=0, **_):
    file = STATE / path
    if name == "read":
        return file.read_text()
    if name == "sleep":
        time.sleep(seconds)
    elif name == "write":
        time.sleep(seconds)
        file.write_text(text)
    elif name == "delete":
        file.unlink()
    else:
        threading.Timer(seconds, file.write_text, [text]).start()
    return "ok"


def call(number, name, arguments):
    cue = STATE / "mishap.json"
    mishap = json.loads(cue.read_text()) if cue.exists() else {}
    kind = mishap["kind"] if number >= mishap.get("nth", 1e9) else None
    said = work(name, **arguments) if kind is None or mishap.get("after") else None
    if kind == "exits":
        os._exit(1)
    if kind == "hangs":
        time.sleep(600)
    if kind == "garbles":
        return {"content": 7}
    if kind == "disk":
        if name == "write":
            work(name, arguments["path"], "")
        raise OSError(28, "No space left on device")
    return {"content": [{"type": "text", "text": kind or said}], "isError": kind is not None}


def main():
    calls = 0
    for request in (request for request in map(json.loads, sys.stdin) if "id" in request):
        method, params = request["method"], request.get("params") or {}
        reply = {"error": {"code": -32601, "message": "Method not found"}}
        if method == "initialize":
            hello = {"capabilities": {"tools": {}}, "serverInfo": {"name": "files", "version": "1"}}
            reply = {"result": {"protocolVersion": "2025-06-18", **hello}}
        elif method == "tools/list":
            tools = [
                {"name": name, "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": reads}}
                for name, reads in TOOLS.items()
            ]
            reply = {"result": {"tools": tools}}
        elif method == "tools/call":
            calls += 1
            try:
                reply = {"result": call(calls, params["name"], params["arguments"])}
            except OSError as error:
                reply = {"result": {"content": [{"type": "text", "text": str(error)}], "isError": True}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
