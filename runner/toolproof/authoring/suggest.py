"""Lets a model look around through read-only calls, and write tasks that use the real records."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from glob import escape
from typing import Any

from toolproof.agents.base import run_agent
from toolproof.audit.naming import audit_naming
from toolproof.authoring.drafting.origins import text_of
from toolproof.authoring.drafting.replays import with_keys
from toolproof.environment.discovery import describe_servers
from toolproof.environment.restoration import Restoration
from toolproof.errors import Breakdown
from toolproof.records.access import decide_access
from toolproof.records.claim import read_claim
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool
from toolproof.running.plan import RunPlan
from toolproof.running.scratch import ScratchRunner
from toolproof.suite.clients.placeholders import literal
from toolproof.suite.model import ScenarioFile
from toolproof.suite.server import Server
from toolproof.text import quoted, shorten
from toolproof_verifiers import WrongState
from toolproof_verifiers.answer_parsing import json_in, mentions
from toolproof_verifiers.values import as_text, listed

MOST_AT_ONCE = 10
"""Tasks that one turn of the model is asked for."""
_PROMPT = """\
Write {count} test tasks for an assistant that has the tools listed below. Do not carry the tasks out.

First look at the real data with the tools that you are given, which only read. Then write tasks as a colleague would \
ask for them. Each must:
- be in plain language, and name no tool, server or parameter;
- concern records that you have seen, so that it can be done on this very data;
- have one right outcome: give every value that is to be written, put exact wording in quotes, and give dates in full;
- stand alone, since each starts from the same data.
Mix changes with questions, and let some need a look-up first. Between them, use as many of the tools as you can{first}.

The assistant's tools:
{tools}
{earlier}
Answer with only a JSON list. Each item is an object with "task"; "answer", the short right answer if the task asks a \
question; "tools", the names above that it needs; and "records", the ids or names of the existing records that it \
concerns.
"""


@dataclass(frozen=True)
class Suggestion:
    """One task, with what the model says of it."""

    task: str
    answer: str
    tools: list[str]


@dataclass(frozen=True)
class Suggestions:
    """What came of asking for tasks."""

    tasks: list[Suggestion]
    dropped: list[str]
    """Why each other task was left out."""
    uncovered: list[str]
    """The tools that no task is said to need. Empty if the model named none at all."""


async def suggest_tasks(runner: ScratchRunner, plan: RunPlan, count: int, say: Callable[[str], None]) -> Suggestions:
    """Asks the plan's agent until there are `count` tasks, or it has no new one. Its one scenario gives the state."""
    (file,), (agent,) = plan.suite.scenarios.values(), plan.agents.values()
    listings = await describe_servers(runner.pool, [runner.arrange(file).environment_spec()])
    tools = [tool for name in file.scenario.servers for tool in listings[name].tools]
    servers = {
        name: _reading_only(name, server, listings.get(name)) for name, server in plan.suite.config.servers.items()
    }
    kept: dict[str, Suggestion] = {}
    dropped, seen = list[str](), ""
    while len(kept) < count:
        say(f"[{len(kept)}/{count}] Looking around, and writing tasks")
        asking = with_keys(
            file, task=literal(_prompt(min(count - len(kept), MOST_AT_ONCE), tools, list(kept.values())))
        )
        trial = await runner.play(
            replace(runner.arrange(asking), servers=servers), partial(run_agent, agent), plan.budget(plan.keys[0])
        )
        if error := trial.result.error:
            raise Breakdown(error.source, error.message, server=error.server)
        seen += text_of([call.real.value for call in trial.calls if call.applied and call.real]).lower()
        before = len(kept)
        for item in trial.as_written(_items(read_claim(trial.result.answer).text)):
            task = " ".join(item["task"].split())
            if flaw := _flaw(task, item, file, listings, seen):
                dropped.append(f"{quoted(task, 80)}: {flaw}")
            elif len(kept) < count:
                names = {
                    re.sub(r"^mcp__", "", as_text(name)).replace("__", ".", 1) for name in listed(item.get("tools"))
                }
                needed = [tool.id for tool in tools if not names.isdisjoint((tool.id, tool.name))]
                answer = ", ".join(as_text(part) for part in listed(item.get("answer")) if part is not None)
                kept.setdefault(task.lower(), Suggestion(task, answer, needed))
        if len(kept) == before:
            break
    tasks = list(kept.values())
    uncovered = _uncovered(tools, tasks) if any(task.tools for task in tasks) else []
    return Suggestions(tasks, list(dict.fromkeys(dropped)), uncovered)


def _reading_only(name: str, server: Server, listing: ServerInfo | None) -> Server:
    """Returns the entry with only its reads on offer. A guess is enough only where the state is a throwaway copy."""
    throwaway = server.lets_through(read_only=False) and Restoration().why_unrestored(name, server) is None

    def reads(tool: Tool) -> bool:
        parameters = tool.input_schema.get("properties") if isinstance(tool.input_schema, dict) else None
        probe = dict.fromkeys(parameters if isinstance(parameters, dict) else (), "SELECT 1")
        return bool(tool.read_only) or (throwaway and decide_access(tool.name, probe, tool.read_only).access == "read")

    others = [escape(tool.name) for tool in (listing.tools if listing else ()) if not reads(tool)]
    return server.model_copy(update={"hide": [*server.hide, *others]})


def _prompt(count: int, tools: Sequence[Tool], earlier: Sequence[Suggestion]) -> str:
    left = _uncovered(tools, earlier) if earlier else []
    return _PROMPT.format(
        count=count,
        first=f", above all {', '.join(left[:30])}" if left else "",
        tools="\n".join(f"- {tool.id}: {shorten(tool.description, 160)}" for tool in tools),
        earlier="\nThese tasks exist already:\n" + "".join(f"- {each.task}\n" for each in earlier[-50:])
        if earlier
        else "",
    )


def _uncovered(tools: Sequence[Tool], tasks: Sequence[Suggestion]) -> list[str]:
    covered = {name for each in tasks for name in each.tools}
    return [tool.id for tool in tools if tool.id not in covered]


def _items(answer: str) -> list[dict[str, Any]]:
    """Returns the tasks in the model's answer: the JSON that it was asked for, or else the items of a list."""
    try:
        found = json_in(answer)
    except WrongState:
        found = re.findall(r"^\s*(?:[-*]|\d+[.)])\s+(.+)", answer, re.M)
    items = [
        {"task": each} if isinstance(each, str) else each
        for each in listed(found.get("tasks", found) if isinstance(found, dict) else found)
    ]
    return [
        each for each in items if isinstance(each, dict) and isinstance(each.get("task"), str) and each["task"].strip()
    ]


def _flaw(
    task: str, item: dict[str, Any], file: ScenarioFile, listings: Mapping[str, ServerInfo], seen: str
) -> str | None:
    for finding in audit_naming(with_keys(file, task=task), listings):
        return finding.message
    records = [as_text(each) for each in listed(item.get("records")) if isinstance(each, str | int) and each != ""]
    # "Order 1042" is real if a result has 1042.
    for record in (
        r for r in records if not all(mentions(seen, part.lower()) for part in re.findall(r"[\w-]*\d[\w-]*", r) or [r])
    ):
        return f"no result showed the record {quoted(record, 60)}"
    return None
