"""Tools of one server that disagree with each other, or can't be told apart."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from toolproof.lint.model import Hit, Listing, Rule, some
from toolproof.lint.schemas import properties, walk
from toolproof.lint.words import VERBS, split_words, words
from toolproof.records.tool_names import access_by_name
from toolproof.records.trace import Tool

_SHORT_FOR = {"dir": "directory", "repo": "repository", "msg": "message", "db": "database", "col": "column"}
_SHORT_FOR |= {"num": "number", "idx": "index", "desc": "description", "dest": "destination", "src": "source"}
_SHORT_FOR |= {"cust": "customer", "acct": "account", "qty": "quantity", "amt": "amount", "identifier": "id"}
_NAME = re.compile(r"(?<![\w./-])[a-z][a-z0-9]*(?:[_-][a-z0-9]+|[A-Z][a-z0-9]+)+(?![\w/=:-]|\.\w)")
_POINTS_ON = re.compile(
    r"\b(use|using|call|calling|see|run|try|prefer|via|with|from|by|after|before|or|and)( the)? \W?$", re.I
)
_POINTS_BACK = re.compile(r"\W{0,3} (tool|first|instead)\b")


def _twins(listings: Sequence[Listing]) -> Iterator[Hit]:
    for listing in listings:
        first: dict[tuple[str, ...], str] = {}
        for tool in listing.tools:
            said = tuple(words(tool.description))
            if said and first.setdefault(said, tool.name) != tool.name:
                yield Hit(listing.server, tool.name, f"Its description says the same as that of {first[said]}.")


def _spellings(listings: Sequence[Listing]) -> Iterator[Hit]:
    for listing in listings:
        concepts: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for tool in listing.tools:
            for name in properties(tool.input_schema):
                concept = "".join(_SHORT_FOR.get(word, word) for word in split_words(name))
                concepts[concept][name].append(tool.name)
        for spellings in concepts.values():
            usual, *others = sorted(spellings, key=lambda name: -len(spellings[name]))
            # A tool that takes both means two things by them.
            for name in (name for name in others if not set(spellings[name]) & set(spellings[usual])):
                reason = f"{name} in {some(spellings[name], 2)} is spelt {usual} in {some(spellings[usual], 2)}."
                yield Hit(listing.server, spellings[name][0], reason)


def _missing_tools(listings: Sequence[Listing]) -> Iterator[Hit]:
    tools = [tool for listing in listings for tool in listing.tools]
    known = {tool.name for tool in tools} | {word for tool in tools for word in _vocabulary(tool)}
    for listing in listings:
        names = [tool.name for tool in listing.tools]
        openings = {word for name in names for word in split_words(name)[:1]}
        hyphens = any("-" in name for name in names)
        for tool in listing.tools:
            texts = [tool.description, *(str(schema.get("description", "")) for _, schema in walk(tool.input_schema))]
            mentioned = dict.fromkeys(name for text in texts for name in _mentions(text))
            for name in (name for name in mentioned if name not in known and (hyphens or "-" not in name)):
                opening = split_words(name)[0]
                if opening in openings or VERBS.intersection(words(opening)) or access_by_name(opening) == "write":
                    near = "".join(f" The nearest is {each}." for each in get_close_matches(name, names, n=1))
                    yield Hit(listing.server, tool.name, f"It refers to {name}, and no such tool is on offer.{near}")


def _mentions(text: str) -> Iterator[str]:
    """Yields the names that a text speaks of as it would of a tool: `use find_user`, `find_user first`, or as code."""
    for found in _NAME.finditer(text):
        before = " ".join(text[max(found.start() - 20, 0) : found.start() + 1].split())[:-1]
        if _POINTS_ON.search(before) or _POINTS_BACK.match(text, found.end()) or before.endswith("`"):
            yield found[0]


def _vocabulary(tool: Tool) -> Iterator[str]:
    """Yields the names of a tool's parameters, fields and values, which its text may mention too."""
    for root in (tool.input_schema, tool.output_schema):
        for _, schema in walk(root):
            yield from properties(schema)
            values = schema["enum"] if isinstance(schema.get("enum"), list) else []
            yield from map(str, [*values, schema.get("const"), schema.get("default")])


RULES = (
    Rule("missing-tool", "advice", _missing_tools, "Name a tool that exists, or take the sentence out."),
    Rule("twin-description", "advice", _twins, "Say in each description when to use this tool and not the other."),
    Rule("mixed-spelling", "advice", _spellings, "Spell the parameter the same way in every tool."),
)
