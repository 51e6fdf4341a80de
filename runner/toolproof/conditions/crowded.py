"""`crowded:N`: N more real tools that have nothing to do with the task."""

import random
from collections.abc import Mapping
from functools import cache
from itertools import count, islice

import toolproof_servers
from toolproof.conditions.trial_spec import TrialSpec, free_name
from toolproof.conditions.twin import can_copy
from toolproof.errors import InputError
from toolproof.gateway.catalog import ExposedTool, with_exposed_names
from toolproof.records.manifest import ServerInfo
from toolproof.suite.documents import read_document
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.server import Server
from toolproof.text import counted

DESCRIPTION = "Another team's system, with data of its own. Nothing done here reaches any other server."
SELF_CONTAINED = ("helpdesk", "billing", "excel", "word", "sqlite", "duckdb", "time", "filesystem", "memory")
"""The pinned servers that need no service, account or network, those with the least to install first."""


def apply(
    trial_spec: TrialSpec, size: int, suite: Suite, listings: Mapping[str, ServerInfo], *, repeat: bool = False
) -> TrialSpec:
    """Offers unrelated servers beside the scenario's own. `listings` is what `listings_for` gives.

    With `repeat`, if they have too few tools, they are offered again under further names, at no cost in processes.
    """
    pool = candidates(suite)
    names, found = choose(trial_spec.file, size, suite, listings)
    if found < size and not (repeat and found):
        raise InputError(
            f"crowded:{size} can't be reached in {trial_spec.scenario.id}: the servers that it doesn't use, in the"
            f" suite and the pinned list, have {counted(found, 'tool')}. Ask for fewer, or add servers to the suite"
            + (". With +tool-search they are repeated to make up the number" if found else "")
        )

    def draw(exposed_tools: list[ExposedTool], dice: random.Random) -> list[ExposedTool]:
        extra = [exposed.real.id for exposed in exposed_tools if exposed.real.server in names]
        spare = set(dice.sample(extra, max(len(extra) - size, 0)))
        drawn = [exposed for exposed in exposed_tools if exposed.real.id not in spare]
        crowd = [exposed for exposed in drawn if exposed.real.server in names]
        again = (_renumbered(exposed, number) for number in count(2) for exposed in crowd)
        return (
            with_exposed_names([*drawn, *islice(again, size - len(crowd))])
            if 0 < len(crowd) < size and repeat
            else drawn
        )

    return trial_spec.with_servers_on_copy({name: pool[name][1] for name in names}).then(draw)


def _renumbered(exposed: ExposedTool, number: int) -> ExposedTool:
    return exposed.showing(server=f"{exposed.shown.server}-{number}")


def choose(file: ScenarioFile, size: int, suite: Suite, listings: Mapping[str, ServerInfo]) -> tuple[list[str], int]:
    """The first candidates that together have enough tools, and how many they have.

    A second mount of a server is a look-alike, which is another experiment, so it is passed over.
    """

    def tools(name: str) -> frozenset[str]:
        return frozenset(tool.name for tool in listings[name].tools) if name in listings else frozenset()

    seen, chosen, found = {frozenset[str](), *map(tools, file.scenario.servers)}, [], 0
    for name, (origin, _) in candidates(suite).items():
        if found < size and tools(name) not in seen and origin not in file.scenario.decoys:
            seen.add(tools(name))
            chosen.append(name)
            found += len(tools(name))
    return chosen, found


def candidates(suite: Suite) -> dict[str, tuple[str | None, Server]]:
    """Lists the servers that could be added, in order of preference.

    Each is under a name of its own, with the name that it has in the suite.
    """
    servers = suite.config.servers
    own = [(name, name, server) for name, server in servers.items() if can_copy(server)]
    pinned = [(name, None, _pinned()[name]) for name in SELF_CONTAINED]
    pool: dict[str, tuple[str | None, Server]] = {}
    for name, origin, server in (*own, *pinned):
        if server.use is None or all(server.use != other.use for _, other in pool.values()):
            new_name = free_name(f"other_{name}", {*servers, *pool})
            pool[new_name] = origin, server.copied(name, new_name, DESCRIPTION)
    return pool


@cache
def _pinned() -> dict[str, Server]:
    entries = read_document(toolproof_servers.PINNED).data
    return {name: Server.model_validate({"use": name, **entries[name]}) for name in SELF_CONTAINED}
