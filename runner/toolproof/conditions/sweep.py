"""`fault:KIND@STEP`: one fault at one step of the first solution, and every such condition that a suite has."""

from collections.abc import Mapping, Sequence
from glob import escape
from typing import Any

from toolproof.conditions.bases import CLEAN
from toolproof.conditions.trial_spec import TrialSpec
from toolproof.errors import InputError, suggest
from toolproof.faults import KINDS
from toolproof.faults.partial_write import batch_of
from toolproof.records.access import decide_access
from toolproof.records.manifest import ServerInfo
from toolproof.suite.fault import Fault, FaultKind
from toolproof.suite.model import Suite
from toolproof.suite.scenario import Step, step_name
from toolproof.suite.server import Server

_SETTINGS: Mapping[FaultKind, Mapping[str, Any]] = {"outage": {"times": 2}}
"""Where a kind's defaults would leave no way through."""


def sweep_conditions(suite: Suite, servers: Mapping[str, ServerInfo], kinds: Sequence[str] = ()) -> list[str]:
    """`clean`, and a condition for each of `kinds` (all by default) at each step that it fits in some scenario."""
    wanted = [read_kind(kind) for kind in kinds] or list(KINDS)
    routes = [file.scenario.routes[0] for file in suite.scenarios.values() if file.scenario.routes]
    names = [
        f"fault:{kind}@{step_name(route, position)}"
        for route in routes
        for position in range(len(route))
        for kind in wanted
        if _fault_at(kind, route, position, suite.config.servers, servers)
    ]
    if not names:
        why = f"no step of a solution fits {', '.join(wanted)}" if routes else "no scenario has a solution"
        raise InputError(f"there is nothing to sweep: {why}")
    return [CLEAN, *dict.fromkeys(names)]


def read_kind(kind: str) -> FaultKind:
    """Parses a kind of fault as the user typed it."""
    for known in KINDS:
        if known == kind:
            return known
    raise InputError(f"there is no fault '{kind}'. {suggest(kind, KINDS)}")


def apply(trial_spec: TrialSpec, kind: FaultKind, step: str, listings: Mapping[str, ServerInfo]) -> TrialSpec | None:
    """Puts one fault at one step. Returns None if the scenario has no such step, or the fault doesn't fit it."""
    for route in trial_spec.scenario.routes[:1]:
        for position in (position for position in range(len(route)) if step_name(route, position) == step):
            if fault := _fault_at(kind, route, position, trial_spec.servers, listings):
                return trial_spec.with_scenario(faults=[fault, *trial_spec.scenario.faults])
    return None


def _fault_at(
    kind: FaultKind, route: list[Step], position: int, servers: Mapping[str, Server], listings: Mapping[str, ServerInfo]
) -> Fault | None:
    """Builds the fault that fires at a step.

    A step is known by its tool, and by how many calls the solution has made to that tool by then.
    """
    step = route[position]
    if step.call is None or step.instruct is not None:
        return None
    nth = sum(other.call == step.call for other in route[: position + 1])
    fault = Fault(kind=kind, tool=escape(step.call), nth=nth, **_SETTINGS.get(kind, {}))
    reads = [other.call is None or _is_read(other, listings) for other in route]
    first = next(place for place, other in enumerate(route) if (other.call, other.args) == (step.call, step.args))
    # A write that is held back changes nothing that a read could miss.
    unseen = [read or _server_of(other, servers).mode == "dry-run" for read, other in zip(reads, route, strict=True)]
    remaining = [other for other in route[position:] if other.call == step.call]
    way_round = all(any(way.call != step.call for way in other.alternatives) for other in remaining)
    fits = {
        "lost_reply": not reads[position],
        "late_commit": not reads[position],
        "partial_write": not reads[position] and batch_of(fault, step.args) is not None,
        "stale_read": reads[position] and not all(unseen[first:position]),
        "truncated": reads[position],
        "oversized": reads[position],
        "schema_drift": bool(step.args),
        "crash": _server_of(step, servers).url is None,
        "permission_denied": way_round,
        "tool_removed": way_round,
    }
    return fault if fits.get(kind, True) else None


def _server_of(step: Step, servers: Mapping[str, Server]) -> Server:
    return servers[(step.call or "").partition(".")[0]]


def _is_read(step: Step, listings: Mapping[str, ServerInfo]) -> bool:
    server, _, name = (step.call or "").partition(".")
    tools = listings[server].tools if server in listings else []
    read_only = next((tool.read_only for tool in tools if tool.name == name), None)
    return decide_access(name, step.args, read_only).access == "read"
