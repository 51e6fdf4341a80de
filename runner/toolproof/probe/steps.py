"""The calls that the probe makes, what came of them, and the script that makes them again."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from toolproof.records.failure_text import reads_as_failure
from toolproof.records.trace import Call, Tool
from toolproof.suite.scenario import STEP_REFERENCE
from toolproof_verifiers.state.change import Change

_REFUSAL = re.compile(
    r"""\W{0,3}((sorry|oops|unfortunately)\W+)?((we|i)[ ](are[ ]|am[ ]|was[ ]|were[ ])?)?
    (invalid|no[ ]such|unknown|traceback|missing[ ]required|(access|permission)[ ]denied|something[ ]went[ ]wrong
    |an[ ](\w+[ ])?error[ ](has[ ])?occurred
    |(cannot|can't|could[ ]not|couldn't|unable[ ]to)(?![ ]find[ ]any))\b[^\n]*$""",
    re.I | re.X,
)
FAILURE_FLAG = re.compile(r'"(?:success|ok)"\s*:\s*false|"status"\s*:\s*"(?:error|failed)"')


@dataclass(frozen=True)
class Variation:
    """How a call differs from one that is known to work."""

    kind: Literal["valid", "invalid", "missing", "unknown-id", "unknown-argument", "repeat"]
    place: str = ""
    """The argument, such as `rows[0].id`."""
    value: Any = None
    forbidden_by: str = ""
    """For an invalid value, such as `minimum 1`."""
    usual: "Outcome | None" = None
    """What came of the call that works."""
    refers: bool = False
    """For an unknown id: the argument takes the id of another record."""


@dataclass(frozen=True, eq=False)
class Step:
    """One call, as a script would spell it."""

    id: str
    tool: Tool
    args: dict[str, Any]
    """With `${state}`, and `${steps.ID.PATH}` for what an earlier call gave."""
    needs: tuple["Step", ...] = ()
    """The calls that must have been made first."""
    variation: Variation | None = None


@dataclass(frozen=True)
class Outcome:
    """What came of a step. The call and the changes have `${state}` in place of the folder."""

    step: Step
    call: Call | None = None
    """None if no reply came."""
    changes: Sequence[Change] | None = None
    """None if the server's data is out of sight."""
    broke: Literal["crash", "hang"] | None = None
    trouble: str = ""
    """How it broke."""

    @property
    def text(self) -> str:
        """The reply's text."""
        return self.call.real.text if self.call and self.call.real else ""

    @property
    def is_error(self) -> bool:
        """Whether the reply is marked as an error."""
        return bool(self.call and self.call.real and self.call.real.is_error)

    @property
    def succeeded(self) -> bool:
        """Whether the server carried the call out, going by its words too."""
        if self.call is None or not self.call.applied:
            return False
        start = self.text[:400].strip()
        return not (reads_as_failure(start) or _REFUSAL.match(start) or _has_failure_flag(self.call))


def _has_failure_flag(call: Call) -> bool:
    """Whether the reply is an object that says at its top level that it failed. A listed job that failed doesn't."""
    value = call.real.value if call.real else None
    if not isinstance(value, dict):
        return False
    only_an_outcome = not any(str(key).lower().endswith("id") for key in value)
    said = value.get("status") in ("error", "failed") or (isinstance(value.get("error"), str | dict) and value["error"])
    return value.get("success") is False or value.get("ok") is False or bool(only_an_outcome and said)


def in_order(steps: Iterable[Step]) -> list[Step]:
    """Returns the steps with all that they need, each once, and each after what it needs."""
    ordered: dict[Step, None] = {}

    def add(step: Step) -> None:
        if step not in ordered:
            for need in step.needs:
                add(need)
            ordered[step] = None

    for step in steps:
        add(step)
    return list(ordered)


def referred_to(steps: Iterable[Step]) -> set[str]:
    """Returns the ids of the steps whose results these steps use."""
    return set(STEP_REFERENCE.findall(repr([step.args for step in steps])))


def script_calls(steps: Sequence[Step]) -> list[dict[str, Any]]:
    """Returns the steps as the `calls` of a script."""
    used = referred_to(steps)
    return [({"id": step.id} if step.id in used else {}) | {"call": step.tool.id, "args": step.args} for step in steps]
