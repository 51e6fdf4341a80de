"""Any program as an agent: it gets the task and a client config, and its stdout is the answer."""

import os
import tempfile
from pathlib import Path

from toolproof.agents.base import AgentContext, AgentResult
from toolproof.agents.external.program import Program
from toolproof.agents.scripted import Offline
from toolproof.environment.process import Tail
from toolproof.environment.variables import Variables
from toolproof.errors import Breakdown, InputError
from toolproof.proxy.server import ProxyServer
from toolproof.records.manifest import AgentInfo
from toolproof.suite.agent import AgentSpec
from toolproof.suite.variables import expand, variables_in

_OF_THE_TRIAL = ("prompt", "mcp_config", "mcp_config_stdio", "state", "trial")


class CommandAgent(Offline):
    """Runs the program of an entry with `command:`."""

    def __init__(self, spec: AgentSpec, system_prompt: str, variables: Variables) -> None:
        self._written = spec.model_dump(include={"command", "env", "cwd"}, exclude_defaults=True)
        self._variables = variables.guarding().plus(system_prompt=system_prompt)
        used = variables_in(self._written)
        if not {"mcp_config", "mcp_config_stdio"} & set(used):
            raise InputError("the agent could reach no tool: put ${mcp_config} in its command or its env")
        with tempfile.TemporaryDirectory() as scratch:
            program = self._program(dict.fromkeys(_OF_THE_TRIAL, scratch))
            variables.secrets.add_named(program.env)
            variables.secrets.add_arguments(list(program.argv))
            program.check(Path(scratch))
        prompt = system_prompt if "system_prompt" in used else None
        self.info = AgentInfo(kind="command", settings=self._written, prompt=prompt)

    async def run(self, context: AgentContext) -> AgentResult:
        """Runs the program on the task, and returns its stdout as the answer.

        A program that fails before it has reached any server never attempted the task, so that is an error.
        """
        stdout, recorder = Tail(), context.gateway.recorder
        async with ProxyServer.open(context.gateway) as proxy:
            over_http, over_stdio = proxy.write_configs(context.scratch)
            given = {name: context.lookup(name) or "" for name in ("state", "trial")}
            given |= {"prompt": context.task, "mcp_config": str(over_http), "mcp_config_stdio": str(over_stdio)}
            try:
                ending = await self._program(given).run(context, stdout.add)
            finally:
                if not proxy.visited:
                    recorder.note("never_connected", "the agent's program connected to no server")
        if ending.status == os.EX_TEMPFAIL:
            raise Breakdown("provider", f"the agent's program {ending}: its provider failed.{ending.stderr.ending()}")
        if ending.status != 0 and not proxy.visited:
            raise Breakdown("agent", f"the agent's program {ending} before it connected.{ending.stderr.ending()}")
        if ending.status != 0:
            recorder.note("agent_exit", f"the agent's program {ending}")
        return AgentResult(stdout.text().strip(), "crashed" if ending.status else "finished")

    def _program(self, given: dict[str, str]) -> Program:
        try:
            filled = expand(self._written, self._variables.plus(**given))
        except InputError as error:
            raise InputError(f"in the agent's entry, {error}") from None
        return Program(filled["command"], filled.get("env", {}), self._variables.root, filled.get("cwd"))
