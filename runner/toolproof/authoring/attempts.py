"""Runs of a task that were made earlier, in a run folder or a log, and how they are played on fresh state."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.agents.player import Player
from toolproof.audit.asked.candidates import candidates_in, fields_in
from toolproof.environment.restoration import FIX, Restoration
from toolproof.gateway.catalog import portable_name
from toolproof.interchange.transcript import Transcript
from toolproof.records.access import decide_access
from toolproof.records.failure_text import was_served
from toolproof.records.result import Stop
from toolproof.records.trace import Call, Message, Tool, Turn
from toolproof.replay.rebinding import Bindings
from toolproof.suite.paths import user_path
from toolproof.suite.server import Server
from toolproof.suite.variables import map_text
from toolproof.text import counted, quoted, shorten
from toolproof_verifiers.values import leaves


@dataclass(frozen=True)
class Attempt:
    """The calls and the answer of one earlier run."""

    where: str
    calls: Sequence[Call]
    answer: str
    stop: Stop = "finished"
    variables: Mapping[str, str] = field(default_factory=dict)
    doubts: Sequence[str] = ()


def logged_attempt(where: str, told: Transcript) -> tuple[str, Attempt]:
    """Returns a conversation's task and its attempt. What is said after the work has been reported is left out."""
    last = max((at for at, event in enumerate(told.events) if isinstance(event, Call)), default=0)
    later = [event.text for event in told.events[:last] if isinstance(event, Message)]
    after = told.events[last:]
    end = next((at for at, event in enumerate(after) if isinstance(event, Message)), len(after))
    answer = next((event.text for event in reversed(after[:end]) if isinstance(event, Turn) and event.text), "")
    doubts = (
        [f"the user wrote {counted(len(later) + 1, 'message')}, and the task joins them. Reword it"] if later else []
    )
    calls = [event for event in told.events if isinstance(event, Call)]
    return "\n\n".join([told.task, *later]).strip(), Attempt(where, calls, answer, doubts=doubts)


@dataclass
class Playback:
    """Makes an attempt's successful calls again, with today's ids, and keeps a doubt for each that now fails."""

    attempt: Attempt
    restoration: Restoration
    origin: Path | None
    """The folder that the state is a copy of."""
    doubts: list[str] = field(default_factory=list)
    stopped: bool = False
    """Whether it stopped short of a write that might have been real."""

    async def __call__(self, context: TrustedContext) -> AgentResult:
        """Plays the calls. It stops at a write that might reach a real system."""
        player, environment = Player(context), context.environment
        bindings = Bindings(self.attempt.variables, environment.variables.given)
        tools = _by_spelling([exposed.real for exposed in context.gateway.catalog.exposed_tools])
        servers, replies, move = environment.spec.servers, [], self._mover(context)
        self.restoration.see(servers, [call for call in self.attempt.calls if call.changed is not None])
        for stored in (call for call in self.attempt.calls if call.applied):
            name = f"call {stored.index} ({stored.name})"
            found = next(filter(None, (tools.get(each) for each in (stored.tool_id, stored.name, stored.tool))), [])
            if len(found) != 1:
                several = f"{' and '.join(tool.id for tool in found)} both have that name. Choose one with --server"
                self.doubts.append(f"{name} no longer works: {several if found else 'there is no such tool'}")
                continue
            arguments = map_text(bindings.rebound(stored.forwarded or {}), move)
            if why := self._why_not(found[0], arguments, servers[found[0].server], environment.state):
                self.doubts.append(f"{name} and those after it were not played: {why}")
                self.stopped = True
                return AgentResult(self.attempt.answer)
            call = await player.once(found[0].id, arguments)
            self.restoration.see(servers, [call])
            if not call.applied or (was_served(stored) and not was_served(call)):
                self.doubts.append(
                    f"{name} no longer works: {shorten(call.delivered.text if call.delivered else '', 200)}"
                )
            elif stored.real and call.real:
                bindings.learn(stored.real.value, call.real.value)
                replies.append(call.real.value)
        answer = bindings.rebound(self.attempt.answer)
        self.doubts += self._outdated(answer, replies, context.task)
        return AgentResult(answer, self.attempt.stop)

    def _mover(self, context: TrustedContext) -> Callable[[str], str]:
        """Returns a function that points the paths of the real data at the trial's copy."""
        state, root = context.environment.state, context.environment.variables.root
        data = [
            user_path(path, root).resolve()
            for server in context.environment.spec.servers.values()
            for path in server.data
        ]
        places = {path: state / path.name for path in data} | ({self.origin.resolve(): state} if self.origin else {})

        def move(text: str) -> str:
            old = next((path for path in places if text == str(path) or text.startswith(f"{path}/")), None)
            return text if old is None else f"{places[old]}{text.removeprefix(str(old))}"

        return move

    def _why_not(self, tool: Tool, arguments: Any, server: Server, state: Path) -> str | None:
        if decide_access(tool.name, arguments, tool.read_only).access == "read" or not server.lets_through(False):
            return None
        paths = [
            Path(text)
            for text in leaves(arguments)
            if isinstance(text, str) and 1 < len(text) < 250 and "\0" not in text
        ]
        if outside := [p for p in paths if p.is_absolute() and p.is_file() and not p.is_relative_to(state.parent)]:
            return f"it would write to {outside[0]}, which is no copy. List that under the server's data:"
        # A program that runs in the state folder, and is given a file that lies there, works on that copy.
        local = server.command and not server.cwd and any((state / path).is_file() for path in paths)
        why = self.restoration.why_unrestored(tool.server, server)
        return (
            None
            if why is None or (local and not self.restoration.untraced(tool.server))
            else f"{why}. {FIX.rstrip('.')}"
        )

    def _outdated(self, answer: str, replies: list[Any], task: str) -> Iterator[str]:
        """Yields a doubt if the answer gives a value that a result had then, and none has now."""
        then = list(fields_in([call.real.value for call in self.attempt.calls if call.applied and call.real]))
        now = {each.value for each in candidates_in(answer, list(fields_in(replies))) if each.fields}
        gone = [
            c
            for c in candidates_in(answer, then)
            if c.value not in now and c.text not in task and any(f.name for f in c.fields)
        ]
        if gone and gone[0].text not in str(replies):
            yield f"the answer gives {quoted(gone[0].text, 60)}, which the calls no longer return on this state"


def _by_spelling(tools: Sequence[Tool]) -> dict[str | None, list[Tool]]:
    """Returns the tools by each name that a client may have given them."""
    found: dict[str | None, list[Tool]] = defaultdict(list)
    for tool in tools:
        prefixed = [
            f"{start}{tool.server}{mark}{tool.name}" for start in ("", "mcp_") for mark in ("__", "_", "-", "/", ":")
        ]
        for spelling in {tool.id, tool.name, *prefixed, *map(portable_name, prefixed)}:
            found[spelling].append(tool)
    return found
