"""A small bank on a JSON file, as a handshake-era MCP server. It needs no SDK, so it starts in milliseconds.

Usage: bank_server.py FILE [QUIRK]...   Each quirk is one way in which real servers misbehave; see `misbehave`.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

FILE, QUIRKS = Path(sys.argv[1]), set(sys.argv[2:])
CALLS = []


def tool(name, description, properties, required, read_only):
    schema = {"type": "object", "properties": properties, "required": required}
    hints = {} if "unmarked" in QUIRKS else {"readOnlyHint": read_only}
    return {"name": name, "description": description, "inputSchema": schema, "annotations": hints}


TEXT, NUMBER = {"type": "string"}, {"type": "number"}
TRANSFER = {"source": TEXT, "target": TEXT, "amount": NUMBER, "memo": TEXT}
TOOLS = [
    tool("find_account", "Find an account by its owner.", {"owner": TEXT}, ["owner"], True),
    tool("get_balance", "The balance of an account.", {"id": TEXT}, ["id"], True),
    tool("transfer", "Move money between accounts.", TRANSFER, ["source", "target", "amount"], False),
    tool("freeze", "Freeze some accounts.", {"ids": {"type": "array", "items": TEXT}}, ["ids"], False),
    tool("whoami", "This process and its environment.", {}, [], True),
    tool("wait", "Sleep, then leave a mark.", {"seconds": NUMBER}, ["seconds"], False),
]


def run_tool(name, args):
    if name == "whoami":
        return {"pid": os.getpid(), "env": dict(os.environ), "cwd": str(Path.cwd()), "calls": len(CALLS)}
    if name == "wait":
        time.sleep(args["seconds"])
    bank = json.loads(FILE.read_text())
    accounts = bank["accounts"]
    if name == "find_account":
        return {"id": {account["owner"]: key for key, account in accounts.items()}[args["owner"]]}
    if name == "get_balance":
        return {"balance": accounts[args["id"]]["balance"]}
    if name == "transfer":
        accounts[args["source"]]["balance"] -= args["amount"]
        accounts[args["target"]]["balance"] += args["amount"]
        result = {"balance": accounts[args["source"]]["balance"]}
    elif name == "freeze":
        for key in args["ids"]:
            accounts[key]["frozen"] = True
        result = {"frozen": len(args["ids"])}
    else:
        bank["waited"] = result = True
    FILE.write_text(json.dumps(bank))
    return result


def call(params):
    CALLS.append(params)
    try:
        return {"content": [{"type": "text", "text": json.dumps(run_tool(params["name"], params["arguments"]))}]}
    except (KeyError, TypeError) as error:
        text = f"Error: no such thing: {error}"
        return {"content": [{"type": "text", "text": text}], "isError": "dresses-errors" not in QUIRKS}


def listing(params):
    page = int(params.get("cursor") or 0)
    if "endless-pages" in QUIRKS:
        return {"tools": [tool(f"t{page}", "", {}, [], True)], "nextCursor": str(page + 1)}
    if "stuck-cursor" in QUIRKS:
        return {"tools": TOOLS, "nextCursor": ""}
    if "paged" in QUIRKS:
        return {"tools": TOOLS[page : page + 1]} | ({"nextCursor": str(page + 1)} if page + 1 < len(TOOLS) else {})
    broken = [{"name": "empty", "inputSchema": {}}, {"name": "odd", "inputSchema": {"type": 7}}, {"title": "nameless"}]
    return {"tools": TOOLS + (broken if "broken-schema" in QUIRKS else [])}


def misbehave(request):
    """What happens on a tool call. True if the call is to get no proper reply."""
    if "junk" in QUIRKS:
        print("DEBUG handling a call\n{not json", flush=True)
    if "stderr-flood" in QUIRKS:
        sys.stderr.write("noise " * 2_000_000 + "the last words\n")
    if "exits" in QUIRKS:
        sys.exit("out of cheese")
    if "hangs" in QUIRKS:
        time.sleep(600)
    if "invalid-json" in QUIRKS:
        print(f'{{"jsonrpc": "2.0", "id": {request["id"]}, "result": {{', flush=True)
    if "wrong-id" in QUIRKS:
        print(json.dumps({"jsonrpc": "2.0", "id": 99999, "result": {"content": []}}), flush=True)
    if "bad-result" in QUIRKS:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": {"content": 7}}), flush=True)
    while "endless-line" in QUIRKS:
        sys.stdout.write("x" * 1_000_000)
    return bool(QUIRKS & {"invalid-json", "wrong-id", "bad-result"})


def answer(request):
    method, params = request["method"], request.get("params") or {}
    if method == "initialize":
        info = {"name": "bank", "version": "1.0"}
        hello = {"capabilities": {"tools": {}}, "serverInfo": info, "instructions": "Amounts are in euros."}
        return {"result": {"protocolVersion": "2025-06-18", **hello}}
    if method == "tools/list":
        return {"result": listing(params)}
    if method == "tools/call":
        return None if misbehave(request) else {"result": call(params)}
    if "dies-on-probe" in QUIRKS:
        sys.exit("unknown method")
    return {"error": {"code": -32601, "message": "Method not found"}}


def main():
    if "cannot-start" in QUIRKS:
        sys.exit(f"no licence for {os.environ.get('BANK_TOKEN')}")
    if "ignores-sigterm" in QUIRKS:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if "grandchildren" in QUIRKS:
        for detached in (False, True):
            subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)", FILE], start_new_session=detached)
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request and (reply := answer(request)):
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
        if request["method"] == "tools/list" and "stops-reading" in QUIRKS:
            time.sleep(600)
    if "ignores-sigterm" in QUIRKS:
        time.sleep(600)


if __name__ == "__main__":
    main()
