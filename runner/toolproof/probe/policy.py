"""Decides which calls the probe may send, so that it writes only where the write is undone."""

from dataclasses import dataclass, field

from toolproof.environment.restoration import Restoration, is_restored
from toolproof.probe.steps import Outcome
from toolproof.records.tool_names import access_by_name
from toolproof.records.trace import Tool
from toolproof.suite.server import Server

_FIX = (
    "To have writes probed, give the server data: or reset: in a suite ('toolproof init' makes one), or "
    "isolation: fresh if a new process undoes them. List its reads under read_only:."
)


@dataclass
class Policy:
    """What may be sent to one server, given what its calls have shown so far."""

    name: str
    server: Server
    _restoration: Restoration = field(default_factory=Restoration)
    _has_written: bool = False

    def see(self, outcome: Outcome) -> None:
        """Notes whether a write that succeeded left a trace in the state."""
        if outcome.call is not None and outcome.succeeded:
            self._restoration.see({self.name: self.server}, [outcome.call])
            self._has_written = self._has_written or bool(outcome.changes)

    @property
    def why_no_writes(self) -> str | None:
        """Why only known reads may be sent, or None if writes may be too."""
        if self.server.mode in ("shared", "dry-run"):
            return f"'{self.name}' has isolation: {self.server.mode}, so nothing undoes a write"
        return self._restoration.why_unrestored(self.name, self.server)

    @property
    def fix(self) -> str:
        """What to change in the server's entry to have its writes probed."""
        if self._restoration.untraced(self.name) and self.server.works_on_state:
            return (
                "If the server keeps all its data in the state, give it isolation: fresh. If that tool reaches "
                "further, list it under hide:, and if it only reads, under read_only:."
            )
        return _FIX

    @property
    def may_stop(self) -> bool:
        """Whether a write without a trace would end all writing, because the entry doesn't settle that it is undone."""
        return not is_restored(self.server)

    def why_not(self, tool: Tool) -> str | None:
        """Returns why a tool must not be called, or None if it may be."""
        why = self.why_no_writes
        if not tool.read_only:
            reaches_out = tool.annotations.get("openWorldHint") is True and not is_restored(self.server)
            return why or ("openWorldHint says that it writes to other systems" if reaches_out else None)
        doubtful = access_by_name(tool.name) == "write" or tool.annotations.get("destructiveHint") is True
        return why if doubtful and self.server.read_only is None else None

    def may_vary(self, tool: Tool) -> bool:
        """Whether a tool may get wrong arguments and repeats. A write may once some write was seen in the state."""
        return not self.why_not(tool) and bool(tool.read_only or self._has_written or is_restored(self.server))
