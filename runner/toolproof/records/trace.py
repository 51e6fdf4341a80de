"""The events of one trial, in `trace.jsonl`."""

import ast
import json
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from toolproof.records.access import Access, AccessBasis, decide_access


class Record(BaseModel):
    """Stored data. Every field added after format 1 has a default, so that older folders keep opening."""

    model_config = ConfigDict(frozen=True, serialize_by_alias=True, defer_build=True)


class Tool(Record):
    """A tool as its server lists it."""

    server: str
    name: str
    description: str = ""
    input_schema: Any = Field(default_factory=dict)
    """As listed, so not always a valid schema."""
    output_schema: Any = None
    title: str | None = None
    annotations: dict[str, Any] = {}
    """Under their wire names, such as `readOnlyHint`."""
    read_only: bool | None = None
    """By the server's `read_only` globs, else by its hint. None is unknown."""
    extras: dict[str, Any] = Field(default={}, exclude=True)
    """Its `_meta`, `icons` and `execution`, which an agent's client is shown and a run doesn't store."""

    @property
    def task_support(self) -> str:
        """Whether a call to it may be a task: `forbidden`, `optional` or `required`."""
        return str(self.extras.get("execution", {}).get("taskSupport", "forbidden"))

    @property
    def id(self) -> str:
        """`server.tool`."""
        return f"{self.server}.{self.name}"


class ToolResult(Record):
    """The reply to a tool call."""

    content: list[dict[str, Any]] = []
    """Content blocks in their wire form."""
    structured: Any = None
    is_error: bool = False
    code: int | None = None
    """Set when the reply was a JSON-RPC error; its message is then the only content."""
    data: Any = Field(default=None, exclude_if=lambda data: data is None)
    """The `data` of such an error."""
    meta: dict[str, Any] | None = Field(default=None, exclude_if=lambda meta: meta is None)
    """The result's `_meta`."""

    @classmethod
    def of(cls, text: str, *, is_error: bool = False, code: int | None = None) -> Self:
        """A reply of one text block."""
        return cls(content=[{"type": "text", "text": text}], is_error=is_error or code is not None, code=code)

    @property
    def text(self) -> str:
        """The text blocks, one after another."""
        return "\n".join(str(block.get("text", "")) for block in self.content if block.get("type") == "text")

    @property
    def value(self) -> Any:
        """What `${steps...}` and `select` look into: structured content, else the text as data, else the text."""
        # Python SDK servers wrap a tool's plain text as {"result": text}, which says no more than the text.
        if self.structured not in (None, {"result": self.text}):
            return self.structured
        return as_data(self.text)


def as_data(text: str) -> Any:
    """Returns a text as data if it is JSON, or rows that a Python server printed with `repr()`; else the text."""
    for parse in (json.loads, lambda text: json.loads(json.dumps(ast.literal_eval(text)))):
        try:
            return parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return text


class Problem(Record):
    """One thing that the gateway's own validation found. It is recorded, not enforced."""

    kind: Literal["malformed", "missing", "unknown_key", "type", "value", "output"]
    """`output` is the server's: its result doesn't fit its own output schema."""
    field: str = ""
    """The argument's path, such as `rows[0].id`."""
    message: str


CallStatus = Literal[
    "ok", "rejected", "unknown_tool", "malformed", "refused", "intercepted", "broken", "timed_out", "cancelled"
]
"""What really became of a call, whatever the agent was told.

ok: the server carried it out. rejected: the server said no, or matched one of its `error_patterns`.
unknown_tool, malformed: no such tool, or the arguments were no JSON object; not forwarded.
refused: not known as a read, on a `shared` server, or only guessed to be one on a `dry-run` server; not forwarded.
intercepted: a fault kept it from the server.
broken: the server died over it, or a `crash` fault killed the server while it was at work on it.
timed_out, cancelled: the server had not answered within `call_timeout`, or when the agent's client cancelled the call.
"""


