"""The endpoints of one trial: their addresses, their token, and who is let in."""

import hmac
import json
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import ExitStack, asynccontextmanager
from functools import cache
from pathlib import Path
from secrets import token_hex
from typing import Any, Self
from urllib.parse import quote, unquote

import anyio

from toolproof.environment.caller import TOOLS_CHANGED
from toolproof.errors import ungrouped
from toolproof.gateway.gateway import Gateway
from toolproof.proxy import bridge
from toolproof.proxy.endpoint import Endpoint
from toolproof.proxy.fixed_address import FixedAddress
from toolproof.proxy.http_server import HOST, HttpRequest, HttpResponse, listening

Action = Callable[[bytes], HttpResponse]
"""Answers a POST that is no MCP message."""


@cache
def _shared_half() -> str:
    """Ends every token of this process. Striking out this one secret spoils them all, however many trials there are."""
    return token_hex(16)


class ProxyServer:
    """One port, with a path for each server."""

    def __init__(self, endpoints: Mapping[str, Endpoint], actions: Mapping[str, Action]) -> None:
        self.token = token_hex(16) + _shared_half()
        self.visited = False
        """Whether a client has reached an endpoint with the token."""
        self._endpoints, self._actions = endpoints, actions
        self._port = 0

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        gateway: Gateway,
        actions: Mapping[str, Action] | None = None,
        tool_meta: Mapping[str, Any] | None = None,
        address: FixedAddress | None = None,
    ) -> AsyncIterator[Self]:
        """On leaving, the port is closed and the token is worthless. `actions` are further paths behind the token.

        `tool_meta` is added to each listed tool's `_meta`, under the server's own.
        """
        gateway.secrets.add(_shared_half())
        endpoints: dict[str, Endpoint] = {}
        with ungrouped():
            async with anyio.create_task_group() as tasks:
                with ExitStack() as stack:
                    for name, real in gateway.servers_on_offer.items():
                        endpoints[name] = endpoint = Endpoint(gateway, name, real, tasks, tool_meta or {})
                        stack.enter_context(gateway.listening(real, endpoint.notifications.take))
                        stack.callback(endpoint.close)
                    stack.enter_context(
                        gateway.following_searches(lambda name: endpoints[name].notifications.take(TOOLS_CHANGED, {}))
                    )
                    proxy = cls(endpoints, actions or {})
                    proxy.token = address.token + _shared_half() if address else proxy.token
                    async with (address.serving if address else listening)(proxy._handle) as proxy._port:
                        yield proxy
                        tasks.cancel_scope.cancel()

    def url(self, path: str) -> str:
        """The address of a path."""
        return f"http://{HOST}:{self._port}{path}"

    @property
    def urls(self) -> dict[str, str]:
        """The address of each server."""
        return {name: self.url(f"/mcp/{quote(name, safe='')}") for name in self._endpoints}

    @property
    def headers(self) -> dict[str, str]:
        """What every request must carry."""
        return {"Authorization": f"Bearer {self.token}"}

    def config(self) -> dict[str, Any]:
        """A client config with an HTTP entry for each server."""
        entries = {name: {"type": "http", "url": url, "headers": self.headers} for name, url in self.urls.items()}
        return {"mcpServers": entries}

    def write_configs(self, folder: Path) -> tuple[Path, Path]:
        """`config()` as a file, and a second one whose entries start the stdio bridge."""
        over_http, over_stdio = folder / "mcp.json", folder / "mcp-stdio.json"
        start = ["-I", "-S", bridge.__file__, str(over_http)]
        bridged = {name: {"type": "stdio", "command": sys.executable, "args": [*start, name]} for name in self.urls}
        over_http.write_text(json.dumps(self.config(), indent=2), encoding="utf-8")
        over_stdio.write_text(json.dumps({"mcpServers": bridged}, indent=2), encoding="utf-8")
        return over_http, over_stdio

    async def _handle(self, request: HttpRequest) -> HttpResponse:
        if refusal := self._refusal(request.headers):
            return refusal
        endpoint = self._endpoints.get(unquote(request.path.removeprefix("/mcp/").removesuffix("/")))
        if endpoint is None and request.path not in self._actions:
            return HttpResponse.text(404, f"Not found. The servers are at: {', '.join(self.urls.values())}")
        if endpoint is not None:
            self.visited |= request.method == "POST"
            return await endpoint.transport.respond(request)
        if request.method != "POST":
            return HttpResponse.text(405, "Only POST is served.", headers={"allow": "POST"})
        return self._actions[request.path](await request.read())

    def _refusal(self, headers: Mapping[str, str]) -> HttpResponse | None:
        """Host and Origin keep out web pages, which a browser would let reach a loopback port."""
        hosts = [f"{host}:{self._port}" for host in (HOST, "localhost")]
        if headers.get("host", "").lower() not in hosts:
            return HttpResponse.text(403, f"The Host must be {hosts[0]}.")
        if headers.get("origin") not in (None, *(f"http://{host}" for host in hosts)):
            return HttpResponse.text(403, "Requests from web pages are refused.")
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(token.strip().encode(), self.token.encode()):
            challenge = {"www-authenticate": "Bearer"}
            return HttpResponse.text(401, "Send the Authorization header from this trial's config.", headers=challenge)
        return None
