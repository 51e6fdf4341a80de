"""Refuses a run in which no agent could do what a solution does, because of what toolproof lets through."""

from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase

from toolproof.conditions import TrialSpec
from toolproof.errors import InputError
from toolproof.gateway.access import access_of
from toolproof.records.manifest import ServerInfo
from toolproof.records.tool_names import named_as_harmless
from toolproof.records.trace import Tool
from toolproof.suite.scenario import STEP_REFERENCE, Alternative, Scenario, Step
from toolproof_verifiers import Check
from toolproof_verifiers.observing import TRAJECTORY_SOURCES

_MOST_SHOWN = 10
_READ_ONLY = "If it only reads, list it under the server's read_only: ('toolproof tools' proposes a list)"
GRADE_THE_CALLS = "Grade the write with calls: {writes: [...]}, or give the server data: or reset: in place of dry-run"


def refuse_blocked_solutions(trial_specs: Iterable[TrialSpec], listings: Mapping[str, ServerInfo]) -> None:
    """Raises `InputError` naming a blocked step of each scenario whose solutions are all blocked."""
    tools = {tool.id: tool for info in listings.values() for tool in info.tools}
    found: dict[str, str] = {}
    for spec in trial_specs:
        blocks = [next(_blocks(spec, route, tools), None) for route in spec.scenario.routes]
        if blocks and all(blocks):
            key = "solution" if spec.file.scenario.solution else "solutions"
            found[spec.scenario.id] = f"{spec.file.where((key,))}: {blocks[0]}"
    if found:
        more = [f"and {len(found) - _MOST_SHOWN} more scenarios"] if len(found) > _MOST_SHOWN else []
        raise InputError("\n".join([*list(found.values())[:_MOST_SHOWN], *more]))


def awaits_a_change(check: Check) -> bool:
    """Whether the check looks for the task's result in the state, and is no guard."""
    is_guard = check.unchanged or check.severe or (check.changes and not check.changes.made)
    return check.source not in TRAJECTORY_SOURCES and not is_guard


def grades_calls(scenario: Scenario) -> bool:
    """Whether the scenario says which calls it expects."""
    return any(check.calls and (check.calls.writes is not None or check.calls.made) for check in scenario.checks)


def _blocks(spec: TrialSpec, route: list[Step], tools: Mapping[str, Tool]) -> Iterator[str]:
    """Yields why each step can't be done, in its own way or any other."""
    for step in route:
        reasons = [_why_blocked(spec, route, step, option, tools) for option in step.options]
        if all(reasons):
            yield str(reasons[0])


def _why_blocked(
    spec: TrialSpec, route: list[Step], step: Step, option: Step | Alternative, tools: Mapping[str, Tool]
) -> str | None:
    tool, scenario = tools.get(option.call or ""), spec.scenario
    if tool is None or (server := spec.servers[tool.server]).lets_through(tool.read_only):
        return None
    if server.mode == "shared":
        fix = f"{_READ_ONLY}. If it writes, give the server isolation: dry-run or reset:"
        return f"the solution's call to {tool.id} would be refused, since '{tool.server}' is shared. {fix}"
    held = f"the solution's call to {tool.id} would not be sent, since '{tool.server}' is dry-run"
    is_named = any(fnmatchcase(tool.id, glob) for glob in scenario.known_writes)
    # A call that is held back counts as a write, so a rule that lists the writes without it would fail the solution.
    has_list = any(check.calls and check.calls.writes is not None for check in scenario.checks)
    may_read = named_as_harmless(tool.name) or access_of(tool, server, option.args).access != "write"
    if not is_named and (has_list or may_read):
        return f"{held}. {_READ_ONLY}. If it writes, name it under calls: {{writes: [...]}}"
    has_reply = tool.output_schema or any(fnmatchcase(tool.id, reply.call) for reply in scenario.replies)
    if not has_reply and step.id in STEP_REFERENCE.findall(repr(route)):
        return f"{held}, and a later step needs its result. Give it one under replies:"
    if not grades_calls(scenario) and _checks_look_for_it(spec, route, tool, tools):
        return f"{held}, so the checks could never see its result. {GRADE_THE_CALLS}"
    return None


def _checks_look_for_it(spec: TrialSpec, route: list[Step], held: Tool, tools: Mapping[str, Tool]) -> bool:
    """Whether a check awaits a change through the tool's server, or anywhere when no write is really made."""
    called = [tools[step.call] for step in route if step.call and step.call in tools]
    some_are_made = any(not tool.read_only and spec.servers[tool.server].lets_through(False) for tool in called)
    awaiting = filter(awaits_a_change, spec.scenario.checks)
    return any(not some_are_made or (check.tool or "").startswith(f"{held.server}.") for check in awaiting)
