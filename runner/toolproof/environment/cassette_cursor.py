"""One connection's place in a cassette."""

import re
from collections.abc import Mapping
from typing import Any

from toolproof.environment.caller import Json
from toolproof.environment.cassette import SERVER, TOOL, Cassette, Line
from toolproof.environment.variables import Variables
from toolproof.records.credentials import without_credentials
from toolproof.records.tool_names import named_as_move
from toolproof.records.trace import Tool
from toolproof.suite.variables import map_text
from toolproof_verifiers.state.volatile import templatize


class CassetteCursor:
    """One connection's use of a cassette: this trial's paths, and where its session has moved to."""

    def __init__(self, cassette: Cassette, variables: Variables) -> None:
        self.cassette = cassette
        self._values = {f"${{{name}}}": variables(name) or "" for name in ("state", "trial")}
        self.moves: list[Json] = []
        """The calls that led to where the session is now."""
        self._has_moved, self._route = False, ""

    def keep(self, kind: str, request: Any, reply: Json, *, is_failure: bool = False) -> None:
        """Stores a reply in a form that suits any trial."""
        request, reply = self._portable(request), self._portable(reply if kind == TOOL else without_credentials(reply))
        after, route = self._place(kind)
        self.cassette.keep(Line(kind=kind, request=request, after=after, reply=reply, failed=is_failure), route)

    def find(self, kind: str, request: Any = None) -> list[Json]:
        """Returns the stored reply, with this trial's paths. There are several if only other routes were recorded."""
        pattern = re.compile("|".join(map(re.escape, self._values)))
        return [
            dict(map_text(line.reply, lambda text: pattern.sub(lambda found: self._values[found[0]], text)))
            for line in self.cassette.find(kind, self._portable(request), *self._place(kind))
        ]

    def before_call(self, tool: Tool, arguments: Mapping[str, Any]) -> None:
        """Forgets the earlier moves if this one goes to an address, since they no longer decide the page."""
        self._has_moved |= _moves(tool)
        if _moves(tool) and any("://" in value for value in arguments.values() if isinstance(value, str)):
            self.moves = []

    def after_call(self, tool: Tool, request: Json) -> None:
        """Remembers the call. A browser's page depends on its moves, and the ids of elements on every call so far."""
        self._route = self.cassette.route(self._route, self._portable(request))
        if _moves(tool):
            self.moves = [*self.moves, self._portable(request)]

    def restart(self) -> None:
        """Forgets every move, as a new session has."""
        self.moves, self._has_moved, self._route = [], False, ""

    def _place(self, kind: str) -> tuple[list[Any], str]:
        return (self.moves, self._route) if self._has_moved and kind not in (SERVER, TOOL) else ([], "")

    def _portable(self, value: Any) -> Any:
        return templatize(value, {name[2:-1]: text for name, text in self._values.items()})


def _moves(tool: Tool) -> bool:
    return tool.annotations.get("readOnlyHint") is not True and named_as_move(tool.name, possibly=True)