class Call(Record):
    """One tool call of the agent's."""

    type: Literal["call"] = "call"
    index: int
    """Counts the agent's calls from 1, in the order they were made."""
    turn: int | None = None
    """The model turn that asked for it. Calls of one turn run in parallel. None where turns can't be seen."""
    name: str
    """The name that the agent used."""
    server: str | None = None
    tool: str | None = None
    """With `server`, the real tool behind the name; None when there is none."""
    arguments: Any = None
    """As the agent sent them: the raw text when they were malformed."""
    forwarded: dict[str, Any] | None = None
    """What the server got; None when it got nothing."""
    real: ToolResult | None = None
    """What the server replied."""
    delivered: ToolResult | None = None
    """What the agent got; None when it got nothing."""
    status: CallStatus
    held_back: bool = False
    """A write to a `dry-run` server, which was never sent. `forwarded`, `real` and `status` tell of its stand-in."""
    idempotent: bool = False
    """The server hints that repeating the call does no harm."""
    fault: str | None = None
    """The kind of the fault that fired on it."""
    retry_after: float | None = None
    """Seconds for which that fault went on holding."""
    permanent: bool = False
    """That fault kept it from the server, and would do so for the rest of the trial."""
    unmet: str | None = Field(default=None, exclude_if=lambda unmet: unmet is None)
    """What the server wanted from its client over it and nobody could give, with the setting that mends it."""
    problems: list[Problem] = []
    read_only: bool | None = None
    """What is known of the tool."""
    changed: list[str] | None = None
    """The files under `${state}` that changed during the call. None where the state is out of sight."""
    access: Access = "unknown"
    """Whether it is a read or a write. A write that never reached the server is still one: see `wrote`."""
    access_basis: AccessBasis = "guessed"
    started: float = 0
    ended: float = 0
    """Seconds since the agent began."""
    landed_after: int | None = None
    """On a write that `late_commit` held up: the `index` of the agent's last call before it reached the server."""
    loaded: list[str] | None = None
    """On a search under `tool-search`: each `server.tool` that it found, best first."""
    by_user: "list[Call] | None" = None
    """On a message to the user: the calls that they made over it, each with this one's `index` and times."""

    @model_validator(mode="before")
    @classmethod
    def _with_access(cls, data: Any) -> Any:
        """Fills in the access of a call that has none: an imported one, or one from an older run."""
        if not isinstance(data, dict) or "access" in data:
            return data
        access, basis = decide_access(
            str(data.get("tool") or data.get("name")),
            data.get("forwarded") or data.get("arguments"),
            data.get("read_only"),
            changed=data.get("changed"),
            applied=data.get("status") == "ok",
        )
        return data | {"access": access, "access_basis": basis}

    @property
    def tool_id(self) -> str:
        """`server.tool`, or the name as given when there is no such tool."""
        return f"{self.server}.{self.tool}" if self.tool is not None else self.name

    @property
    def applied(self) -> bool:
        """Whether the server carried it out."""
        return self.status == "ok"

    @property
    def intent(self) -> Access:
        """What it was meant as. An UPDATE that matches no row is seen to be a read, and was meant as a write."""
        if self.access_basis != "observed" or self.access == "write":
            return self.access
        return decide_access(self.tool or self.name, self.forwarded, self.read_only).access

    @property
    def wrote(self) -> bool:
        """Whether it changed state: it was seen to, or it was carried out and is not known as a read."""
        return self.access != "read" and (self.applied or self.access_basis == "observed")


def operations(calls: Iterable[Call]) -> list[Call]:
    """The calls without searches for tools, and with each message to the user replaced by the user's own calls."""
    return [
        each for call in calls if call.loaded is None for each in ([call] if call.by_user is None else call.by_user)
    ]


class Usage(Record):
    """Tokens and money."""

    input_tokens: int = 0
    """Cached ones included."""
    output_tokens: int = 0
    cached_tokens: int = 0
    cost: float | None = None
    """US dollars. None is unknown, not free."""

    @classmethod
    def total(cls, parts: "list[Usage]") -> Self:
        """The sum. Its cost is unknown if that of any part is."""
        costs = [part.cost for part in parts if part.cost is not None]
        return cls(
            input_tokens=sum(part.input_tokens for part in parts),
            output_tokens=sum(part.output_tokens for part in parts),
            cached_tokens=sum(part.cached_tokens for part in parts),
            cost=sum(costs) if parts and len(costs) == len(parts) else None,
        )


class Turn(Record):
    """One reply of the agent's model, or all that an external agent reports of its usage."""

    type: Literal["turn"] = "turn"
    index: int
    """Counted from 1."""
    text: str = ""
    usage: Usage | None = None
    started: float = 0
    ended: float = 0


class Message(Record):
    """Something that the user said to the agent after the task, or the agent to the user before its answer."""

    type: Literal["message"] = "message"
    speaker: Literal["user", "agent"]
    text: str


class Note(Record):
    """Something worth knowing that is no call: junk on stdout, a refused sampling request, a provider retry."""

    type: Literal["note"] = "note"
    kind: str
    """A fixed word for programs, such as `junk_output` or `unrecorded_change`."""
    text: str
    server: str | None = None


Event = Annotated[Call | Turn | Message | Note, Field(discriminator="type")]


def calls_in(events: Iterable[Event]) -> list[Call]:
    """Returns the calls of a trace, in the order they were made."""
    return sorted((event for event in events if isinstance(event, Call)), key=lambda call: call.index)
