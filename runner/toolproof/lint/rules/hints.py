"""Annotations."""

import re
from collections.abc import Iterator

from toolproof.lint.model import Rule, each_tool
from toolproof.lint.schemas import properties, required
from toolproof.lint.words import split_words, words
from toolproof.records.tool_names import access_by_name
from toolproof.records.trace import Tool
from toolproof.text import quoted

_DESTROYS = {"delete", "destroy", "drop", "erase", "purge", "truncate", "wipe"}
_CHANGES = {*_DESTROYS, "update", "overwrite", "write", "send"}
_ACCUMULATES = {"append", "increment", "send", "charge", "pay"}
_REQUEST_ID = re.compile(r"(client_)?(request|operation|client)_(id|key|token)")


def _missing(tool: Tool) -> Iterator[str]:
    # destructiveHint has meaning only on a tool that writes, so it says as much.
    if tool.read_only is None and not isinstance(tool.annotations.get("destructiveHint"), bool):
        yield "It has no readOnlyHint, so clients must treat it as a write."


def _contradictory(tool: Tool) -> Iterator[str]:
    hints = tool.annotations
    if hints.get("readOnlyHint") is True and hints.get("destructiveHint") is True:
        yield "It is marked both readOnlyHint and destructiveHint."


def _implausible(tool: Tool) -> Iterator[str]:
    hints, name = tool.annotations, words(tool.name)
    opening = "".join(tool.description.split()[:1])
    if hints.get("readOnlyHint") is True:
        # Further into a long name, a word such as "label" or "record" is seldom the verb.
        if access_by_name(tool.name) == access_by_name("_".join(split_words(tool.name)[:2])) == "write":
            yield "It is marked read-only, but its name says that it writes."
        elif _CHANGES.intersection(words(opening)):
            yield f"It is marked read-only, but its description begins with {quoted(opening, 40)}."
    elif hints.get("destructiveHint") is False and _DESTROYS.intersection(name) and access_by_name(tool.name) != "read":
        yield "It is marked as not destructive, but its name says that it deletes."
    elif hints.get("idempotentHint") is True and _ACCUMULATES.intersection(name[:1]) and not retry_key(tool):
        yield "It is marked idempotent, but its name says that each call adds more, and it takes no idempotency key."
    elif hints.get("destructiveHint") is True and name[:1] in (["get"], ["list"], ["search"]) and _only_reads(tool):
        yield "It is marked destructive, but its name says that it reads."


def _only_reads(tool: Tool) -> bool:
    return access_by_name(tool.name) == "read" and not _CHANGES.intersection(words(tool.description))


def retry_key(tool: Tool) -> str | None:
    """Returns the parameter by which a server could recognise a call that is sent again."""
    for name, schema in properties(tool.input_schema).items():
        # A required `request_id` is more often the id of a record than a key, unless its description says otherwise.
        may_be = name not in required(tool.input_schema) or re.search(
            "idempoten|retr[yi]|duplicat|unique", str(schema), re.I
        )
        if re.search("idempoten|dedup|nonce", name, re.I) or (may_be and _REQUEST_ID.fullmatch("_".join(words(name)))):
            return name
    return None


RULES = (
    Rule(
        "contradictory-annotations",
        "advice",
        each_tool(_contradictory),
        "Keep the one that is true. Clients run a read-only tool without asking.",
    ),
    Rule(
        "implausible-annotations",
        "advice",
        each_tool(_implausible),
        "Correct the annotation or the name. 'toolproof probe' shows what the tool really does.",
    ),
    Rule(
        "missing-annotations",
        "advice",
        each_tool(_missing),
        "Set readOnlyHint on each tool. For a server that is not yours, list its reads under read_only: in the suite.",
    ),
)
