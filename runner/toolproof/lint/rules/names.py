"""Tool names that the protocol or a provider turns down."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from toolproof.lint.model import Hit, Listing, Rule, each_tool, some
from toolproof.records.trace import Tool

LONGEST = 64


def _repeated(listings: Sequence[Listing]) -> Iterator[Hit]:
    for listing in listings:
        for name, times in Counter(tool.name for tool in listing.tools).items():
            if times > 1:
                yield Hit(listing.server, name, f"The server lists this name {times} times; only one can be called.")


def _characters(tool: Tool) -> Iterator[str]:
    if odd := re.findall(r"[^a-zA-Z0-9_-]", tool.name):
        yield f"Its name holds {some(map(repr, odd))}."


def _length(tool: Tool) -> Iterator[str]:
    if len(tool.name) > LONGEST:
        yield f"Its name has {len(tool.name)} characters; the limit is {LONGEST}."


def _start(tool: Tool) -> Iterator[str]:
    if tool.name[:1].isdigit():
        yield "Its name starts with a digit."


def _prefixed_length(tool: Tool) -> Iterator[str]:
    prefixed = f"{tool.server}__{tool.name}"
    if len(tool.name) <= LONGEST < len(prefixed):
        yield f"With the server's name in front, as most clients send it, it has {len(prefixed)} characters."


RULES = (
    Rule("duplicate-name", "error", _repeated, "Give each tool of a server its own name."),
    Rule(
        "name-characters",
        "error",
        each_tool(_characters),
        "Use only ASCII letters, digits, '_' and '-'.",
        ("openai", "anthropic"),
    ),
    Rule("name-length", "error", each_tool(_length), f"Shorten it to {LONGEST} characters.", ("openai",)),
    Rule("name-start", "error", each_tool(_start), "Start it with a letter.", ("gemini",)),
    Rule(
        "prefixed-name-length",
        "advice",
        each_tool(_prefixed_length),
        f"Shorten the tool's name or the server's, so that SERVER__TOOL fits in {LONGEST} characters.",
        ("openai",),
    ),
)
