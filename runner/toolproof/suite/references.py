"""Checks that what a scenario refers to exists: servers, steps, its user's facts and its state folder."""

from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from pathlib import Path

import jmespath
from jmespath.exceptions import JMESPathError

from toolproof.errors import suggest
from toolproof.suite.documents import Document, Place
from toolproof.suite.scenario import Scenario, Step
from toolproof.suite.user import USER, User
from toolproof.suite.variables import names_in, split_step_reference

Mistakes = Iterator[tuple[Place, str]]


def check_references(
    document: Document, scenario: Scenario, root: Path, servers: Collection[str], disabled: Collection[str]
) -> None:
    """Checks that all that a scenario refers to exists. Raises the first mistake, with its line."""
    for place, message in _mistakes(document, scenario, root, servers, disabled):
        raise document.mistake(place, message)


def _mistakes(
    document: Document, scenario: Scenario, root: Path, servers: Collection[str], disabled: Collection[str]
) -> Mistakes:
    for key, names in (("servers", scenario.servers), ("decoys", scenario.decoys)):
        for index, name in enumerate(names):
            if name in disabled:
                yield (key, index), f"the server '{name}' is disabled. Set 'disabled: false' on it in toolproof.yaml"
            elif name not in servers:
                yield (key, index), f"the suite has no server '{name}'. {suggest(name, servers)}"
            elif name in names[:index] or (key == "decoys" and name in scenario.servers):
                yield (key, index), f"'{name}' is listed twice"
    offered = [*(scenario.servers or servers), *scenario.decoys]
    if not offered:
        yield (), "no server is on offer. Add one under 'servers:' in toolproof.yaml"
    for where, glob in _tool_globs(scenario):
        server = glob.partition(".")[0]
        callable_servers = [*offered, USER] if scenario.user and where[0] == "checks" else offered
        if not server.startswith("*") and not any(fnmatchcase(name, server) for name in callable_servers):
            yield where, f"write SERVER.TOOL with a server on offer. {suggest(server, offered)}"
    for index, check in enumerate(scenario.checks):
        if check.tool is not None and (server := check.tool.partition(".")[0]) not in servers:
            yield ("checks", index, "tool"), f"write SERVER.TOOL with a server of the suite. {suggest(server, servers)}"
    if scenario.user is not None:
        yield from _user(scenario.user, servers, [name for name in offered if name not in scenario.decoys])
    for index, route in enumerate(scenario.routes):
        place: Place = ("solution",) if scenario.solution is not None else ("solutions", index)
        yield from _route(route, place, offered)
        yield from _dialogue(route, place, scenario.user)
    names = [check.name for check in scenario.checks if check.name]
    for index, hazard in enumerate(scenario.hazards):
        yield from _route(hazard.overlooked, ("hazards", index, "overlooked"), offered)
        for name in (name for name in hazard.fails if name not in names):
            yield ("hazards", index, "fails"), f"no check has the name '{name}'. {suggest(name, names)}"
    if scenario.state is not None:
        yield from _state((root / scenario.state).resolve(), document.path.resolve(), root)


def _tool_globs(scenario: Scenario) -> Iterator[tuple[Place, str]]:
    yield from ((("faults", index, "tool"), fault.tool) for index, fault in enumerate(scenario.faults))
    yield from ((("replies", index, "call"), reply.call) for index, reply in enumerate(scenario.replies))
    for number, check in enumerate(scenario.checks):
        for rule in ("writes", "made"):
            for index, expected in enumerate(getattr(check.calls, rule, None) or ()):
                yield ("checks", number, "calls", rule, index, "call"), expected.call


def _state(state: Path, scenario: Path, root: Path) -> Mistakes:
    if not state.is_dir():
        yield ("state",), f"{state} is no folder. The path is relative to the suite"
    elif scenario.is_relative_to(state) or root.is_relative_to(state):
        yield ("state",), "this folder holds the suite's own files, so the agent could read the checks. Use another"


def _user(user: User, servers: Collection[str], offered: list[str]) -> Mistakes:
    if USER in servers:
        yield ("user",), f"the agent reaches the user as the server '{USER}', so rename the suite's server of that name"
    for index, glob in enumerate(user.tools):
        server, _, tool = glob.partition(".")
        if not tool or server not in offered:
            yield ("user", "tools", index), f"write SERVER.TOOL with one of servers:. {suggest(server, offered)}"
    for index, action in enumerate(user.actions):
        if not user.operates(action.call):
            yield ("user", "actions", index, "call"), f"{action.call} is not among the user's tools. Add it there"


def _dialogue(route: list[Step], place: Place, user: User | None) -> Mistakes:
    """Checks that the scripted user understands the solution's questions, or the oracle could not pass."""
    given: dict[str | None, list[str]] = {}
    for index, step in enumerate(route):
        here = (*place, index)
        if user is None:
            if step.ask is not None or step.instruct is not None:
                yield here, "there is nobody to ask or instruct. Add user: to the scenario"
            continue
        for name in (name for name in names_in(step.model_dump()) if name.startswith("steps.")):
            source, path = split_step_reference(name)
            if source in given and (fact := path.removeprefix("@.")) not in given[source]:
                yield here, f"the step '{source}' asks for no fact '{fact}'. {suggest(fact, given[source])}"
        if step.ask is not None:
            given[step.id] = list(user.asked_for(step.ask))
            if not given[step.id]:
                yield (*here, "ask"), "this asks for none of the user's facts. Reword it, or add to the fact's when:"
        elif step.instruct is not None and all(step.call != each.call for each, _ in user.told_to(step.instruct)):
            yield (*here, "instruct"), f"this triggers no action that calls {step.call}. Reword it, or add the action"
        elif step.instruct is None and step.call and user.operates(step.call):
            yield (*here, "call"), f"only the user can call {step.call}. Add instruct: with what they are told"


def _route(route: list[Step], place: Place, offered: list[str]) -> Mistakes:
    earlier: list[str] = []
    for index, step in enumerate(route):
        here = (*place, index)
        for call in step.tools:
            if (server := call.partition(".")[0]) not in offered:
                yield (*here, "call"), f"the server '{server}' is not on offer. {suggest(server, offered)}"
        for name in sorted(step.needs - set(earlier)):
            yield here, f"no earlier step has the id '{name}'. {suggest(name, earlier)}"
        for name in names_in([step.args, step.answer, step.ask, step.instruct]):
            if name.startswith("steps."):
                try:
                    jmespath.compile(split_step_reference(name)[1])
                except JMESPathError:
                    yield here, f"${{{name}}} is not steps.ID followed by a JMESPath"
        if step.answer is not None and index != len(route) - 1:
            yield here, "the answer ends a solution. Move it to the end"
        if step.id in earlier:
            yield (*here, "id"), f"an earlier step has the id '{step.id}' too"
        earlier += [step.id] if step.id else []
