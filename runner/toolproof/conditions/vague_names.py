"""`vague-names`: a tool's name says nothing, so its description has to."""

import random
import re

from toolproof.conditions.arrangement import Arrangement
from toolproof.gateway.catalog import Offer, exposed


def apply(arrangement: Arrangement) -> Arrangement:
    """Servers and parameters keep their names."""
    return arrangement.then(blur)


def blur(offers: list[Offer], dice: random.Random) -> list[Offer]:
    """`tool_N` in a seeded order. Tools of one name get one number, so look-alikes stay look-alikes."""
    names = sorted({offer.shown.name for offer in offers})
    dice.shuffle(names)
    vague = {name: f"tool_{number}" for number, name in enumerate(names, 1)}

    def reworded(text: str) -> str:
        """A description that sends the reader to another tool still must. Plain words such as `search` stay."""
        return re.sub(r"[\w-]+", lambda word: word[0] if _is_word(word[0]) else vague.get(word[0], word[0]), text)

    return exposed(
        [
            offer.showing(
                name=vague[offer.shown.name],
                title=None,
                description=reworded(offer.shown.description),
                annotations={key: value for key, value in offer.shown.annotations.items() if key != "title"},
                input_schema=_untitled(offer.shown.input_schema),
                output_schema=_untitled(offer.shown.output_schema),
            )
            for offer in offers
        ]
    )


def _is_word(name: str) -> bool:
    return name.isalpha() and name[1:] == name[1:].lower()


def _untitled(schema: object) -> object:
    """Generated schemas have the function's name in their title."""
    return {key: value for key, value in schema.items() if key != "title"} if isinstance(schema, dict) else schema
