"""An external agent that posts a list of requests, and answers with the replies. Usage: CONFIG REQUESTS"""

import json
import socket
import sys
from urllib.parse import urlsplit


def post(server, method, params, patience):
    """Plain sockets, since importing an HTTP client takes longer than the whole trial."""
    url, body = urlsplit(server["url"]), json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
    headers = {**server["headers"], "Host": url.netloc, "Content-Type": "application/json", "Connection": "close"}
    headers |= {"Accept": "application/json, text/event-stream", "Content-Length": len(body)}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with socket.create_connection((url.hostname, url.port), timeout=patience) as connection:
        connection.sendall(f"POST {url.path} HTTP/1.1\r\n{head}\r\n{body}".encode())
        try:
            return json.loads(connection.makefile("rb").read().partition(b"\r\n\r\n")[2])
        except TimeoutError:
            return None


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:  # noqa: PTH123
        servers = json.load(file)["mcpServers"]
    print(json.dumps([post(servers[name], *request) for name, *request in json.loads(sys.argv[2])]))
