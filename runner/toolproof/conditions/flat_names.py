"""`flat-names`: no server prefixes, so that the tools of different servers compete for a name."""

import random
from collections import Counter
from dataclasses import replace

from toolproof.conditions.trial_spec import TrialSpec, free_name
from toolproof.gateway.catalog import LONGEST_NAME, ExposedTool, portable_name

_ROOM_FOR_A_NUMBER = 6


def apply(trial_spec: TrialSpec) -> TrialSpec:
    """Shows every tool without its server's prefix.

    Each server's own endpoint keeps its names, since there the agent's client decides on prefixes.
    """
    return trial_spec.then(flatten)


def flatten(exposed_tools: list[ExposedTool], dice: random.Random) -> list[ExposedTool]:
    """Gives each tool a unique name without a prefix.

    The seed decides which server gets a contested name; the others get a number after it. Providers refuse two tools of
    one name, and hiding the loser would fail trials that no agent could pass.
    """
    wanted = [portable_name(exposed.shown.name)[:LONGEST_NAME] for exposed in exposed_tools]
    servers = sorted({exposed.real.server for exposed in exposed_tools})
    dice.shuffle(servers)
    claims, taken, given = Counter(wanted), set(wanted), set[str]()
    flat = list(exposed_tools)
    for place in sorted(range(len(exposed_tools)), key=lambda place: servers.index(exposed_tools[place].real.server)):
        exposed, name = exposed_tools[place], wanted[place]
        if claims[name] > 1:
            exposed = exposed.showing(description=f"[{exposed.shown.server}] {exposed.shown.description}".rstrip())
        if name in given:
            name = free_name(name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER], taken)
        taken.add(name)
        given.add(name)
        flat[place] = replace(exposed, exposed_as=name)
    return flat
