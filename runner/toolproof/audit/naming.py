"""Audits that the task names no tool, and no server by its id."""

import re
from collections.abc import Iterator, Mapping

from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.records.manifest import ServerInfo
from toolproof.suite.model import ScenarioFile
from toolproof.suite.variables import VARIABLE

_CODE_LIKE = re.compile(r"_|[a-z][A-Z][a-z]+[A-Z]|^[a-z]+[A-Z]|\w\.\w|\w-(?!(?:up|in|out|on|off|mail)$)\w")
"""No ordinary word is spelt like this."""
_START, _END = r"(?<![\w/@.-])", r"(?![\w/@-]|\.\w)"
"""A name inside a path, an address or a longer name is something else."""


def audit_naming(file: ScenarioFile, servers: Mapping[str, ServerInfo]) -> Iterator[AuditFinding]:
    """Yields a finding for each tool or server that the task names.

    A name that is also an ordinary word counts only where the task uses it as a name, as in "the fetch tool". A Harbor
    task may name what it likes: that format tests the work, not the finding of tools.
    """
    if file.scenario.provider == "harbor":
        return
    task = VARIABLE.sub("_", file.scenario.task)
    offered = [name for name in (*file.scenario.servers, *file.scenario.decoys) if name in servers]
    tools = [tool for name in offered for tool in servers[name].tools]
    spellings = [name for tool in tools for name in (tool.id, f"{tool.server}__{tool.name}", tool.name)]
    fix = "Say what is wanted in the user's words: finding the tool is part of the test."
    for name in (name for name in dict.fromkeys(spellings) if _names(task, name, "tool|function")):
        yield finding_at("finding", "names_tool", file, ("task",), f"the task names the tool {name}", fix)
    for name in (name for name in offered if _names(task, name, "server|MCP")):
        yield finding_at("finding", "names_server", file, ("task",), f"the task names the server {name} by its id", fix)


def _names(task: str, name: str, kinds: str) -> bool:
    word = re.escape(name)
    if _CODE_LIKE.search(name):
        return re.search(f"{_START}{word}{_END}", task, re.I) is not None
    uses = [
        f"`{word}`",
        rf"{_START}{word}\((?!s\))",
        rf"{_START}{word}['\"]? (?:{kinds})\b",
        rf"\b(?:{kinds}) (?:(?:called|named) ['\"]?|['\"]){word}{_END}",
    ]
    return re.search("|".join(uses), task, re.I) is not None
