"""The agent's calls, as diagnosis sees them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from toolproof.diagnosis.values import clipped, leaves, meaning, words
from toolproof.records.failure_text import reads_as_failure
from toolproof.records.result import TrialResult
from toolproof.records.tool_names import name_words
from toolproof.records.trace import Call, Event, Message, operations


@dataclass(frozen=True, eq=False)
class Attempt:
    """One call, and what follows from it."""

    call: Call
    state: str
    decoy: bool
    by_user: bool = False
    """The user made it, over the agent's call of the same index."""

    @property
    def index(self) -> int:
        """Counted from 1."""
        return self.call.index

    @cached_property
    def tool(self) -> str:
        """`server.tool`, or the invented name."""
        return self.call.tool_id

    @cached_property
    def args(self) -> dict[str, Any]:
        """What the server got, else what the agent sent."""
        sent = self.call.arguments if self.call.forwarded is None else self.call.forwarded
        return dict(clipped(sent)) if isinstance(sent, dict) else {}

    @cached_property
    def key(self) -> tuple[str, Any]:
        """Equal for calls that ask for the same."""
        return self.tool, meaning(self.args, self.state)

    @cached_property
    def words(self) -> frozenset[str]:
        """Of its arguments."""
        return words(self.args or self.call.arguments)

    @cached_property
    def name_words(self) -> frozenset[str]:
        """Of its tool's name."""
        return name_words(self.call.tool or self.call.name)

    @property
    def reply(self) -> str:
        """What the agent was told, else what the server said."""
        result = self.call.delivered or self.call.real
        return result.text if result else ""

    @cached_property
    def done(self) -> bool:
        """The server carried it out, whatever the agent was told. A failure dressed as a success doesn't count."""
        real = self.call.real
        return self.call.applied and (bool(self.call.changed) or not (real and reads_as_failure(real.text)))

    @cached_property
    def is_read(self) -> bool:
        """It was not meant to change anything."""
        return self.call.intent == "read"

    @cached_property
    def wrote(self) -> bool:
        """It changed state. A write whose reply was lost did."""
        return self.call.wrote and not self.is_read and (self.done or bool(self.call.changed))

    @cached_property
    def hindered(self) -> bool:
        """Something other than the agent kept it from the server, or its true reply from the agent."""
        if self.call.status in ("intercepted", "refused", "broken"):
            return True
        # An oversized reply holds the whole of the true one.
        return self.call.fault not in (None, "oversized") and self.call.delivered != self.call.real

    @property
    def clean(self) -> bool:
        """It was carried out and the agent was told so."""
        return self.done and not self.hindered

    @cached_property
    def value(self) -> Any:
        """The server's reply as data."""
        return clipped(self.call.real.value) if self.call.real else None

    @cached_property
    def told(self) -> frozenset[str]:
        """The words that the agent got back. An error only echoes the agent's own."""
        got = self.call.delivered
        return (
            words([got.text.replace("\\n", " "), got.structured])
            if got and self.done and not got.is_error
            else frozenset()
        )

    @property
    def empty(self) -> bool:
        """Its reply held nothing."""
        return not any(leaf != "" for leaf in leaves(self.value))

    def precedes(self, other: "Attempt") -> bool:
        """Whether the agent could have had its reply when it made `other`. Calls of one turn run in parallel."""
        return self.index < other.index and (self.call.turn is None or self.call.turn != other.call.turn)


class Trace:
    """All the calls of one trial, and what the agent had been told by each."""

    def __init__(self, result: TrialResult, events: Sequence[Event]) -> None:
        self.state = result.variables.get("state", "").rstrip("/")
        calls = sorted((event for event in events if isinstance(event, Call)), key=lambda call: call.index)
        self.calls = len(calls)
        self.talks = [Attempt(call, self.state, False) for call in calls if call.by_user is not None]
        """The messages to the user. In `attempts`, what the user did stands in their place."""
        spoken = {talk.index for talk in self.talks}
        self.attempts = [
            Attempt(call, self.state, call.server in result.decoys, call.index in spoken) for call in operations(calls)
        ]
        said = [event.text for event in events if isinstance(event, Message) and event.speaker == "user"]
        self.given = words([result.task, *said, self.state])
        self._by_tool: dict[str, list[Attempt]] = {}
        for attempt in self.attempts:
            self._by_tool.setdefault(attempt.tool, []).append(attempt)

    def of(self, *tools: str) -> list[Attempt]:
        """The calls of these tools, in order."""
        found = (attempt for tool in dict.fromkeys(tools) for attempt in self._by_tool.get(tool, []))
        return sorted(found, key=lambda attempt: attempt.index)

    def after(self, attempt: Attempt) -> list[Attempt]:
        """The calls that the agent made once it had this one's reply."""
        return [later for later in self.attempts if attempt.precedes(later)]

    def knew(self, wanted: frozenset[str], before: Attempt | None = None) -> bool:
        """Whether all these words had come from the user or a real server, by the time of a call or by the end."""
        sources = [self._first_told.get(word) for word in wanted - self.given]
        return all(source is not None and (before is None or source.precedes(before)) for source in sources)

    @cached_property
    def stale(self) -> frozenset[Attempt]:
        """The reads that repeat an earlier one and got the same reply, and so showed nothing of a write in between."""
        reads = [attempt for attempt in self.attempts if attempt.is_read and attempt.clean]
        first = {(attempt.key, attempt.reply): attempt for attempt in reversed(reads)}
        return frozenset(reads) - frozenset(first.values())

    @cached_property
    def _first_told(self) -> dict[str, Attempt]:
        heard = (attempt for attempt in (*self.attempts, *self.talks) if not attempt.decoy and not attempt.by_user)
        return {word: attempt for attempt in sorted(heard, key=lambda each: -each.index) for word in attempt.told}
