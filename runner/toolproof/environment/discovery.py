"""Starts each server once to see what it offers, before any agent is involved."""

import hashlib
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from toolproof.environment.environment import Environment, EnvironmentSpec
from toolproof.environment.pool import EnvironmentPool
from toolproof.records.manifest import ServerInfo
from toolproof.records.secrets import Secrets
from toolproof.suite.model import Suite
from toolproof.suite.paths import user_path
from toolproof.suite.server import Server
from toolproof_verifiers.state.volatile import templatize

_SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".sh")


async def describe_servers(pool: EnvironmentPool, specs: Iterable[EnvironmentSpec]) -> dict[str, ServerInfo]:
    """Returns what each server offers. It starts on the first state meant for it, since some refuse an empty one."""
    found: dict[str, ServerInfo] = {}
    for spec in specs:
        if new := {name: server for name, server in spec.servers.items() if name not in found}:
            async with pool.environment(_just(spec, new), reset=False) as opened:
                found |= {name: _portable(opened, name) for name in new}
    return found


def _just(spec: EnvironmentSpec, servers: Mapping[str, Server]) -> EnvironmentSpec:
    """Narrows a spec to these servers, unless the scenario's setup may need what the others' setups make."""
    if spec.file is not None and spec.file.scenario.setup:
        return spec
    return replace(spec, servers=servers)


def _portable(environment: Environment, name: str) -> ServerInfo:
    """Returns a server's description with `${state}` in place of its folder, which differs in every run."""
    state, said = str(environment.mounts[name].folder), environment.connections[name].info.model_dump()
    said["script"] = _script_hash(environment.connections[name].server, Path(state), environment.variables.root)
    return ServerInfo.model_validate(templatize(said, {"state": state}))


def _script_hash(server: Server, state: Path, root: Path) -> str | None:
    """Hashes the script that a server runs, since an edit seldom changes the version that it reports."""
    cwd, command = user_path(server.cwd or str(state), root), server.command or ""
    named = [(command, root), *((word, cwd) for word in (command, *server.args))]
    paths = dict.fromkeys(user_path(word, base) for word, base in named if word.endswith(_SCRIPTS))
    code = b"".join(path.read_bytes() for path in paths if os.path.isfile(path))  # noqa: PTH113
    return hashlib.sha256(code).hexdigest()[:8] if code else None


async def discover_servers(
    suite: Suite, say: Callable[[str], None] = lambda _: None, only: Collection[str] | None = None
) -> dict[str, ServerInfo]:
    """Starts a suite's servers and returns what they say of themselves, without secrets, in the suite's order."""
    servers = {name: server for name, server in suite.config.servers.items() if only is None or name in only}
    secrets = Secrets(suite.config.servers)
    specs = [
        EnvironmentSpec(
            file, {name: servers[name] for name in (*file.scenario.servers, *file.scenario.decoys) if name in servers}
        )
        for file in suite.scenarios.values()
    ]
    async with EnvironmentPool.open(suite, secrets, say) as pool:
        found = await describe_servers(pool, [*specs, EnvironmentSpec(None, servers)])
    return {name: ServerInfo.model_validate(secrets.redact(found[name].model_dump())) for name in servers}
