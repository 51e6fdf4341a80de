"""Looks at the data that a server keeps outside the state folder, through its `snapshot:` sources."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from toolproof.environment.commands import operator_environment
from toolproof.environment.drift import Drift
from toolproof.environment.environment import Environment
from toolproof.environment.process_spec import process_spec_of
from toolproof.errors import Breakdown
from toolproof.suite.paths import user_path
from toolproof.suite.snapshot import SnapshotSource
from toolproof.suite.variables import expand_model
from toolproof_verifiers import VerifierError, WrongState
from toolproof_verifiers.blocking import in_thread
from toolproof_verifiers.databases.whole import Tables, read_file, read_postgres
from toolproof_verifiers.judging import narrowed
from toolproof_verifiers.observing import look
from toolproof_verifiers.state import Change, diff_values
from toolproof_verifiers.tables import Table
from toolproof_verifiers.values import listed


@dataclass(frozen=True)
class ServerSnapshot:
    """What a server's sources held at one moment."""

    values: dict[str, Any]
    """JSON by resource: `SERVER/NAME`, or `SERVER/NAME:TABLE`."""
    keys: dict[str, list[str]]
    """The fields that identify a resource's records, where they are known."""
    problem: str | None = None
    """Why a source could not be read. Nothing is then known."""


def diff_snapshots(before: ServerSnapshot, after: ServerSnapshot) -> list[Change] | None:
    """The changes between two snapshots of one server; None if either failed."""
    if before.problem or after.problem:
        return None
    changes: list[Change] = []
    for resource in sorted(before.values.keys() | after.values.keys()):
        old, new = before.values.get(resource, []), after.values.get(resource, [])
        if old is not new:
            changes += diff_values(resource, old, new, key=after.keys.get(resource) or before.keys.get(resource))
    return changes


class SnapshotReader:
    """Takes the snapshots of one server in one trial."""

    def __init__(self, environment: Environment, server: str) -> None:
        self._variables = environment.variables_of(server)
        env = operator_environment(self._variables, environment.scratch / "commands")
        state, suite = environment.state_of(server), self._variables.root
        self._context = replace(environment.check_context(), state=state, suite=suite, env=env)
        self._sources: dict[str, SnapshotSource] = {}
        for source in environment.spec.servers[server].snapshot:
            name = f"{server}/{source.label}"
            name += f"_{len(self._sources) + 1}" if name in self._sources else ""
            self._sources[name] = expand_model(source, self._variables)
        self._tables: dict[str, Tables] = {}
        self._drifts: dict[str, Drift] | None = None

    async def take(self) -> ServerSnapshot:
        """Reads every source. The first time it reads twice, to learn what moves on a mere look."""
        snapshot = await self._read_all()
        if self._drifts is None and not snapshot.problem:
            first, snapshot = snapshot, await self._read_all()
            if not snapshot.problem:
                self._drifts = {
                    resource: Drift(first.values.get(resource), value)
                    for resource, value in snapshot.values.items()
                    if value is not first.values.get(resource) and not resource.endswith(":(schema)")
                }
        drifts = self._drifts or {}
        for name in (name for name in self._sources if name in drifts and drifts[name].is_total):
            return ServerSnapshot({}, {}, f"{name} differs wholly from one look to the next. Narrow it with select:")
        hidden = {name: drifts[name].hide(value) for name, value in snapshot.values.items() if name in drifts}
        return replace(snapshot, values=snapshot.values | hidden)

    async def _read_all(self) -> ServerSnapshot:
        values: dict[str, Any] = {}
        keys: dict[str, list[str]] = {}
        for name, source in self._sources.items():
            try:
                if source.kind == "database":
                    for table, content in (await self._read_tables(name, str(source.database))).items():
                        values[f"{name}:{table}"], keys[f"{name}:{table}"] = content.value, content.key
                else:
                    values[name], keys[name] = await self._read_value(source), listed(source.key or [])
            except (VerifierError, WrongState, Breakdown, OSError) as error:
                return ServerSnapshot({}, {}, f"{name} could not be read: {error}")
        return ServerSnapshot(values, keys)

    async def _read_tables(self, name: str, database: str) -> Tables:
        earlier = self._tables.get(name, {})
        self._tables[name] = await in_thread(
            lambda: read_postgres(database, earlier) if "://" in database else read_file(self._find(database), earlier)
        )
        return self._tables[name]

    async def _read_value(self, source: SnapshotSource) -> Any:
        check, context = source.as_check(), self._context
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
        """A relative path lies in the suite, unless only the state folder has it."""
        in_suite, in_state = (user_path(written, base) for base in (self._context.suite, self._context.state))
        return (in_state if in_state.exists() and not in_suite.exists() else in_suite).resolve()
