"""Answers what a server asks of its client: by the suite's `elicit:` and `roots:`, or else through the agent."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import anyio
from mcp.shared.exceptions import MCPError
from mcp_types import INVALID_REQUEST, URL_ELICITATION_REQUIRED

from toolproof.environment.caller import TASKS, Caller, Json
from toolproof.environment.server_health import ServerHealth
from toolproof.records.trace import ToolResult
from toolproof.suite.server import Server
from toolproof.text import quoted

_NO_BROWSER = "Nobody can open one in a trial, so sign in beforehand"
_LACKING = "toolproof does not support that"
_FIXES = {
    "elicitation": "Set elicit: on the server to accept, decline, or the fields to answer with",
    "roots": 'Set roots: on the server, such as roots: ["${state}"]',
    "sampling": "Only an agent whose own MCP client supports sampling can use this tool",
}
_FEATURE = r"\b(elicitation|roots|sampling)\b"
_COMPLAINT = re.compile(rf"\bclient\b[^.\n]{{0,80}}?{_FEATURE}|{_FEATURE}[^.\n]{{0,80}}?\bclient\b")
"""An error such as "Client does not support form elicitation"."""


@dataclass
class Answers:
    """The suite's settings come first, so that every agent meets the same user."""

    server: Server
    health: ServerHealth
    roots_given: anyio.Event = field(default_factory=anyio.Event)
    _lacks_roots: bool = False
    """Whether it has asked for roots in vain. Servers ask once, as they start, and fail calls later."""

    @property
    def capabilities(self) -> Json:
        """What the suite's settings let us declare. A server may behave otherwise once it sees one."""
        elicitation: Json = {"elicitation": {"form": {}}} if self.server.elicit is not None else {}
        return elicitation | ({"roots": {}} if self.server.roots is not None else {})

    def capabilities_with(self, caller: Caller) -> Json:
        """Returns what a modern request declares: the caller's own capabilities, the suite's, and tasks."""
        theirs = {key: value for key, value in caller.capabilities.items() if key != "tasks"}
        return theirs | self.capabilities | {"extensions": {**theirs.get("extensions", {}), TASKS: {}}}

    async def to_all(self, requests: Mapping[str, Json], callers: Sequence[Caller]) -> Json:
        """Returns the results of requests, under the same keys. Raises `MCPError` for one that must be refused.

        `callers` are those whose request may have caused them, the likeliest first.
        """
        ours = {"elicitation/create": self.server.elicit, "roots/list": self.server.roots}
        theirs = {
            key: request
            for key, request in requests.items()
            if ours.get(request["method"]) is None and callers and callers[0].can_answer(request["method"])
        }
        results = {key: self._own(request, callers) for key, request in requests.items() if key not in theirs}
        for request in theirs.values():
            self.health.note("relayed_request", f"asked the agent's client for {request['method']}")
        return results | (await callers[0].answer(theirs) if theirs else {})

    def explain(self, failure: ToolResult, declared: Json, caller: Caller) -> None:
        """Marks a failed call as unmet if the server went without something that we did not declare or give.

        Servers often look at the declared capabilities and fail without asking.
        """
        required = failure.data.get("requiredCapabilities") if isinstance(failure.data, dict) else None
        named = [*required] if isinstance(required, dict) else []
        named += [found[1] or found[2] for found in _COMPLAINT.finditer(failure.text[:2000].lower())]
        named += ["roots"] if self._lacks_roots else []
        if failure.code == URL_ELICITATION_REQUIRED and "url" not in caller.capabilities.get("elicitation", {}):
            self._unmet("asked the user for input (elicitation) on a web page", _NO_BROWSER, [caller])
        lacking = next((feature for feature in named if declared.get(feature) is None), None)
        if caller.unmet is None and lacking is not None:
            self._unmet(f"needs a client that supports {lacking}", _FIXES.get(lacking, _LACKING), [caller])

    def _unmet(self, what: str, fix: str, callers: Sequence[Caller]) -> None:
        """Notes that the server wanted something that it could not get."""
        self.health.note("refused_request", what)
        for caller in callers:
            caller.unmet = f"{what}. {fix}"

    def _own(self, request: Json, callers: Sequence[Caller]) -> Json:
        if request["method"] == "elicitation/create":
            return self._elicit(request.get("params") or {}, callers)
        if request["method"] == "roots/list" and self.server.roots is not None:
            self.roots_given.set()
            return {"roots": [{"uri": uri} for uri in self.server.roots]}
        feature = request["method"].partition("/")[0]
        self._lacks_roots |= feature == "roots" and not callers
        self._unmet(f"asked for {feature}, which was refused", _FIXES.get(feature, _LACKING), callers)
        raise MCPError(INVALID_REQUEST, f"This client does not support {feature}")

    def _elicit(self, params: Json, callers: Sequence[Caller]) -> Json:
        elicit, asked = self.server.elicit, f"asked the user for input (elicitation): {quoted(params.get('message'))}"
        schema = params.get("requestedSchema") or {}
        content = fill_form(schema, elicit if isinstance(elicit, dict) else {})
        missing = [name for name in schema.get("required") or [] if name not in content]
        if elicit == "decline":
            self.health.note("elicitation", f"{asked}, which was declined")
        elif elicit is None:
            self._unmet(f"{asked}, which was declined", _FIXES["elicitation"], callers)
        elif params.get("mode") == "url":
            self._unmet(f"{asked}, on a web page", _NO_BROWSER, callers)
        elif missing:
            self._unmet(f"{asked}, which was declined", f"Give {', '.join(missing)} under elicit:", callers)
        else:
            self.health.note("elicitation", f"{asked}, which was accepted")
            return {"action": "accept", "content": content}
        return {"action": "decline"}


def fill_form(schema: Json, given: Mapping[str, object]) -> Json:
    """Returns a form's fields: as given, else a tick for a box that is required or stands alone, else the default."""
    fields = {name: each for name, each in (schema.get("properties") or {}).items() if isinstance(each, dict)}
    content: Json = {name: each["default"] for name, each in fields.items() if each.get("default") is not None}
    needed = fields if len(fields) == 1 else schema.get("required") or []
    content |= {name: True for name, each in fields.items() if each.get("type") == "boolean" and name in needed}
    return content | {name: _as(fields[name], value) for name, value in given.items() if name in fields}


def _as(schema: Json, value: object) -> object:
    """Returns a number as text for a text field, since YAML reads a code such as 1234 as a number."""
    return str(value) if schema.get("type") == "string" and type(value) in (int, float) else value
