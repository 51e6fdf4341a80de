"""Tool search: the agent starts with one tool, and the others are loaded as its searches find them."""

import json
from collections.abc import Callable, Iterable

from toolproof.gateway.catalog import Catalog, ExposedTool
from toolproof.gateway.exchange import ToolCallExchange
from toolproof.gateway.ranking import ranked
from toolproof.gateway.state import GatewayState
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Call, Tool, ToolResult
from toolproof.suite.server import Server
from toolproof.text import shorten

SERVER = "tool_search"
SEARCH = f"{SERVER}.search"
USUAL_RESULTS, MOST_RESULTS = 5, 20
_LONGEST_QUERY = 1000


class ToolSearch:
    """A `LocalServer` that keeps the `deferred` tools of one trial out of sight until a search finds them."""

    def __init__(self, deferred: Iterable[ExposedTool]) -> None:
        servers = sorted({tool.shown.server for tool in deferred})
        self.name, self.server = SERVER, Server(command=SERVER)
        self.info = ServerInfo(name=SERVER, tools=[_search_tool(servers)])
        self.listeners: list[Callable[[str], None]] = []
        """Each is told the shown name of a server whose tools have just been loaded."""
        self._servers, self._loaded = set(servers), set[str]()
        self._view: tuple[Catalog, Catalog] | None = None

    def loaded_part(self, catalog: Catalog) -> Catalog:
        """Returns the tools that can be called now. It is the same object until they change."""
        if self._view is None or self._view[0] is not catalog:
            self._view = catalog, Catalog(tool for tool in catalog.exposed_tools if not self._is_deferred(tool))
        return self._view[1]

    def load(self, catalog: Catalog, query: str, limit: int) -> list[ExposedTool]:
        """Returns the best matches, which can be called from now on."""
        found = ranked(query, [tool for tool in catalog.exposed_tools if tool.shown.server in self._servers])[:limit]
        if new := [tool for tool in found if self._is_deferred(tool)]:
            self._loaded.update(tool.exposed_as for tool in new)
            self._view = None
            for server in dict.fromkeys(tool.shown.server for tool in new):
                for listener in self.listeners:
                    listener(server)
        return found

    def exchange(self, state: GatewayState, exposed: ExposedTool, call: Call) -> ToolCallExchange:
        """Returns the exchange for one search."""
        return _Search(state, exposed, call, self)

    def _is_deferred(self, tool: ExposedTool) -> bool:
        return tool.shown.server in self._servers and tool.exposed_as not in self._loaded


class _Search(ToolCallExchange):
    """One search. No fault meets it, since a real client searches by itself."""

    def __init__(self, state: GatewayState, exposed: ExposedTool, call: Call, search: ToolSearch) -> None:
        super().__init__(state, exposed, call.index, call.name, call.arguments)
        self._search, self._found = search, list[ExposedTool]()

    async def answer(self) -> ToolResult:
        query, limit = self.arguments.get("query"), self.arguments.get("limit")
        self.forwarded = self.arguments
        if not isinstance(query, str) or not query.strip():
            self.real, self.status = ToolResult.of("`query` must be some text.", is_error=True), "rejected"
            return self.real
        limit = min(max(limit, 1), MOST_RESULTS) if isinstance(limit, int) else USUAL_RESULTS
        self._found = self._search.load(self._state.catalog, query[:_LONGEST_QUERY], limit)
        listed = [
            {"name": each.exposed_as, "description": shorten(each.shown.description, 200)} for each in self._found
        ]
        said = "These tools can now be called." if listed else "No tool matches. Try other words."
        self.real, self.status = ToolResult.of(json.dumps({"message": said, "tools": listed}, ensure_ascii=False)), "ok"
        return self.real

    def completed(self, call: Call) -> Call:
        return super().completed(call).model_copy(update={"loaded": [tool.real.id for tool in self._found]})


def _search_tool(servers: list[str]) -> Tool:
    query = {"type": "string", "description": "A few words on what the tool should do, or its exact name."}
    limit = {"type": "integer", "minimum": 1, "maximum": MOST_RESULTS, "default": USUAL_RESULTS}
    return Tool(
        server=SERVER,
        name="search",
        description=(
            "Finds tools and loads them, so that you can call them. No other tool can be called until a search has"
            f" returned it. The tools belong to these servers: {', '.join(servers)}."
        ),
        input_schema={
            "type": "object",
            "properties": {"query": query, "limit": limit | {"description": "How many tools to load."}},
            "required": ["query"],
        },
        annotations={"readOnlyHint": True},
        read_only=True,
    )
