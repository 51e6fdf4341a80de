"""Keeps the catalog in step with servers whose tools change during a trial."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import anyio

from toolproof.environment.caller import TOOLS_CHANGED, Json
from toolproof.gateway.catalog import ExposedTool
from toolproof.gateway.recorder import Recorder
from toolproof.gateway.state import GatewayState

if TYPE_CHECKING:
    from toolproof.environment.connection import Connection

Arrange = Callable[[], list[ExposedTool]]
"""Gives the servers' present tools, as the trial's condition shows them."""
_GRACE_SECONDS = 0.02
"""A server may announce a change just after its reply, or on another stream."""


def take_change(state: GatewayState, recorder: Recorder, arrange: Arrange, server: str, method: str, _: Json) -> None:
    """Replaces the catalog if a notification says that a server's tools have changed. A fault's removals stand."""
    if method != TOOLS_CHANGED:
        return
    before = [each.real for each in state.catalog.exposed_tools if each.real.server == server]
    offers = [each for each in arrange() if each.real.server == server and not state.withdrawn.by_real_id(each.real.id)]
    state.catalog = state.catalog.with_listing(server, offers)
    old, new = {tool.name: tool for tool in before}, {each.real.name: each.real for each in offers}
    changed = [name for name in new if name in old and new[name] != old[name]]
    kinds = {"added": sorted(new.keys() - old), "removed": sorted(old.keys() - new), "changed": changed}
    if said := "; ".join(f"{kind} {', '.join(names)}" for kind, names in kinds.items() if names):
        recorder.note("tools_changed", said, server)


async def settle(state: GatewayState, *, ask: bool) -> None:
    """Returns once the catalog shows what the calls so far have changed.

    Over HTTP, word of a change can be overtaken by the call's reply, so it waits a moment. Over stdio, word that
    follows the reply counts from the next turn. With `ask`, or while a solution's tool has yet to appear, it has the
    tools listed again, so that nothing hangs on when that word arrives.
    """
    connections = [
        connection
        for name, connection in state.environment.connections.items()
        if connection.capabilities.get("tools", {}).get("listChanged") and state.upstream.has_been_called(name)
    ]
    if not ask and any(each.server.url for each in connections):
        await anyio.sleep(_GRACE_SECONDS)
    for connection in connections:
        if ask or _lacks_a_needed_tool(state, connection):
            connection.updates.notified(TOOLS_CHANGED, {})
        await connection.updates.settle()


def _lacks_a_needed_tool(state: GatewayState, connection: "Connection") -> bool:
    file, prefix = state.environment.spec.file, f"{connection.name}."
    called = {step.call or "" for route in (file.scenario.routes if file else ()) for step in route}
    needed = {tool for tool in called if tool.startswith(prefix)}
    return not needed <= {tool.id for tool in connection.info_so_far.tools}
