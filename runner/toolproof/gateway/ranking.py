"""Ranks tools for a search in plain words, with BM25 over what an agent would be shown of them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from toolproof.gateway.catalog import ExposedTool
from toolproof.records.tool_names import name_words

_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75
_NAME_WEIGHT = 3
"""A word of a tool's name counts as often as this."""


def ranked(query: str, tools: Sequence[ExposedTool]) -> list[ExposedTool]:
    """Returns the tools that share a word with the query, best first. Those that it names exactly come before all."""
    documents = [_words_of(tool) for tool in tools]
    mean_length = sum(document.total() for document in documents) / max(len(documents), 1)
    having = {word: sum(word in document for document in documents) for word in _count(query)}
    rarity = {word: math.log(1 + (len(tools) - count + 0.5) / (count + 0.5)) for word, count in having.items()}
    names = set(re.findall(r"[\w.-]+", query))

    def score(tool: ExposedTool, document: Counter[str]) -> tuple[bool, float]:
        damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * document.total() / (mean_length or 1))
        is_named = (
            query.strip() == tool.exposed_as
            or tool.shown.id in names
            or ("__" in tool.exposed_as and tool.exposed_as in names)
        )
        return is_named, sum(rare * document[word] / (document[word] + damping) for word, rare in rarity.items())

    scored = [(score(tool, document), tool) for tool, document in zip(tools, documents, strict=True)]
    return [tool for points, tool in sorted(scored, key=lambda pair: pair[0], reverse=True) if any(points)]


def _words_of(tool: ExposedTool) -> Counter[str]:
    schema = tool.shown.input_schema
    parameters = schema["properties"] if isinstance(schema, dict) and isinstance(schema.get("properties"), dict) else {}
    return _count(" ".join([*[tool.exposed_as] * _NAME_WEIGHT, tool.shown.description, *parameters]))


@lru_cache(maxsize=4096)
def _count(text: str) -> Counter[str]:
    tokens = re.findall(r"[^\W_]+", text)
    return Counter(word for token in tokens for word in (name_words(token) if token.isascii() else [token.lower()]))
