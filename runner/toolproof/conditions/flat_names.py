"""`flat-names`: no server prefixes, so that the tools of different servers compete for a name."""

import random
from collections import Counter
from dataclasses import replace

from toolproof.conditions.arrangement import Arrangement, free_name
from toolproof.gateway.catalog import LONGEST_NAME, Offer, portable_name

_ROOM_FOR_A_NUMBER = 6


def apply(arrangement: Arrangement) -> Arrangement:
    """Each server's own endpoint keeps its names, since there the agent's client decides on prefixes."""
    return arrangement.then(flatten)


def flatten(offers: list[Offer], dice: random.Random) -> list[Offer]:
    """The seed decides which server gets a contested name; the others get a number after it.

    Providers refuse two tools of one name, and hiding the loser would fail trials that no agent could pass.
    """
    wanted = [portable_name(offer.shown.name)[:LONGEST_NAME] for offer in offers]
    servers = sorted({offer.real.server for offer in offers})
    dice.shuffle(servers)
    claims, taken, given = Counter(wanted), set(wanted), set[str]()
    flat = list(offers)
    for place in sorted(range(len(offers)), key=lambda place: servers.index(offers[place].real.server)):
        offer, name = offers[place], wanted[place]
        if claims[name] > 1:
            offer = offer.showing(description=f"[{offer.shown.server}] {offer.shown.description}".rstrip())
        if name in given:
            name = free_name(name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER], taken)
        taken.add(name)
        given.add(name)
        flat[place] = replace(offer, exposed_as=name)
    return flat
