"""Starts each server once to see what it offers, before any agent is involved."""

from collections.abc import Callable, Iterable

from toolproof.environment.environment import Layout
from toolproof.environment.stage import Stage
from toolproof.errors import Breakdown
from toolproof.records.manifest import ServerInfo
from toolproof.records.secrets import Secrets
from toolproof.suite.model import Suite


async def survey_layouts(stage: Stage, layouts: Iterable[Layout]) -> dict[str, ServerInfo]:
    """Each server starts on the first state that it is meant for, since some refuse an empty one."""
    found: dict[str, ServerInfo] = {}
    for layout in layouts:
        if new := {name: server for name, server in layout.servers.items() if name not in found}:
            async with stage.environment(Layout(layout.file, new, layout.apart & set(new)), reset=False) as opened:
                found |= {name: opened.connections[name].info for name in new}
    return found


async def survey(suite: Suite, say: Callable[[str], None] = lambda _: None) -> dict[str, ServerInfo]:
    """What every server of a suite says of itself, without secrets, in the suite's order."""
    servers, secrets = suite.config.servers, Secrets(suite.config.servers)
    layouts = [
        Layout(file, {name: servers[name] for name in (*file.scenario.servers, *file.scenario.decoys)})
        for file in suite.scenarios.values()
    ]
    try:
        async with Stage.open(suite, secrets, lambda text: say(secrets.redact(text))) as stage:
            found = await survey_layouts(stage, [*layouts, Layout(None, servers)])
    except Breakdown as error:
        raise Breakdown(error.source, secrets.redact(str(error)), server=error.server) from None
    return {name: ServerInfo.model_validate(secrets.redact(found[name].model_dump())) for name in servers}
