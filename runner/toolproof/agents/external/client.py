"""Runs an agent CLI, such as Codex or Claude Code, as the agent."""

import json
import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import anyio

from toolproof import limits
from toolproof.agents import wordings
from toolproof.agents.base import AgentContext, AgentResult
from toolproof.agents.external.clients.model import AgentClient, ClientReport, ClientSettings
from toolproof.agents.external.program import Program, ProgramExit, home_in
from toolproof.agents.scripted import Offline
from toolproof.environment.process import Tail
from toolproof.environment.variables import Variables
from toolproof.errors import Breakdown, InputError
from toolproof.gateway.catalog import portable_name
from toolproof.gateway.recorder import Recorder
from toolproof.proxy.server import ProxyServer
from toolproof.records.manifest import AgentInfo
from toolproof.records.trace import Turn
from toolproof.suite.agent import AgentSpec
from toolproof.suite.variables import expand_model

_CONTEXT_FULL = re.compile(r"context.(window|length)", re.I)
_UNAUTHORIZED = re.compile(r"401 Unauthorized|API Error: 401", re.I)


class ClientAgent(Offline):
    """Runs the agent CLI that an entry with `client:` names."""

    def __init__(self, client: AgentClient, written: AgentSpec, system_prompt: str, variables: Variables) -> None:
        try:
            spec = expand_model(written.model_copy(update={"prompt": None}), variables.guarding())
        except InputError as error:
            raise InputError(f"in the agent's entry, {error}") from None
        self._client, self._spec, self._system_prompt = client, spec, system_prompt
        self._key = _key(client, spec, variables)
        variables.secrets.add(self._key or "")
        variables.secrets.add_named({**spec.env, "base_url": spec.base_url or ""})
        self._program = Program([client.program], spec.env, variables.root, spec.cwd)
        with tempfile.TemporaryDirectory() as scratch:
            self._program.check(Path(scratch), f"Install it: npm install -g {client.package}")
        settings = written.model_dump(include={"client", "base_url", "env", "cwd"}, exclude_defaults=True)
        self.info = AgentInfo(kind="client", model=spec.model, settings=settings, prompt=system_prompt)

    async def run(self, context: AgentContext) -> AgentResult:
        """Runs the CLI on the task. It is graded only if the CLI reports that it finished; all else is an error."""
        output = _EventReader(self._client, context.gateway.recorder)
        try:
            async with ProxyServer.open(context.gateway, tool_meta=self._client.tool_meta) as proxy:
                ending = await self._prepare(context, proxy).run(context, output.add, _WatchedTail(output.add_stderr))
        except anyio.get_cancelled_exc_class():
            self._blame_provider_if_silent(output.report, context)
            raise
        output.add(b"\n")
        return self._conclude(output.report, ending, proxy.visited)

    def _prepare(self, context: AgentContext, proxy: ProxyServer) -> Program:
        gateway, home = context.gateway, home_in(context.scratch)
        servers = gateway.servers_on_offer
        names = _plain_names(list(proxy.urls))
        trial = ClientSettings(
            system_prompt=self._system_prompt,
            model=self._spec.model,
            base_url=self._spec.base_url,
            api_key=self._key,
            urls={names[name]: url for name, url in proxy.urls.items()},
            headers=proxy.headers,
            call_seconds={names[name]: gateway.call_timeout(real) for name, real in servers.items()},
            turns=context.budget.turns,
            home=home,
        )
        invocation = self._client.invoke(trial)
        for name, text in invocation.files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text, encoding="utf-8")
        env = {name: value for name, value in invocation.env.items() if value is not None} | self._spec.env
        return replace(self._program, argv=[self._client.program, *invocation.args], env=env, stdin=context.task)

    def _blame_provider_if_silent(self, report: ClientReport, context: AgentContext) -> None:
        """Raises `Breakdown` if time ran out while the CLI was failing to reach its model.

        Clients retry a provider that is down until the time is up, which must not pass for the agent's failure.
        """
        recorder, seconds = context.gateway.recorder, context.budget.seconds
        heard = report.answer or report.usage or recorder.calls
        if recorder.now() >= seconds and (report.failure or not heard):
            why = f"was still retrying: {report.failure}" if report.failure else "had no reply from its model"
            raise Breakdown(
                "provider", f"after {seconds:g} s, {self._client.program} {why}", fatal=_is_fatal(report.failure or "")
            )

    def _conclude(self, report: ClientReport, ending: ProgramExit, connected: bool) -> AgentResult:
        name = self._client.program
        if report.failure is not None and (
            _CONTEXT_FULL.search(report.failure) or wordings.OVERFLOW.search(report.failure)
        ):
            return AgentResult(stop="context")
        if report.failure is not None:
            raise Breakdown("provider", f"{name} reported: {report.failure}", fatal=_is_fatal(report.failure))
        if report.stop is None or (ending.status != 0 and report.stop == "finished"):
            raise Breakdown("agent", f"{name} {ending} without finishing.{ending.stderr.ending()}")
        if not connected:
            raise Breakdown("agent", f"{name} connected to no server, so it had no tools.{ending.stderr.ending()}")
        return AgentResult(report.answer.strip(), report.stop)


