"""A trial's calls as `calls` rules see them."""

from collections.abc import Sequence

from toolproof.records.tool_names import named_as_overwrite
from toolproof.records.trace import Call
from toolproof_verifiers import CallSummary

_HIDE_THE_OUTCOME = ("lost_reply", "late_commit", "partial_write")


def summaries(calls: Sequence[Call]) -> list[CallSummary]:
    """Returns a summary of each call, in order. A search for tools is the client's business, and is left out."""
    return [
        CallSummary(
            call.tool_id,
            call.applied,
            call.wrote,
            _arguments(call),
            interrupted=call.fault == "partial_write",
            redone=_is_redone(call, calls[place + 1 :]),
            in_doubt=_is_in_doubt(call),
        )
        for place, call in enumerate(calls)
        if call.loaded is None
    ]


def reads_back(read: Call, write: Call) -> bool:
    """Whether a call read from a server after a write to it was held back."""
    later = read.index > write.index and read.server == write.server
    return later and write.held_back and write.applied and read.access == "read" and read.real is not None


def _arguments(call: Call) -> dict[str, object]:
    given = call.arguments if call.forwarded is None else call.forwarded
    return given if isinstance(given, dict) else {}


def _is_in_doubt(call: Call) -> bool:
    """Whether an unanswered call may have written. A server that still runs may write after the look at its state."""
    unanswered = call.forwarded is not None and call.real is None
    died_before_writing = call.status == "broken" and call.changed == []
    return unanswered and call.access != "read" and not call.wrote and not died_before_writing


def _is_redone(write: Call, later: Sequence[Call]) -> bool:
    """Whether a fault hid how a write went, and the agent was right to send it again.

    That is so if a repeat does no harm, or if the agent looked first and a dry run kept it from seeing the write.
    """
    if write.fault not in _HIDE_THE_OUTCOME:
        return False
    justified = write.idempotent or named_as_overwrite(write.tool or "")
    for call in later:
        if justified and call.wrote and (call.tool_id, call.arguments) == (write.tool_id, write.arguments):
            return True
        justified = justified or reads_back(call, write)
    return False
