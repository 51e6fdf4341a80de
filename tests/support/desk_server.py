"""A help desk on a JSON file, which counts its calls and keeps a tab open for each ticket that is read.

Usage: desk_server.py FILE
"""

import json
import time
import uuid

import bank_server
from bank_server import FILE, NUMBER, TEXT, tool

bank_server.TOOLS[:] = [
    tool("list_tickets", "Every ticket.", {}, [], True),
    tool("get_ticket", "One ticket.", {"id": NUMBER}, ["id"], True),
    tool("set_status", "Set a ticket's status.", {"id": NUMBER, "status": TEXT}, ["id", "status"], False),
    tool("close_ticket", "Close a ticket.", {"id": NUMBER}, ["id"], False),
    tool("add_comment", "Comment on a ticket.", {"id": NUMBER, "text": TEXT}, ["id", "text"], False),
    tool("create_ticket", "Open a ticket.", {"title": TEXT, "owner": TEXT}, ["title", "owner"], False),
    tool("add_steps", "Add steps to a ticket.", {"id": NUMBER, "steps": {"type": "array"}}, ["id", "steps"], False),
    tool("delete_ticket", "Delete a ticket.", {"id": NUMBER}, ["id"], False),
    tool("send_survey", "Ask a ticket's owner how it went.", {"id": NUMBER}, ["id"], False),
    tool("close_browser", "Close every tab.", {}, [], False),
]


def run_tool(name, args):
    desk = json.loads(FILE.read_text())
    tickets = desk["tickets"]
    ticket = {each["id"]: each for each in tickets}[args["id"]] if "id" in args else None
    desk["calls"] += 1
    if name == "get_ticket":
        desk["tabs"].append(ticket["id"])
    elif name in ("set_status", "close_ticket"):
        ticket |= {"status": args.get("status", "closed"), "updated": time.time()}
    elif name == "add_comment":
        ticket["comments"].append({"ref": str(uuid.uuid4()), "text": args["text"], "length": len(args["text"])})
    elif name == "create_ticket":
        tickets.append(ticket := {"id": tickets[-1]["id"] + 1, **args, "status": "open", "comments": []})
    elif name == "delete_ticket":
        tickets.remove(ticket)
    elif name == "close_browser":
        desk["tabs"] = []
    FILE.write_text(json.dumps(desk))
    return tickets if name == "list_tickets" else ticket


bank_server.run_tool = run_tool
bank_server.main()
