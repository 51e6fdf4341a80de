"""A stdio MCP server that relays to one HTTP endpoint: `bridge.py CONFIG SERVER`.

It runs as a script on the standard library alone, so that it starts in a moment.
"""

import base64
import json
import socket
import sys
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

LAST_REPLIES_SECONDS = 5
"""How long replies are still awaited after the end of input."""
SESSION_ID = "mcp-session-id"


def routing_headers(message: Any) -> dict[str, str]:
    """Returns the HTTP headers in which the modern protocol repeats parts of a message."""
    try:
        params = message["params"]
        version, method = params["_meta"]["io.modelcontextprotocol/protocolVersion"], message["method"]
    except (KeyError, TypeError):
        return {}
    name = base64.b64encode(str(params.get("name", params.get("uri", ""))).encode(errors="replace")).decode()
    return {"MCP-Protocol-Version": str(version), "Mcp-Method": str(method), "Mcp-Name": f"=?base64?{name}?="}


class Bridge:
    """Passes messages to the endpoint, and all that comes back to stdout."""

    def __init__(self, entry: dict[str, Any]) -> None:
        self._url = urlsplit(entry["url"])
        self._headers = {**entry["headers"], "Accept": "application/json, text/event-stream"}
        self._writing = threading.Lock()
        self._modern: dict[str, HTTPConnection] = {}
        """The modern requests in flight, by id. Closing one's connection is what cancels it."""

    def take(self, line: bytes) -> threading.Thread | None:
        """Sends a message on. A request's reply is awaited in the thread returned, so that it holds up no other."""
        message: dict[str, Any] = {}
        with suppress(ValueError):
            message = parsed if isinstance(parsed := json.loads(line), dict) else {}
        method, key, routing = message.get("method"), repr(message.get("id")), routing_headers(message)
        if method == "notifications/cancelled" and self._cancel(message.get("params")):
            return None
        connection = HTTPConnection(self._url.netloc)
        if routing:
            self._modern[key] = connection
        try:
            connection.request("POST", self._url.path, line, {**self._headers, **routing})
        except (OSError, HTTPException, ValueError) as error:
            self._fail(message, error)
            return None
        if method not in (None, "initialize") and "id" in message:
            return _in_thread(self._receive, connection, message)
        self._receive(connection, message)
        if method == "initialize" and SESSION_ID in self._headers:
            stream = HTTPConnection(self._url.netloc)
            stream.request("GET", self._url.path, headers=self._headers)
            _in_thread(self._receive, stream, {})
        return None

    def _cancel(self, params: Any) -> bool:
        connection = self._modern.pop(repr(params.get("requestId")), None) if isinstance(params, dict) else None
        if connection is not None:
            with suppress(OSError, AttributeError):
                connection.sock.shutdown(socket.SHUT_RDWR)
        return connection is not None

    def _receive(self, connection: HTTPConnection, message: dict[str, Any]) -> None:
        key = repr(message.get("id"))
        try:
            with closing(connection):
                response = connection.getresponse()
                if session := response.getheader(SESSION_ID):
                    self._headers = {**self._headers, SESSION_ID: session}
                if response.getheader("content-type") == "text/event-stream":
                    for line in (line for line in response if line.startswith(b"data: ")):
                        self._write(line.removeprefix(b"data: ").strip())
                elif response.getheader("content-type") == "application/json":
                    self._write(response.read())
                elif body := response.read():
                    raise HTTPException(body.decode().strip())
        except (OSError, HTTPException, ValueError) as error:
            if key in self._modern or not routing_headers(message):
                self._fail(message, error)
        self._modern.pop(key, None)

    def _fail(self, message: dict[str, Any], error: Exception) -> None:
        if "id" in message and "method" in message:
            failure = {"code": -32603, "message": f"the trial's endpoint did not answer: {error}"}
            self._write(json.dumps({"jsonrpc": "2.0", "id": message["id"], "error": failure}).encode())

    def _write(self, message: bytes) -> None:
        with self._writing:
            sys.stdout.buffer.write(message + b"\n")
            sys.stdout.buffer.flush()


def _in_thread(work: Any, *arguments: Any) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def main(config: str, server: str) -> None:
    """Relays stdin to its end."""
    bridge = Bridge(json.loads(Path(config).read_bytes())["mcpServers"][server])
    waiting: list[threading.Thread] = []
    for line in filter(bytes.strip, sys.stdin.buffer):
        waiting = [thread for thread in (*waiting, bridge.take(line)) if thread and thread.is_alive()]
    for thread in waiting:
        thread.join(LAST_REPLIES_SECONDS / len(waiting))


if __name__ == "__main__":
    main(*sys.argv[1:])
