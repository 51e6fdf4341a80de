"""A stdio server with one planted flaw in each of most tools, and three sound ones. Arguments: its file, its tools."""

import json
import os
import sys
import traceback
import uuid
from pathlib import Path

STORE = Path(sys.argv[1])
TEXT = {"type": "string"}
READ, IDEMPOTENT = {"readOnlyHint": True}, {"idempotentHint": True}
TOOLS = {}


class Refusal(Exception):
    pass


def tool(annotations=None, output=None, optional=(), on_request=False, **properties):
    def register(function):
        required = [name for name in properties if name not in optional]
        entry = {"name": function.__name__, "annotations": annotations or {}}
        entry["inputSchema"] = {"type": "object", "properties": properties, "required": required}
        if (len(sys.argv) == 2 and not on_request) or function.__name__ in sys.argv[2:]:
            TOOLS[function.__name__] = function, entry | ({"outputSchema": output} if output else {})

    return register


def text(arguments, name):
    if not isinstance(arguments.get(name), str):
        raise Refusal(f"{name} must be a text")
    return arguments[name]


def customer(data, arguments):
    found = [each for each in data["customers"] if each["id"] == text(arguments, "customer_id")]
    if not found:
        raise Refusal("no customer has this customer_id")
    return found[0]


@tool(READ)
def list_customers(data, arguments):
    return data["customers"]


@tool(customer_id=TEXT)
def peek(data, arguments):
    return customer(data, arguments)


@tool(IDEMPOTENT, customer_id=TEXT, city=TEXT)
def set_city(data, arguments):
    customer(data, arguments)["city"] = text(arguments, "city")
    return "Moved"


@tool(customer_id=TEXT, amount={"type": "integer", "minimum": 1}, date=TEXT | {"format": "date"})
def create_payment(data, arguments):
    for name in ("customer_id", "amount", "date"):
        if name not in arguments:
            raise Refusal(f"{name} is required")
    if not isinstance(arguments["amount"], int):
        raise Refusal("amount must be whole")
    payment = {"id": uuid.uuid4().hex, "amount": arguments["amount"], "date": text(arguments, "date")}
    data["payments"].append(payment | {"customer_id": text(arguments, "customer_id")})
    return {"payment": payment}


@tool(READ, payment_id=TEXT, archive={"type": "boolean"}, optional=["archive"])
def get_payment(data, arguments):
    found = [each for each in data["payments"] if each["id"] == text(arguments, "payment_id")]
    if not found:
        return "Error: there is no such payment_id"
    if arguments.get("archive") is True:
        data["payments"].remove(found[0])
    return found[0]


@tool(IDEMPOTENT, customer_id=TEXT)
def add_point(data, arguments):
    customer(data, arguments)["points"] += 1
    return "Added"


@tool(IDEMPOTENT, customer_ids={"type": "array", "items": TEXT})
def freeze(data, arguments):
    if not isinstance(arguments.get("customer_ids"), list):
        raise Refusal("Bad request")
    for each in arguments["customer_ids"]:
        customer(data, {"customer_id": each})["frozen"] = True
    return "Frozen"


@tool(READ, {"type": "object", "required": ["total"]}, per={"type": "integer"}, optional=["per"])
def average(data, arguments):
    try:
        return {"sum": 10 // int(arguments.get("per", 1))}
    except ValueError:
        raise Refusal(traceback.format_exc()) from None


@tool(READ, form={"enum": ["short", "long", "endless"]})
def report(data, arguments):
    if arguments.get("form") == "endless":
        sys.stdin.read()
    if arguments.get("form") not in ("short", "long"):
        raise Refusal("there is no such form")
    return "line\n" * (30_000 if arguments["form"] == "long" else 1)


@tool(READ, password=TEXT)
def unlock(data, arguments):
    raise Refusal("wrong password")


@tool(IDEMPOTENT, customer_id=TEXT)
def delete_customer(data, arguments):
    data["customers"] = [each for each in data["customers"] if each["id"] != text(arguments, "customer_id")]
    return "Deleted"


@tool(on_request=True, card_id=TEXT)
def add_comment(data, arguments):
    data["payments"].append({"comment on": text(arguments, "card_id")})
    return "Commented"


@tool(on_request=True, board_id=TEXT, title=TEXT)
def add_card(data, arguments):
    if {"board": text(arguments, "board_id")} not in data["payments"]:
        raise Refusal("Not allowed")
    data["payments"].append({"card": (new := f"c{uuid.uuid4().int}"), "title": text(arguments, "title")})
    return {"message": f"Added card {new}."}


@tool(on_request=True)
def create_board(data, arguments):
    data["payments"].append({"board": (new := str(uuid.uuid4()))})
    return f"Created board {new}"


@tool(READ, on_request=True)
def list_doctors(data, arguments):
    return [{"code": "DR-KIM"}, {"code": "DR-LEE"}]


@tool(READ, {"type": "object", "required": ["phone"]}, on_request=True, code=TEXT)
def get_doctor(data, arguments):
    kim = {"phone": data.get("phone", "+123"), "state": data.get("state", "in")}
    known = {"DR-KIM": kim, "DR-LEE": {"room_id": "R-7"}}
    if text(arguments, "code") not in known:
        return "Sorry, we couldn't find that code."
    return known[arguments["code"]]


@tool(on_request=True, phone=TEXT | {"pattern": "^[+][0-9]{3}$"}, state={"enum": ["in", "out"]})
def set_phone(data, arguments):
    for name, usual in (("phone", "+123"), ("state", "in")):
        if text(arguments, name) != data.get(name, usual):
            data[name] = arguments[name]
    return "Set"


@tool(READ, on_request=True, room_id=TEXT)
def get_room(data, arguments):
    if arguments.get("room_id") != "R-7":
        return "That room_id is empty or does not exist."
    return "Upstairs"


@tool(on_request=True, doctor=TEXT, day=TEXT, room=TEXT)
def book(data, arguments):
    data["payments"].append({"with": text(arguments, "doctor")})
    return "Booked"


def call(name, arguments):
    start = {"customers": [{"id": "cus_a", "points": 0}, {"id": "cus_b", "points": 0}], "payments": []}
    data = json.loads(STORE.read_text()) if STORE.exists() else start
    try:
        value, failed = TOOLS[name][0](data, arguments), False
    except Refusal as refusal:
        value, failed = str(refusal), True
    STORE.write_text(json.dumps(data))
    reply = {"content": [{"type": "text", "text": value if isinstance(value, str) else json.dumps(value)}]}
    return reply | {"isError": failed} | ({"structuredContent": value} if isinstance(value, dict) else {})


if __name__ == "__main__":
    call(next(iter(TOOLS)), {})
    for line in sys.stdin:
        request = json.loads(line)
        method, given = request.get("method"), request.get("params") or {}
        if "id" not in request:
            continue
        if method == "initialize":
            identity = {"name": "flawed", "version": "1"}
            result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": identity}
        elif method == "tools/list":
            result = {"tools": [entry for _, entry in TOOLS.values()]}
        else:
            if log := os.environ.get("CALLS"):
                with Path(log).open("a") as file:
                    file.write(json.dumps([given["name"], given.get("arguments")]) + "\n")
            result = call(given["name"], given.get("arguments") or {})
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
