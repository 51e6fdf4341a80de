"""Answers the writes to a `dry-run` server in its place."""

import json
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from toolproof.gateway.sample_result import DONE, sample_result
from toolproof.gateway.validation import schema_violations
from toolproof.records.trace import Tool, ToolResult
from toolproof.suite.replies import Reply
from toolproof_verifiers.expected_calls import mismatch

_FIRST_ID = 900_001
"""High enough that a made-up record is unlikely to share its id with a real one."""


class DryRun:
    """The replies of one trial to the writes that are held back."""

    def __init__(self, replies: Sequence[Reply] = (), known_writes: Sequence[str] = ()) -> None:
        self._replies, self._known_writes = replies, known_writes
        self._answered = Counter[str]()

    def is_known_write(self, tool: Tool) -> bool:
        """Whether the scenario itself takes the tool for a write."""
        return any(fnmatchcase(tool.id, glob) for glob in self._known_writes)

    def answer(self, tool: Tool, arguments: dict[str, Any]) -> ToolResult:
        """Returns an error if the arguments break the schema, else the scenario's reply or a made-up success."""
        if problems := schema_violations(tool.input_schema, arguments):
            listed = "; ".join(f"{each.field}: {each.message}".removeprefix(": ") for each in problems)
            return ToolResult.of(f"Invalid arguments: {listed}", is_error=True)
        reply = next((each for each in self._replies if not mismatch(each, tool.id, arguments)), None)
        if reply is not None and reply.error is not None:
            return ToolResult.of(reply.error, is_error=True)
        new_id = _FIRST_ID + self._answered[tool.id]
        self._answered[tool.id] += 1
        sample = sample_result(tool.output_schema, arguments, new_id) if tool.output_schema else None
        return _result(reply.result_for(arguments) if reply else None, sample)


def _result(given: Any, sample: Any) -> ToolResult:
    """Returns the given result as a server would send it. The sample supplies what the output schema requires too."""
    # Python SDK servers wrap whatever is no object as {"result": value}, and send the bare value as the text.
    if isinstance(sample, dict) and list(sample) == ["result"] and not (isinstance(given, dict) and "result" in given):
        value = _overlaid(sample["result"], given)
        structured = {"result": value}
    elif isinstance(given, str) or sample is None:
        value, structured = DONE if given is None else given, sample
    else:
        value = structured = _overlaid(sample, given)
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return ToolResult.of(text).model_copy(update={"structured": structured})


def _overlaid(sample: Any, given: Any) -> Any:
    if isinstance(sample, dict) and isinstance(given, dict):
        return sample | given
    return sample if given is None else given
