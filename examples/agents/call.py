"""Works a served trial from a shell, on the standard library alone.

call.py CONFIG list [SERVER]        the tools, with their schemas
call.py CONFIG SERVER TOOL [JSON]   calls one, and exits with 1 if the call failed
call.py CONFIG finish ANSWER        ends the trial
"""

import json
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

TIMEOUT_SECONDS = 60


def post(url: str, headers: dict[str, str], body: str) -> str:
    with build_opener(ProxyHandler({})).open(Request(url, body.encode(), headers), timeout=TIMEOUT_SECONDS) as reply:
        return str(reply.read().decode())


def ask(server: dict[str, Any], method: str, **params: Any) -> Any:
    """A trial's endpoints keep no session, so a request needs no handshake before it."""
    headers = {**server["headers"], "Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    reply = json.loads(post(server["url"], headers, json.dumps(message)))
    if "error" in reply:
        sys.exit(f"error {reply['error']['code']}: {reply['error']['message']}")
    return reply["result"]


def list_tools(name: str, server: dict[str, Any]) -> None:
    client = {"name": "call.py", "version": "1"}
    hello = ask(server, "initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=client)
    print(f"# {name}\n{hello.get('instructions', '')}".strip())
    for tool in ask(server, "tools/list")["tools"]:
        print(f"\n{name} {tool['name']}\n  {tool.get('description', '').strip()}\n  {json.dumps(tool['inputSchema'])}")
    print()


def call_tool(server: dict[str, Any], tool: str, arguments: str = "{}") -> None:
    result = ask(server, "tools/call", name=tool, arguments=json.loads(arguments))
    for block in result["content"]:
        print(block["text"] if block["type"] == "text" else json.dumps(block))
    if not result["content"] and "structuredContent" in result:
        print(json.dumps(result["structuredContent"]))
    if result.get("isError"):
        sys.exit(1)


def main(config: str = "", *words: str) -> None:
    servers = json.loads(Path(config).read_bytes())["mcpServers"] if words else {}
    match words:
        case ["list", *names] if set(names) <= set(servers):
            for name in names or servers:
                list_tools(name, servers[name])
        case [name, tool, *arguments] if name in servers and len(arguments) < 2:
            call_tool(servers[name], tool, *arguments)
        case ["finish", answer]:
            server = next(iter(servers.values()))
            print(post(urljoin(server["url"], "/finish"), server["headers"], answer), end="")
        case _:
            sys.exit(f"{__doc__}\nThe servers are: {', '.join(servers)}" if servers else __doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
