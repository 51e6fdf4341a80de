"""Reads the data that a server keeps outside the state folder, through its `snapshot:` sources."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from toolproof.environment.commands import operator_environment
from toolproof.environment.drift import Drift
from toolproof.environment.environment import Environment
from toolproof.environment.process_spec import process_spec_of
from toolproof.suite.paths import user_path
from toolproof.suite.snapshot import SnapshotSource
from toolproof_verifiers import WrongState
from toolproof_verifiers.blocking import in_thread
from toolproof_verifiers.databases.whole import SCHEMA, TableContent, Tables, read_file, read_postgres
from toolproof_verifiers.judging import narrowed
from toolproof_verifiers.observing import look
from toolproof_verifiers.tables import Table
from toolproof_verifiers.values import listed


class SourceReader:
    """Takes the snapshots of one source in one trial."""

    def __init__(self, environment: Environment, server: str, name: str, source: SnapshotSource) -> None:
        self.name, self.server, self._source = name, server, source
        mount = environment.mounts[server]
        env = operator_environment(replace(mount.variables, root=environment.suite), environment.scratch / "commands")
        self._context = replace(environment.check_context(), state=mount.folder, suite=environment.suite, env=env)
        self._tables: Tables = {}
        self._drifts: dict[str, Drift] | None = None

    async def take(self) -> Tables:
        """Returns the content by resource: `SERVER/NAME`, or `SERVER/NAME:TABLE`.

        The first time it reads twice, to learn what moves on a mere look.
        """
        found = await self._read()
        if self._drifts is None:
            first, found = found, await self._read()
            self._drifts = {
                resource: Drift(first[resource].value, content.value)
                for resource, content in found.items()
                if resource in first and content.value is not first[resource].value and not resource.endswith(SCHEMA)
            }
        drifts = self._drifts
        if self.name in drifts and drifts[self.name].is_total:
            raise WrongState("it differs wholly from one look to the next. Narrow it with select:")
        return {
            resource: replace(content, value=drifts[resource].hide(content.value)) if resource in drifts else content
            for resource, content in found.items()
        }

    async def _read(self) -> Tables:
        if self._source.kind != "database":
            return {self.name: TableContent(await self._read_value(), listed(self._source.key or []))}
        database, earlier = str(self._source.database), self._tables
        self._tables = await in_thread(
            lambda: read_postgres(database, earlier) if "://" in database else read_file(self._find(database), earlier)
        )
        return {f"{self.name}:{table}": content for table, content in self._tables.items()}

    async def _read_value(self) -> Any:
        source, check, context = self._source, self._source.as_check(), self._context
        if check.command:
            found = process_spec_of(check.command, context.env, context.state, context.suite)
            check = check.model_copy(update={"command": found.argv})
        field = {"file": "file", "sql": "database", "git": "repo"}.get(source.kind)
        if field and "://" not in getattr(check, field):
            # A check reads only inside its state folder, so the folder that holds the file stands in for that.
            path = self._find(getattr(check, field))
            check, context = check.model_copy(update={field: path.name}), replace(context, state=path.parent)
        seen = await look(check, context)
        if seen.missing and source.kind == "file":
            return None
        if seen.problem is not None:
            raise WrongState(seen.problem)
        value = narrowed(check, seen)
        if value is None and source.select:
            raise WrongState("select finds nothing")
        return value.objects() if isinstance(value, Table) else value

    def _find(self, written: str) -> Path:
        """Returns a file's real path. A relative one lies in the suite, unless only the state folder has it."""
        in_suite, in_state = (user_path(written, base) for base in (self._context.suite, self._context.state))
        return (in_state if in_state.exists() and not in_suite.exists() else in_suite).resolve()


def source_readers(environment: Environment, servers: Iterable[str]) -> dict[str, list[SourceReader]]:
    """Returns each server's readers. Servers that name the same source share one, so that a change counts once."""
    readers: dict[tuple[Path, str], SourceReader] = {}
    by_server: dict[str, list[SourceReader]] = {}
    for server in servers:
        for number, source in enumerate(environment.connections[server].server.snapshot, 1):
            identity = environment.mounts[server].folder, source.model_dump_json(exclude={"name"})
            if identity not in readers:
                name = f"{server}/{source.label}"
                name += f"_{number}" if any(reader.name == name for reader in readers.values()) else ""
                readers[identity] = SourceReader(environment, server, name, source)
            by_server.setdefault(server, []).append(readers[identity])
    return by_server
