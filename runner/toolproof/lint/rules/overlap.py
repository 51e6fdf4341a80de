"""Tools of different servers that a model could take for each other."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolproof.lint.model import Hit, Listing, Rule, some
from toolproof.lint.words import VERBS, words
from toolproof.records.trace import Tool

SAME_WORDS = 0.7
"""The share of their words that makes two tools alike whatever they are called."""
SAME_WORDS_IF_NAMED = 0.3
"""The share that is enough when one tool's name also describes the other."""


@dataclass(frozen=True)
class _Meaning:
    tool: Tool
    name: frozenset[str]
    words: frozenset[str]
    """Of the name and the description's first sentence."""


def _meaning(tool: Tool) -> _Meaning:
    name = frozenset(words(tool.name))
    return _Meaning(tool, name, name.union(words(re.split(r"\.\s|\n", tool.description.strip()[:300])[0])))


def _collisions(listings: Sequence[Listing]) -> Iterator[Hit]:
    owners: dict[str, list[str]] = defaultdict(list)
    for listing in listings:
        for name in dict.fromkeys(tool.name for tool in listing.tools):
            if owners[name]:
                reason = f"The same name is on {some(owners[name])}; a client that adds no prefix keeps only one."
                yield Hit(listing.server, name, reason)
            owners[name].append(listing.server)


def _likeness(one: _Meaning, other: _Meaning) -> float:
    """Scores how alike two tools are. Zero is for tools that are not alike."""
    if one.words.isdisjoint(other.words):
        return 0
    shared = len(one.words & other.words)
    share = shared / (len(one.words) + len(other.words) - shared)
    about_the_same = bool((one.name & other.name) - VERBS)
    if about_the_same and one.name == other.name:
        return 1 + share
    named = about_the_same and any(len(a.name) > 1 and a.name <= b.words for a, b in ((one, other), (other, one)))
    return share if share >= (SAME_WORDS_IF_NAMED if named else SAME_WORDS) else 0


def _near_duplicates(listings: Sequence[Listing]) -> Iterator[Hit]:
    earlier: list[_Meaning] = []
    for listing in listings:
        # Tools that share their exact name are collisions, as are all those of a server mounted twice.
        names = {tool.name for tool in listing.tools}
        others = [other for other in earlier if other.tool.name not in names]
        meanings = [_meaning(tool) for tool in listing.tools]
        for meaning in meanings:
            alike = [(score, other.tool.id) for other in others if (score := _likeness(meaning, other))]
            if alike:
                closest = some((tool_id for _, tool_id in sorted(alike, key=lambda pair: -pair[0])), 3)
                yield Hit(listing.server, meaning.tool.name, f"It reads like {closest}.")
        earlier += meanings


RULES = (
    Rule(
        "name-collision",
        "advice",
        _collisions,
        "Rename or hide one, or make sure that the client prefixes tools and that each server says what it is for.",
    ),
    Rule(
        "near-duplicate",
        "advice",
        _near_duplicates,
        "Say in each name and first sentence which system it acts on, or hide one.",
    ),
)
