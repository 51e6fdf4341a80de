"""One well-formed call to a tool that exists, on its way past the faults to its server and back."""

from typing import Any

import anyio

from toolproof.environment.failures import is_failure
from toolproof.faults import KINDS, Hold
from toolproof.gateway.access import access_of
from toolproof.gateway.catalog import Catalog, ExposedTool
from toolproof.gateway.history import WatchedCall
from toolproof.gateway.state import GatewayState
from toolproof.gateway.upstream import InFlightCall
from toolproof.records.trace import Call, CallStatus, Note, ToolResult
from toolproof.suite.fault import Fault


class ToolCallExchange:
    """Carries out one call and keeps what really happened. Faults work on it through `faults.Exchange`."""

    def __init__(self, state: GatewayState, exposed: ExposedTool, index: int, name: str, sent: dict[str, Any]) -> None:
        self._state, self._exposed, self._index = state, exposed, index
        self.name, self.tool, self.shown = name, exposed.real, exposed.shown
        self.server = state.server_named(exposed.real.server).server
        self.sent, self.arguments = sent, exposed.real_arguments(sent)
        self.retry_after: float | None = None
        self.status: CallStatus = "intercepted"
        self.fault: Fault | None = None
        self.forwarded: dict[str, Any] | None = None
        self.real: ToolResult | None = None
        self._watched: WatchedCall | None = None
        self.in_flight = InFlightCall()
        self.looks_to_wait = 0
        """The agent's reads that must end before a postponed call is made."""
        self._held_back = self.server.mode == "dry-run" and not self.tool.read_only

    async def answer(self) -> ToolResult | None:
        """What the agent gets. The fault is chosen before anything is awaited, so in the order of the calls."""
        holds = (entry[1:] for entry in self._state.holds if entry[0] == self.tool.server and entry[2].covers(self))
        held = next(holds, None)
        due = self._state.schedule.firing_on(self.tool, lambda fault: not held and KINDS[fault.kind].fits(fault, self))
        if held:
            self.fault = held[0]
            told: ToolResult | None = await held[1].answer(self)
        else:
            self.fault = due
            told = await (KINDS[due.kind].apply(due, self) if due else self.forward())
        return self.in_flight.cut_off if self.status == self.in_flight.ending else told

    @property
    def is_read(self) -> bool:
        """Whether it is expected to be a read, before anything was observed."""
        return not self._held_back and access_of(self.tool, self.server, self.arguments).access == "read"

    @property
    def changed(self) -> list[str] | None:
        """What it was seen to change, even if its server then died. None if that is unknown."""
        return self._watched.changed if self._watched else None

    @property
    def failed(self) -> bool:
        """Whether the server has not carried it out."""
        return self.status != "ok"

    @property
    def earlier(self) -> list[ToolResult]:
        """What the same read gave before the latest write."""
        return self._state.reads.before_last_write(self.tool, self.arguments)

    def shown_name(self, parameter: str) -> str:
        """The agent's name for a real parameter."""
        return next(iter(self._exposed.shown_arguments({parameter: None})))

    async def forward(self, arguments: dict[str, Any] | None = None) -> ToolResult:
        """Makes the real call, unless it is a write that a dry run holds back."""
        state = self._state
        await state.upstream.until_up(self.tool.server)
        self.forwarded = self.arguments if arguments is None else arguments
        if self._held_back:
            self.real = state.dry_run.answer(self.tool, self.forwarded)
            self.status = "rejected" if self.real.is_error else "ok"
            return self.real
        async with state.effects.watch(self._index, self.tool, self.forwarded, expect_read=self.is_read) as watched:
            self._watched = watched
            self.real = await state.upstream.call(self.tool, self.forwarded, self.in_flight)
            await state.upstream.until_up(self.tool.server)  # A snapshot may read through it.
        self.status = (
            self.in_flight.ending if self.real is None else "rejected" if is_failure(self.real, self.server) else "ok"
        )
        if not self.is_read or self.changed:
            state.reads.saw_write()
        elif self.real is not None:
            state.reads.saw_read(self.tool, self.forwarded, self.real)
        return self.real or ToolResult()

    def postpone(self, looks: int) -> None:
        """Leaves the real call to the gateway, which makes it after that many reads."""
        self.looks_to_wait = looks

    async def pause(self, seconds: float) -> None:
        """Waits while there is an agent to wait."""
        with anyio.move_on_after(max(seconds, 0)):
            await self._state.agent_gone.wait()

    async def restart(self, told: ToolResult) -> None:
        """Kills the server and starts it again."""
        await self._state.upstream.restart(self.tool.server, told)

    def rename(self, old: str, new: str) -> None:
        """Replaces the catalog with one in which the parameter has the new name."""
        exposed_tools = self._state.catalog.exposed_tools
        self._state.catalog = Catalog(
            o.with_parameters({old: new}) if o.real == self.tool else o for o in exposed_tools
        )

    def withdraw(self) -> None:
        """Replaces the catalog with one that lacks the tool."""
        state = self._state
        state.catalog = Catalog(exposed for exposed in state.catalog.exposed_tools if exposed.real != self.tool)
        state.withdrawn = Catalog([*state.withdrawn.exposed_tools, self._exposed])

    def hold(self, hold: Hold) -> None:
        """Makes the fault that is firing last."""
        if self.fault is not None:
            self._state.holds.append((self.tool.server, self.fault, hold))

    def decline(self, real: ToolResult) -> ToolResult:
        """Gives the fault back to the schedule."""
        if self.fault is not None:
            self._state.schedule.take_back(self.fault)
        self.fault = None
        return real

    def completed(self, call: Call) -> Call:
        """Returns the call, which has ended, with what became of it."""
        return call.model_copy(update=self.facts())

    def notes(self, call: Call) -> list[Note]:
        """Returns what follows the call in the trace."""
        return []

    def facts(self) -> dict[str, Any]:
        """Its part of the `Call`."""
        fault = self.fault
        access, basis = access_of(self.tool, self.server, self.arguments, self.changed, applied=not self.failed)
        if self._held_back and self.status != "refused":
            access, basis = "write", "declared" if self._state.dry_run.is_known_write(self.tool) else basis
        return {
            "held_back": self._held_back and self.forwarded is not None,
            "idempotent": self.tool.annotations.get("idempotentHint") is True,
            "access": access,
            "access_basis": basis,
            "status": self.status,
            "forwarded": self.forwarded,
            "real": self.real,
            "changed": self.changed,
            "fault": "crash" if self.status == "broken" else fault.kind if fault else None,
            "unmet": self.in_flight.caller.unmet,
            "retry_after": self.retry_after,
            "permanent": self.status == "intercepted" and fault is not None and fault.permanent,
        }
