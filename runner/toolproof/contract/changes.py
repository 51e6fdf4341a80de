"""Holds today's tools against a contract, and classes each change."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from toolproof.contract.file import Contract
from toolproof.contract.schema_changes import LEVELS, Level, SchemaChange, schema_changes
from toolproof.lint.model import Listing
from toolproof.lint.rules.size import estimated_tokens
from toolproof.records.trace import Record, Tool
from toolproof.text import counted, quoted

NOTABLE_TOKENS = 100
"""A smaller change in a server's cost is not listed."""
RISKY_TOKENS, RISKY_SHARE = 500, 0.1
"""A server's cost is risky when it grows by both."""
_HINTS = {"readOnlyHint": False, "destructiveHint": True, "idempotentHint": False, "openWorldHint": True}
"""The protocol's hints, each with what a client assumes without it."""
_PROMISES = ("readOnlyHint", "idempotentHint")
"""A client that relies on these calls without asking, or retries."""


class ContractChange(Record):
    """One change since the contract."""

    level: Level
    rule: str
    server: str
    tool: str | None
    message: str
    before: str | None = None
    after: str | None = None
    """With `before`, the two texts of a description in full."""


class ServerSize(Record):
    """A server's tools today, and their estimated cost in every request."""

    name: str
    tools: list[str]
    tokens_before: int
    tokens_after: int


class ContractReport(Record):
    """The output of `toolproof contract --against`."""

    format: Literal[1] = 1
    summary: dict[Level, int]
    servers: list[ServerSize]
    changes: list[ContractChange]


def compare_contracts(old: Contract, new: Contract) -> ContractReport:
    """Returns every change, worst first. Two lone servers are paired whatever their names, if one is a saved file's."""
    if len(old.listings) == len(new.listings) == 1 and (old.from_listings or new.from_listings):
        name = (new if old.from_listings else old).listings[0].server
        old, new = (Contract([replace(each.listings[0], server=name)]) for each in (old, new))
    before, after = ({listing.server: listing for listing in each.listings} for each in (old, new))
    changes, sizes = list[ContractChange](), list[ServerSize]()
    for name in before | after:
        earlier, later = (each.get(name, Listing(name, [])) for each in (before, after))
        tokens = estimated_tokens(earlier), estimated_tokens(later)
        tools = [tool.name for tool in later.tools]
        sizes.append(ServerSize(name=name, tools=tools, tokens_before=tokens[0], tokens_after=tokens[1]))
        found: list[tuple[str | None, SchemaChange]]
        if name not in after:
            text = f"The server is gone, with its {counted(len(earlier.tools), 'tool')}"
            found = [(None, SchemaChange("breaking", "server-removed", text))]
        elif name not in before:
            text = f"The server is new, with {counted(len(tools), 'tool')} and an estimated {tokens[1]:,} tokens"
            found = [(None, SchemaChange("safe", "server-added", text))]
        else:
            whole = [*_instructions(old.instructions.get(name), new.instructions.get(name)), *_cost(*tokens)]
            found = [*_tools(earlier, later), *((None, change) for change in whole)]
        changes += [_change(name, tool, change) for tool, change in found]
    changes.sort(key=lambda change: LEVELS.index(change.level))
    summary = {level: sum(change.level == level for change in changes) for level in LEVELS}
    return ContractReport(summary=summary, servers=sizes, changes=changes)


def _change(server: str, tool: str | None, change: SchemaChange) -> ContractChange:
    texts = "" if change.before is None or change.after is None else _both_texts(change.before, change.after)
    return ContractChange(
        level=change.level,
        rule=change.rule,
        server=server,
        tool=tool,
        message=f"{change.text}{texts}.",
        before=change.before,
        after=change.after,
    )


