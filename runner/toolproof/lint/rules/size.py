"""How many tools there are, and what they cost."""

import json
from collections.abc import Iterator, Sequence
from functools import partial

from toolproof.lint.model import Hit, Listing, Rule

BYTES_PER_TOKEN = 4
COSTLY = 10_000
"""Tokens of one server."""
MOST_TOOLS = {"openai": 128, "gemini": 512}


def estimated_tokens(listing: Listing) -> int:
    """Estimates the tokens of tool definitions from their names, descriptions and input schemas as compact JSON."""
    sent = (
        {"name": each.name, "description": each.description, "parameters": each.input_schema} for each in listing.tools
    )
    texts = (json.dumps(tool, ensure_ascii=False, separators=(",", ":")) for tool in sent)
    return round(sum(len(text.encode(errors="replace")) for text in texts) / BYTES_PER_TOKEN)


def _too_many(most: int, listings: Sequence[Listing]) -> Iterator[Hit]:
    total = sum(len(listing.tools) for listing in listings)
    if total > most:
        server = listings[0].server if len(listings) == 1 else None
        yield Hit(server, None, f"{total:,} tools are on offer, and one request may carry {most}.")


def _costly(listings: Sequence[Listing]) -> Iterator[Hit]:
    for listing in listings:
        if (tokens := estimated_tokens(listing)) > COSTLY:
            yield Hit(listing.server, None, f"Its tools add an estimated {tokens:,} tokens to every request.")


RULES = (
    *(
        Rule(
            f"too-many-tools-{provider}",
            "error",
            partial(_too_many, most),
            "Offer fewer at once: hide tools, or give each task only the servers that it needs.",
            (provider,),
        )
        for provider, most in MOST_TOOLS.items()
    ),
    Rule("token-cost", "advice", _costly, "Hide the tools that are not needed, and trim the longest definitions."),
)
