"""A stdio server that asks, reports, changes its tools and makes tasks: `office_server.py legacy|modern FILE`."""

import itertools
import json
import sys
import threading
import time
from pathlib import Path
from queue import Queue

MODERN, NOTES = sys.argv[1:2] == ["modern"], Path(sys.argv[-1])
META = "io.modelcontextprotocol/"
FORM = {"type": "object", "properties": {"ok": {"type": "boolean"}, "code": {"type": "string"}}, "required": ["ok"]}
QUESTIONS = {
    "confirm": {"method": "elicitation/create", "params": {"message": "Sure?", "requestedSchema": FORM}},
    "where": {"method": "roots/list", "params": {}},
    "think": {"method": "sampling/createMessage", "params": {"messages": [], "maxTokens": 5}},
}
NAMES = [*QUESTIONS, "note", "picky", "unlock", "slow", "hang", "report", "cancelled", "touch", "echo", "half"]
CAPABILITIES = {"tools": {"listChanged": True}, "resources": {"subscribe": True}, "logging": {}}
CAPABILITIES |= {"extensions": {f"{META}tasks": {}}} if MODERN else {"tasks": {"requests": {"tools": {"call": {}}}}}
client, replies, streams, cancelled, ids, writing = {}, {}, {}, [], itertools.count(), threading.Lock()


def send(**message):
    with writing:
        print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def text(value, **more):
    return {"content": [{"type": "text", "text": value if isinstance(value, str) else json.dumps(value)}], **more}


def announce(method, wanted, **params):
    for key, notifications in streams.items() if MODERN else [(None, {wanted: True})]:
        if notifications.get(wanted):
            send(method=method, params=params | ({"_meta": {f"{META}subscriptionId": key}} if MODERN else {}))


def ask(name, params):
    if MODERN and "inputResponses" not in params:
        return {"resultType": "input_required", "inputRequests": {"q": QUESTIONS[name]}, "requestState": "asked"}
    if MODERN:
        answer = params["inputResponses"]["q"]
    else:
        replies[key := f"s{next(ids)}"] = Queue()
        send(id=key, **QUESTIONS[name])
        answer = replies[key].get()
    if answer.get("action") == "accept":
        NOTES.write_text("done")
    return text(answer)


def call(params):
    name, meta = params["name"], params.get("_meta", {})
    if name in QUESTIONS:
        return ask(name, params)
    if name in ("note", "unlocked"):
        NOTES.write_text("done")
    elif name == "picky" and "elicitation" not in meta.get(f"{META}clientCapabilities", client):
        return text("Client does not support form elicitation.", isError=True)
    elif name == "unlock":
        NAMES[NAMES.index("unlock")] = "unlocked"
        announce("notifications/tools/list_changed", "toolsListChanged")
    elif name == "slow":
        send(method="notifications/message", params={"level": "debug", "data": "detail"})
        send(method="notifications/message", params={"level": "error", "data": "smoke"})
        for step in range(params["arguments"]["steps"]):
            send(method="notifications/progress", params={"progressToken": meta["progressToken"], "progress": step})
            time.sleep(0.1)
    elif name == "hang":
        time.sleep(60)
    elif name == "report":
        return {"resultType": "task", **task("working")} if MODERN else {"task": params["task"] | task("working")}
    elif name == "touch":
        announce("notifications/resources/updated", "resourceSubscriptions", uri="office://memo")
    elif name == "echo":
        return text(params["arguments"], _meta={"example.com/seen": meta.get("example.com/trace")})
    return text({"cancelled": len(cancelled), "half": "cut \ud83d"}.get(name, "ok"))


def task(status):
    return {"taskId": "t1", "status": status, "createdAt": "2026-01-01T00:00:00Z", "ttl": None}


def listed(name):
    execution = {"execution": {"taskSupport": "required"}} if name == "report" and not MODERN else {}
    return {"name": name, "inputSchema": {"type": "object"}, "_meta": {"example.com/size": 1}, **execution}


def introduce(params):
    client.update(params["capabilities"])
    return {"protocolVersion": "2025-11-25", "capabilities": CAPABILITIES, "serverInfo": {"name": "o", "version": "1"}}


METHODS = {
    "tools/list": lambda _: {"tools": [listed(name) for name in NAMES]},
    "tools/call": call,
    "tasks/get": lambda _: task("completed") | {"result": text("the report")},
}
if MODERN:
    METHODS["server/discover"] = lambda _: {"supportedVersions": ["2026-07-28"], "capabilities": CAPABILITIES}
else:
    METHODS |= {"initialize": introduce, "tasks/result": lambda _: text("the report")}
    METHODS |= dict.fromkeys(["logging/setLevel", "resources/subscribe", "resources/unsubscribe"], lambda _: {})


def answer(key, method, params):
    if method == "subscriptions/listen":
        streams[key] = params["notifications"]
        acknowledged = {"notifications": streams[key], "_meta": {f"{META}subscriptionId": key}}
        send(method="notifications/subscriptions/acknowledged", params=acknowledged)
    elif method in METHODS:
        modern = {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"} if MODERN else {}
        send(id=key, result=modern | METHODS[method](params))
    else:
        send(id=key, error={"code": -32601, "message": "Method not found"})


if __name__ == "__main__":
    for message in map(json.loads, sys.stdin):
        if "method" not in message:
            replies[message["id"]].put(message.get("result") or message["error"])
        elif "id" in message:
            arguments = message["id"], message["method"], message.get("params") or {}
            threading.Thread(target=answer, args=arguments, daemon=True).start()
        elif message["method"] == "notifications/cancelled":
            cancelled.append(message)
