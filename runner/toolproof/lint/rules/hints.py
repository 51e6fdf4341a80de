"""Annotations."""

from collections.abc import Iterator

from toolproof.lint.model import Rule, each_tool
from toolproof.records.trace import Tool


def _missing(tool: Tool) -> Iterator[str]:
    # destructiveHint has meaning only on a tool that writes, so it says as much.
    if tool.read_only is None and not isinstance(tool.annotations.get("destructiveHint"), bool):
        yield "It has no readOnlyHint, so clients must treat it as a write."


RULES = (
    Rule(
        "missing-annotations",
        "advice",
        each_tool(_missing),
        "Set readOnlyHint on each tool. For a server that is not yours, list its reads under read_only: in the suite.",
    ),
)
