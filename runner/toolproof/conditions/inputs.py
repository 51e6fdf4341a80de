"""What some conditions need to know before a run can be planned. The manifest keeps it, for when the run is resumed."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from toolproof.conditions import crowded
from toolproof.conditions.names import read_name
from toolproof.conditions.overlay import read_overlay
from toolproof.environment.discovery import describe_servers
from toolproof.environment.environment import EnvironmentSpec
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import Breakdown
from toolproof.records.manifest import ServerInfo
from toolproof.records.secrets import Secrets
from toolproof.suite.model import Suite


async def listings_for(
    conditions: Sequence[str], suite: Suite, say: Callable[[str], None] = lambda _: None
) -> dict[str, ServerInfo]:
    """The listings that these conditions depend on. Most need none, and then no server is started."""
    asked = [read_name(condition) for condition in conditions]
    size = max((parts.crowd or 0 for parts in asked), default=0)
    wanted = {name for parts in asked if parts.overlay for name in read_overlay(Path(parts.overlay), suite, {}).servers}
    if size or any(parts.fault for parts in asked):
        wanted |= {name for file in suite.scenarios.values() for name in file.scenario.servers}
    if not wanted:
        return {}
    servers, secrets = suite.config.servers, Secrets(suite.config.servers)
    specs = [
        EnvironmentSpec(
            file, {name: servers[name] for name in (*file.scenario.servers, *file.scenario.decoys) if name in wanted}
        )
        for file in suite.scenarios.values()
    ]
    async with EnvironmentPool.open(suite, secrets, say) as pool:
        found = await describe_servers(pool, specs)
        await _add_crowd(found, size, suite, pool, lambda text: say(secrets.redact(text)))
    return {name: ServerInfo.model_validate(secrets.redact(info.model_dump())) for name, info in found.items()}


async def _add_crowd(
    found: dict[str, ServerInfo], size: int, suite: Suite, pool: EnvironmentPool, say: Callable[[str], None]
) -> None:
    """Lists the tools of as many unrelated servers as it takes to fill the crowd.

    One must start on an empty state, since it has to start on any scenario's.
    """
    for name, (origin, server) in crowded.candidates(suite).items():
        if all(crowded.choose(file, size, suite, found)[1] >= size for file in suite.scenarios.values()):
            return
        try:
            found |= await describe_servers(pool, [EnvironmentSpec(None, {name: server})])
        except Breakdown as error:
            say(f"The crowd goes without {origin or server.use}: {str(error).splitlines()[0]}")


def read_overlays(conditions: Sequence[str], suite: Suite, servers: Mapping[str, ServerInfo]) -> dict[str, Any]:
    """The content of each overlay file as JSON, by the name that the condition gives it."""
    files = filter(None, (read_name(condition).overlay for condition in conditions))
    return {file: read_overlay(Path(file), suite, servers).model_dump(exclude_defaults=True) for file in files}