def _both_texts(before: str, after: str) -> str:
    """Quotes two texts. Long ones start shortly before their first difference."""
    old, new = before.split(), after.split()
    same = next(
        (at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), min(map(len, (old, new)))
    )
    start = max(same - 8, 0) if max(len(before), len(after)) > 400 else 0
    was, now = (quoted(("... " if start else "") + " ".join(each[start:]), 450) for each in (old, new))
    return f": it was {was}, and is now {now}"


def _tools(old: Listing, new: Listing) -> Iterator[tuple[str, SchemaChange]]:
    before, after = ({tool.name: tool for tool in each.tools} for each in (old, new))
    added = [tool for name, tool in after.items() if name not in before]
    for name, tool in before.items():
        if name in after:
            yield from ((name, change) for change in _tool(tool, after[name]))
            continue
        same = [other.name for other in added if other.description and other.description == tool.description]
        hint = f", or renamed to {same[0]}" if same else ""
        yield name, SchemaChange("breaking", "tool-removed", f"The tool was removed{hint}")
    yield from ((tool.name, SchemaChange("safe", "tool-added", "The tool is new")) for tool in added)


def _tool(old: Tool, new: Tool) -> Iterator[SchemaChange]:
    if old.description.split() != new.description.split():
        text = "The tool has another description"
        yield SchemaChange("risky", "description-changed", text, "", old.description, new.description)
    titles = [str(tool.title or tool.annotations.get("title") or "") for tool in (old, new)]
    if titles[0] != titles[1]:
        yield SchemaChange("safe", "title-changed", "The tool has another title", "", *titles)
    yield from _annotations(old, new)
    for change in schema_changes(_as_object(old.input_schema), _as_object(new.input_schema), output=False):
        subject = f"The parameter {change.place.removeprefix('.')}" if change.place else "The input"
        yield replace(change, text=f"{subject} {change.text}")
    if old.output_schema is not None and new.output_schema is None:
        yield SchemaChange("breaking", "output-schema-removed", "The tool no longer has an output schema")
    elif old.output_schema is None and new.output_schema is not None:
        yield SchemaChange("safe", "output-schema-added", "The tool now has an output schema")
    else:
        for change in schema_changes(old.output_schema, new.output_schema, output=True):
            subject = f"The output field {change.place.removeprefix('.')}" if change.place else "The output"
            yield replace(change, rule=f"output-{change.rule}", text=f"{subject} {change.text}")


def _as_object(schema: object) -> object:
    """Arguments are always an object, whether or not the schema says so."""
    return {"type": "object"} | (schema if isinstance(schema, dict) else {})


def _annotations(old: Tool, new: Tool) -> Iterator[SchemaChange]:
    for hint in sorted({*old.annotations, *new.annotations} - {"title"}):
        was, now = (tool.annotations.get(hint) for tool in (old, new))
        if was == now:
            continue
        assumed = [_HINTS.get(hint) if value is None else value for value in (was, now)]
        # These two mean nothing on a tool that only reads.
        moot = hint in ("destructiveHint", "idempotentHint") and new.annotations.get("readOnlyHint") is True
        moot = moot or (hint == "openWorldHint" and now is False)
        level: Level = "breaking" if hint in _PROMISES and was is True else "risky"
        level = "safe" if moot or hint not in _HINTS or assumed[0] == assumed[1] else level
        before, after = ("not set" if value is None else quoted(value, 60) for value in (was, now))
        yield SchemaChange(level, "annotation-changed", f"{hint} was {before}, and is now {after}")


def _instructions(old: str | None, new: str | None) -> Iterator[SchemaChange]:
    if old is not None and new is not None and old.split() != new.split():
        yield SchemaChange("risky", "instructions-changed", "The server has other instructions", "", old, new)


def _cost(before: int, after: int) -> Iterator[SchemaChange]:
    if abs(after - before) >= NOTABLE_TOKENS:
        level: Level = "risky" if after - before >= max(RISKY_TOKENS, RISKY_SHARE * before) else "safe"
        text = f"Its tools cost an estimated {after:,} tokens in every request, and cost {before:,} before"
        yield SchemaChange(level, "token-cost", text)
