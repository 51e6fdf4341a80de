"""The `shell` server. It runs in our process, so the task's image needs nothing but bash."""

from typing import Any

import anyio
from mcp.client._memory import InMemoryTransport
from mcp.server import Server
from mcp_types import CallToolRequestParams, CallToolResult, ListToolsResult, TextContent, Tool
from pydantic import BaseModel, Field, ValidationError

from toolproof.environment.harbor.programs import OUTPUT_BYTES, ExecResult
from toolproof.environment.harbor.sandbox import Sandbox
from toolproof.environment.server_health import ServerHealth
from toolproof.errors import ungrouped
from toolproof.suite.harbor.config import LONGEST_COMMAND, SHELL

DESCRIPTION = (
    "Run a bash command on the machine that the task is about, and get its output and exit status. Each call starts a"
    " new shell in the working folder, with no terminal and no input: files and background processes last, while cd"
    f" and exported variables do not. Output past {OUTPUT_BYTES // 1024} KiB loses its middle."
)


class ShellArguments(BaseModel, frozen=True):
    command: str = Field(description="The command, or a script of several lines.")
    timeout: float = Field(default=180, gt=0, le=LONGEST_COMMAND, description="Seconds after which it is killed.")
    env: dict[str, str] = Field(default={}, description="More environment variables, for this call alone.")


def dial_shell(sandbox: Sandbox, health: ServerHealth) -> InMemoryTransport:
    """Returns a transport to the shell server. With `sandbox` bound, it is a `Dial`."""

    async def list_tools(*_: Any) -> ListToolsResult:
        return ListToolsResult(
            tools=[Tool(name="run", description=DESCRIPTION, input_schema=ShellArguments.model_json_schema())]
        )

    async def call_tool(_: Any, params: CallToolRequestParams) -> CallToolResult:
        try:
            run = ShellArguments.model_validate(params.arguments or {})
        except ValidationError as error:
            first = error.errors()[0]
            return _reply(f"Not run: {first['loc'][0]}: {first['msg']}", is_error=True)
        if "\0" in "".join([run.command, *run.env, *run.env.values()]):
            return _reply("Not run: bash takes no NUL character", is_error=True)
        try:
            return _outcome(await _within_the_trial(sandbox, run), run)
        except OSError as error:
            # A JSON-RPC error from a server that has ended is a breakdown, not a refusal.
            health.ended = f"lost its container ({error})"
            raise

    return InMemoryTransport(Server(SHELL, version="1", on_list_tools=list_tools, on_call_tool=call_tool))


async def _within_the_trial(sandbox: Sandbox, run: ShellArguments) -> ExecResult | None:
    """Runs a command, and returns None if the agent's time ran out first."""
    done = None
    with ungrouped():
        async with anyio.create_task_group() as tasks:

            async def stop_in_time() -> None:
                await sandbox.time_is_up.wait()
                tasks.cancel_scope.cancel()

            tasks.start_soon(stop_in_time)
            done = await sandbox.programs.run(run.command, run.timeout, sandbox.task.agent.user, run.env)
            tasks.cancel_scope.cancel()
    return done


def _outcome(done: ExecResult | None, run: ShellArguments) -> CallToolResult:
    """Returns a command's output and status as a reply. A status other than 0 is no error, since the command ran."""
    if done is None:
        return _reply("[killed: the agent's time is over]")
    ending = f"killed after {run.timeout:g} s" if done.status is None else f"exit status {done.status}"
    output = done.output.removesuffix("\n")
    return _reply(f"{output}\n[{ending}]" if output else f"[{ending}]")


def _reply(text: str, *, is_error: bool = False) -> CallToolResult:
    return CallToolResult(content=[TextContent(type="text", text=text)], is_error=is_error)
