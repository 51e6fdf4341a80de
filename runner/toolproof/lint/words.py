"""Names and descriptions as the words that a model would take them for."""

import re

_FILLER = frozenset(["a", "an", "the", "of", "in", "on", "to", "for", "from", "by", "with", "and", "or", "its", "any"])
_SYNONYMS = {
    "get": ("read", "fetch", "retrieve", "show"),
    "create": ("add", "insert", "make"),
    "delete": ("remove", "del"),
    "update": ("edit", "modify"),
    "search": ("find", "lookup"),
    "execute": ("run", "exec"),
    "query": ("sql", "querie"),
}
_USUAL = {word: usual for usual, others in _SYNONYMS.items() for word in others}
VERBS = frozenset({"list", "set", *_SYNONYMS} - {"query"})
"""Words that say nothing of what a tool acts on."""


def split_words(text: str) -> list[str]:
    """In lower case, with snake and camel case split."""
    return [part.lower() for part in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+", text)]


def words(text: str) -> list[str]:
    """In lower case and the singular, with snake and camel case split and common synonyms made one."""
    singular = (re.sub(r"(?<=..[^su])s$", "", part) for part in split_words(text) if part not in _FILLER)
    return [_USUAL.get(word, word) for word in singular]
