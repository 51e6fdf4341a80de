"""A stdio MCP server that relays to one HTTP endpoint: `bridge.py CONFIG SERVER`.

It runs as a script on the standard library alone, so that it starts in a moment.
"""

import base64
import json
import sys
import threading
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

LAST_REPLIES_SECONDS = 5
"""How long replies are still awaited after the end of input."""


def routing_headers(message: Any) -> dict[str, str]:
    """Returns the HTTP headers in which the modern protocol repeats parts of a message."""
    try:
        params = message["params"]
        version, method = params["_meta"]["io.modelcontextprotocol/protocolVersion"], message["method"]
    except (KeyError, TypeError):
        return {}
    name = base64.b64encode(str(params.get("name", params.get("uri", ""))).encode(errors="replace")).decode()
    return {"MCP-Protocol-Version": str(version), "Mcp-Method": str(method), "Mcp-Name": f"=?base64?{name}?="}


def post(entry: dict[str, Any], line: bytes, message: Any) -> bytes:
    """Posts a message and returns the reply, which is empty for a notification."""
    url = urlsplit(entry["url"])
    connection = HTTPConnection(url.netloc)
    try:
        connection.request("POST", url.path, line, {**entry["headers"], **routing_headers(message)})
        response = connection.getresponse()
        body = response.read()
        if body and response.getheader("content-type") != "application/json":
            raise HTTPException(body.decode().strip())
        return body
    finally:
        connection.close()


def relay(entry: dict[str, Any], line: bytes, writing: threading.Lock) -> None:
    """Passes one message on, and its reply back."""
    try:
        message = json.loads(line)
    except ValueError:
        message = None
    try:
        reply = post(entry, line, message)
    except (OSError, HTTPException, ValueError) as error:
        if not (isinstance(message, dict) and "id" in message):
            return
        failure = {"code": -32603, "message": f"the trial's endpoint did not answer: {error}"}
        reply = json.dumps({"jsonrpc": "2.0", "id": message["id"], "error": failure}).encode()
    if reply:
        with writing:
            sys.stdout.buffer.write(reply + b"\n")
            sys.stdout.buffer.flush()


def main(config: str, server: str) -> None:
    """Relays stdin to its end, each message in its own thread, so that a missing reply holds up no other."""
    entry = json.loads(Path(config).read_bytes())["mcpServers"][server]
    writing, waiting = threading.Lock(), list[threading.Thread]()
    for line in filter(bytes.strip, sys.stdin.buffer):
        thread = threading.Thread(target=relay, args=(entry, line, writing), daemon=True)
        thread.start()
        waiting = [*filter(threading.Thread.is_alive, waiting), thread]
    for thread in waiting:
        thread.join(LAST_REPLIES_SECONDS / len(waiting))


if __name__ == "__main__":
    main(*sys.argv[1:])
