"""Plays a finding's script again, for a person who is mending the tool."""

from collections.abc import Callable, Iterator
from pathlib import Path

from toolproof.agents.scripted import ScriptFile
from toolproof.environment.pool import EnvironmentPool
from toolproof.errors import suggest
from toolproof.probe.policy import Policy
from toolproof.probe.probing import environment_for
from toolproof.probe.sandbox import Sandbox
from toolproof.probe.steps import Outcome, Step
from toolproof.records.secrets import Secrets
from toolproof.suite.documents import read_document
from toolproof.suite.model import Suite
from toolproof.text import quoted, shorten
from toolproof_verifiers.state.change import describe_change

MOST_CHANGES = 10


async def play_script(suite: Suite, path: Path, say: Callable[[str], None]) -> list[str]:
    """Returns lines that show each call, its reply and its effects, without secrets."""
    document = read_document(path)
    calls, servers = document.parse(ScriptFile).calls, suite.config.servers
    name = calls[0].call.partition(".")[0] if calls else ""
    if name not in servers:
        raise document.mistake(("calls", 0), f"write SERVER.TOOL with a server of the suite. {suggest(name, servers)}")
    secrets, policy, lines = Secrets(servers), Policy(name, servers[name]), list[str]()
    async with (
        EnvironmentPool.open(suite, secrets, say) as pool,
        Sandbox.open(pool, environment_for(suite, name), name) as sandbox,
    ):
        tools = {tool.id: tool for tool in sandbox.tools}
        for at, call in enumerate(calls):
            if call.call not in tools:
                raise document.mistake(("calls", at, "call"), f"'{name}' has no such tool. {suggest(call.call, tools)}")
            if why := policy.why_not(tools[call.call]):
                raise document.mistake(("calls", at, "call"), f"this call was not sent: {why}. {policy.fix}")
            outcome = await sandbox.play(Step(call.id or "", tools[call.call], call.args))
            if outcome is None:
                raise document.mistake(("calls", at, "args"), "an earlier call did not give what ${steps...} asks for")
            policy.see(outcome)
            lines += secrets.redact([f"{at + 1}. {call.call} {quoted(call.args, 400)}", *_shown(outcome)])
    return lines


def _shown(outcome: Outcome) -> Iterator[str]:
    kind = outcome.broke or ("error" if outcome.is_error else "reply")
    yield f"   {kind}: {shorten(outcome.trouble or outcome.text, 1000)}"
    yield from (
        f"   {each.field or 'output'}: {each.message}" for each in (outcome.call.problems if outcome.call else ())
    )
    changes = outcome.changes or ()
    yield from (f"   changed: {describe_change(change)}" for change in changes[:MOST_CHANGES])
    if len(changes) > MOST_CHANGES:
        yield f"   and {len(changes) - MOST_CHANGES:,} more changes"
