"""Sets up an environment for each trial, and takes it down again."""

from __future__ import annotations

import itertools
import secrets as tokens
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

import anyio

from toolproof.environment.caller import Json
from toolproof.environment.commands import operator_environment, run_command
from toolproof.environment.compose import services
from toolproof.environment.connector import Connector
from toolproof.environment.environment import Environment, EnvironmentSpec
from toolproof.environment.janitor import Janitor
from toolproof.environment.mount import mount_servers
from toolproof.environment.provider import Providers
from toolproof.environment.restoration import Restoration
from toolproof.environment.sdk import load_sdk
from toolproof.environment.state import StartingStates
from toolproof.environment.turns import Turns
from toolproof.environment.variables import Variables
from toolproof.environment.workspace import Workspace, sweep
from toolproof.errors import Breakdown, ungrouped
from toolproof.records.secrets import Secrets
from toolproof.suite.model import Suite
from toolproof.suite.variables import expand
from toolproof_verifiers.redaction import redacting

if TYPE_CHECKING:
    from toolproof.environment.connection import Connection


class EnvironmentPool:
    """Opens the environments of one run's trials, any number at once, and keeps what they can reuse."""

    def __init__(
        self, variables: Variables, janitor: Janitor, connector: Connector, say: Callable[[str], None]
    ) -> None:
        self.variables = variables
        self.janitor = janitor
        self.restoration = Restoration()
        self._connector, self._say = connector, say
        self._states = StartingStates(janitor)
        self._providers = Providers(janitor, say)
        self._idle: list[Workspace] = []
        self._workspaces: dict[Path, Workspace] = {}
        self._never_reused: set[str] = set()
        self._retired: set[Path] = set()
        self._written_at_start: set[str] = set()
        """The files that setups and starting servers are known to write."""
        self._numbers = itertools.count(1)
        self._turns = Turns(say)
        self._clients: dict[str | None, Json] = defaultdict(dict)
        """What each agent's own client can answer."""

    @classmethod
    @asynccontextmanager
    async def open(
        cls, suite: Suite, secrets: Secrets, tell: Callable[[str], None] = lambda _: None
    ) -> AsyncIterator[Self]:
        """Opens the pool and the suite's backing services. On leaving, no process or temporary folder is left.

        `tell` gets news for the person waiting. Neither that nor a `Breakdown` from the block holds a secret.
        """

        def say(text: str) -> None:
            tell(secrets.redact(text))

        variables, file = Variables.of_suite(suite.root, secrets), suite.config.compose
        try:
            with ungrouped(), redacting(secrets.redact), Janitor.open() as janitor:
                backing = services(suite.root / file, janitor, say) if file else nullcontext()
                async with backing, anyio.create_task_group() as tasks:
                    connector = Connector(tasks, janitor, say)
                    try:
                        yield cls(variables, janitor, connector, say)
                    finally:
                        tasks.cancel_scope.cancel()
                        connector.close()
        except Breakdown as error:
            raise Breakdown(error.source, secrets.redact(str(error)), server=error.server) from None

    @asynccontextmanager
    async def environment(self, spec: EnvironmentSpec, *, reset: bool = True) -> AsyncIterator[Environment]:
        """Restores the starting state and starts the servers. `reset=False` skips the `reset:` commands."""
        with ungrouped():
            async with AsyncExitStack() as stack:
                yield await self._open_in_turn(spec, stack, reset)

    async def _open_in_turn(self, spec: EnvironmentSpec, stack: AsyncExitStack, reset: bool) -> Environment:
        """Opens an environment. A server that fails to start beside another process of its own gets a try alone."""
        async with AsyncExitStack() as attempt:
            turn = await attempt.enter_async_context(self._turns.take(spec.servers))
            try:
                with ungrouped():
                    environment = await attempt.enter_async_context(self._open(spec, reset))
            except Breakdown as error:
                name = error.server or ""
                waits_elsewhere = any(name in workspace.kept for workspace in self._workspaces.values())
                if not (name in turn.shared or waits_elsewhere) or spec.servers[name].hosted:
                    raise
            else:
                stack.push_async_exit(attempt.pop_all())
                return environment
        with self._turns.trying_alone(name):
            return await self._open_in_turn(spec, stack, reset)

    @asynccontextmanager
    async def _open(self, spec: EnvironmentSpec, reset: bool) -> AsyncIterator[Environment]:
        async with AsyncExitStack() as stack:
            workspace = self._idle.pop() if self._idle else Workspace(self.janitor.root / str(next(self._numbers)))
            self._workspaces[workspace.state] = workspace
            stack.callback(self._idle.append, workspace)
            if self._never_reused & workspace.kept.keys() or workspace.state in self._retired:
                self._retired.discard(workspace.state)
                await workspace.close_kept()
            started = await stack.enter_async_context(AsyncExitStack())
            environment = await self._start(spec, workspace, started, reset)
            if self._may_hold_late_write(workspace, environment):
                await started.aclose()
                await workspace.close_kept()
                environment = await self._start(spec, workspace, started, reset)
                self._written_at_start |= workspace.written_since_restored()
            try:
                yield environment
            finally:
                await started.aclose()
                workspace.inherited = sorted(workspace.kept) if reset else workspace.inherited

    def reused_in(self, environment: Environment) -> list[str]:
        """Returns the servers whose processes serve more than one trial on this environment's state folder."""
        own = {name for name, server in environment.spec.servers.items() if server.mode == "reuse"}
        return sorted((own - self._never_reused) | set(self.inherited_by(environment)))

    def inherited_by(self, environment: Environment) -> list[str]:
        """Returns those of them that an earlier trial has left running."""
        return self._workspaces[environment.state].inherited

    def retire(self, environment: Environment) -> None:
        """Keeps the processes of this environment's reused servers from serving another trial."""
        self._retired.add(environment.state)

    def stop_reusing(self, servers: Sequence[str], why: str) -> None:
        """Gives each later trial new processes of these servers, and says so once."""
        if new := sorted(set(servers) - self._never_reused):
            self._never_reused.update(new)
            self._say(f"Warning: {why}, so each trial now gets a new process of '{', '.join(new)}'")

    async def _start(
        self, spec: EnvironmentSpec, workspace: Workspace, stack: AsyncExitStack, reset: bool
    ) -> Environment:
        stack.callback(sweep, workspace.folder / "trial")
        connections: dict[str, Connection] = {}
        environment = self._environment(spec, workspace, connections)
        await self._prepare(environment, stack, reset)
        provider = await stack.enter_async_context(self._providers.open(spec.file, environment.variables))
        environment = replace(environment, provider=provider)
        stack.push_async_callback(self._release, workspace, connections)
        async with anyio.create_task_group() as tasks:
            for name in (name for name in spec.servers if name not in spec.unstarted):
                tasks.start_soon(self._connect, environment, workspace, name, connections)
            await load_sdk()
        return environment

    def _may_hold_late_write(self, workspace: Workspace, environment: Environment) -> bool:
        """Returns whether the state has changed since it was restored, in a way that only a reused server explains."""
        written = workspace.written_since_restored() if self.reused_in(environment) else set()
        if not workspace.inherited:
            self._written_at_start |= written
        return not written <= self._written_at_start

    def _environment(
        self, spec: EnvironmentSpec, workspace: Workspace, connections: dict[str, Connection]
    ) -> Environment:
        state = workspace.state
        root = spec.file.root if spec.file else self.variables.root
        variables = replace(self.variables, root=root).plus(state=str(state), trial=f"t{tokens.token_hex(5)}")
        scratch = workspace.folder / "trial" / "scratch"
        scratch.mkdir(parents=True)
        mounts = mount_servers(spec.servers, spec.mounts, variables)
        return Environment(spec, state, mounts, variables, connections, scratch, self.janitor, self.variables.root)

    async def _prepare(self, environment: Environment, stack: AsyncExitStack, reset: bool) -> None:
        """Restores the state and runs the reset and setup commands. Teardowns run even if a setup fails halfway."""
        spec, mounts = environment.spec, environment.mounts
        states = {environment.state: environment.variables} | {each.folder: each.variables for each in mounts.values()}
        for folder, variables in states.items():
            await self._states.restore(folder, spec, variables)
            if folder == environment.state and self.reused_in(environment):
                self._workspaces[folder].mark_restored()
            of_servers = replace(variables, root=self.variables.root).guarding()
            for name, server in spec.servers.items():
                if mounts[name].folder == folder:
                    stack.push_async_callback(self._tear_down, f"'{name}'", server.teardown, environment, of_servers)
                    if server.reset and reset:
                        await self._run(f"the reset command of '{name}'", [server.reset], None, of_servers)
                    await self._run(f"the setup command of '{name}'", server.setup, environment, of_servers)
            if spec.file is not None and (spec.set_up_copies or folder == environment.state):
                scenario = spec.file.scenario
                stack.push_async_callback(self._tear_down, scenario.id, scenario.teardown, environment, variables)
                await self._run(f"the setup command of {scenario.id}", scenario.setup, environment, variables)

    async def _run(
        self, purpose: str, commands: Sequence[list[str]], environment: Environment | None, variables: Variables
    ) -> None:
        """Runs commands with the operator's environment variables, since they are the operator's own scripts.

        What they detach ends with `environment`. Without one it stays, as a service that a reset has restarted must.
        """
        for argv in expand(commands, variables):
            home = environment.scratch / "commands" if environment else self.janitor.root / "resets"
            env = operator_environment(variables, home, ends_with_trial=environment is not None)
            await run_command(purpose, argv, env, Path(variables.given["state"]), variables.root, self.janitor)

    async def _tear_down(
        self, owner: str, commands: Sequence[list[str]], environment: Environment, variables: Variables
    ) -> None:
        with anyio.CancelScope(shield=True):
            try:
                await self._run(f"the teardown command of {owner}", commands, environment, variables)
            except Breakdown as error:
                self._say(f"Warning: {error}")

    async def _connect(
        self, environment: Environment, workspace: Workspace, name: str, connections: dict[str, Connection]
    ) -> None:
        server, client = environment.spec.servers[name], self._clients[environment.spec.agent]
        kept = workspace.kept.pop(name, None) if server.mode == "reuse" else None
        if kept is not None and kept.suits(server, client):
            connections[name], kept.client_capabilities = kept, client
            return
        if kept is not None:
            await kept.close()
        for other in list(self._workspaces.values()) if name in self._turns.single else ():
            if (waiting := other.kept.pop(name, None)) is not None:
                await waiting.close()
        variables = replace(environment.mounts[name].variables, root=self.variables.root)
        reused = server.mode == "reuse" and name not in self._never_reused
        home = workspace.folder / ("kept" if reused else "trial") / "homes" / name
        connections[name] = await self._connector.connection(name, server, variables, home, environment.provider)
        connections[name].client_capabilities = client
        await connections[name].start()

    async def _release(self, workspace: Workspace, connections: dict[str, Connection]) -> None:
        with anyio.CancelScope(shield=True):
            async with anyio.create_task_group() as tasks:
                for name, connection in connections.items():
                    if connection.server.mode == "reuse" and connection.is_idle and name not in self._never_reused:
                        workspace.kept[name] = connection
                    else:
                        tasks.start_soon(connection.close)