def _is_fatal(failure: str) -> bool:
    """Whether a failure is the account's, so that every trial would meet it."""
    return any(wording.search(failure) for wording in (_UNAUTHORIZED, wordings.BAD_KEY, wordings.NO_CREDIT))


def _plain_names(servers: list[str]) -> dict[str, str]:
    """Maps each server to a name that every CLI accepts unchanged, such as `my_bank` for `my bank`."""
    names: dict[str, str] = {}
    for server in servers:
        name = portable_name(server)
        while name != server and name in (*servers, *names.values()):
            name += "-"
        names[server] = name
    return names


def _key(client: AgentClient, spec: AgentSpec, variables: Variables) -> str | None:
    """Returns the API key for the CLI. The provider's usual key is never sent to another address unasked."""
    usual = client.key_variable(spec.model or "")
    if spec.api_key or spec.base_url or usual is None:
        return spec.api_key
    if (key := variables(usual)) or spec.env:
        return key or None
    raise InputError(f"{client.program} starts with an empty HOME, so it is not logged in. Set {usual}, or add api_key")


class _WatchedTail(Tail):
    """Keeps a program's stderr, and hands each piece on as it comes."""

    def __init__(self, watch: Callable[[bytes], None]) -> None:
        super().__init__()
        self._watch = watch

    def add(self, chunk: bytes) -> None:
        super().add(chunk)
        self._watch(chunk)


class _EventReader:
    """Parses a CLI's JSON lines as they come, so that its usage is recorded even if its time runs out."""

    def __init__(self, client: AgentClient, recorder: Recorder) -> None:
        self.report = ClientReport()
        self._client, self._recorder = client, recorder
        self._rest = b""
        self._turns, self._since = 0, 0.0
        self._failing_since: float | None = None

    def add(self, chunk: bytes) -> None:
        *lines, rest = (self._rest + chunk).split(b"\n")
        self._rest = rest if len(rest) <= limits.MESSAGE_BYTES else b""
        for line in lines:
            self._read(line)
            self._record_usage()
            self._give_back_retries()

    def add_stderr(self, chunk: bytes) -> None:
        if self._client.retrying and self.report.stop is None:
            for said in self._client.retrying.findall(chunk.decode(errors="replace")):
                self.report.failure = self.report.failure or said
            self._give_back_retries()

    def _give_back_retries(self) -> None:
        """Extends the time budget by the time that the CLI spent retrying, once it has got through."""
        now = self._recorder.now()
        if self.report.failure is not None and self._failing_since is None:
            self._failing_since = now
        elif self.report.failure is None and self._failing_since is not None:
            self._recorder.extend(now - self._failing_since)
            self._failing_since = None

    def _read(self, line: bytes) -> None:
        try:
            event = json.loads(line)
        except (ValueError, RecursionError):
            return
        try:
            if isinstance(event, dict) and "type" in event:
                self._client.read(self.report, event)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            message = f"{self._client.program} printed a '{event['type']}' event in a form that is new to us: {error!r}"
            raise Breakdown("agent", message) from None

    def _record_usage(self) -> None:
        for usage in self.report.usage[self._turns :]:
            self._turns, now = self._turns + 1, self._recorder.now()
            self._recorder.record(Turn(index=self._turns, usage=usage, started=self._since, ended=now))
            self._since = now
