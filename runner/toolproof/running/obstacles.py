"""Finds what, other than the agent, kept a trial from passing. A failure with an obstacle is an error."""

import os
from collections.abc import Callable
from pathlib import Path

from toolproof.records.failure_text import was_served
from toolproof.records.result import TrialError
from toolproof.records.secrets import REDACTED
from toolproof.running.backend_failures import backend_failure, rejection_of
from toolproof.running.blocked_solutions import GRADE_THE_CALLS, awaits_a_change, grades_calls
from toolproof.running.evidence import Evidence
from toolproof.running.protocol_obstacles import silent_server, unmet_request
from toolproof_verifiers.outages import outage_in, says_disk_is_full

_FREE_SPACE = "Free some space, or set TMPDIR to a folder on a larger disk"
_LEAST_SPACE = 64 * 1024


def no_space_left(state: Path) -> str | None:
    """Returns the text of an `obstacle` note if the disk that holds the state is full now."""
    disk = os.statvfs(state.parent)
    full = (disk.f_blocks and disk.f_bavail * disk.f_frsize < _LEAST_SPACE) or (disk.f_files and not disk.f_favail)
    return f"the disk that holds the trial's state is full. {_FREE_SPACE}" if full else None


def find_obstacle(evidence: Evidence) -> TrialError | None:
    """Returns the first obstacle that one of `FINDERS` sees."""
    return next(filter(None, (find(evidence) for find in FINDERS)), None)


def _noted(evidence: Evidence) -> TrialError | None:
    """Finds an obstacle that was observed as the trial ran, and noted in its trace."""
    for note in evidence.notes:
        if note.kind == "obstacle":
            return TrialError(source="harness", message=note.text, server=note.server)
    return None


def _no_space(evidence: Evidence) -> TrialError | None:
    """Finds a write that failed for lack of space. The disk may have room again by the end of the trial."""
    for call in evidence.calls:
        later = (other for other in evidence.calls if other.index > call.index and other.tool_id == call.tool_id)
        if says_disk_is_full(rejection_of(call)) and not any(
            was_served(other) and other.forwarded == call.forwarded for other in later
        ):
            message = f"the disk was full when {call.tool_id} wrote to it. {_FREE_SPACE}"
            return TrialError(source="harness", message=message, server=call.server)
    return None


def _refused_by_us(evidence: Evidence) -> TrialError | None:
    """Finds a call that we kept from a server, though a solution makes it or nothing shows it to be a write."""
    needed = evidence.solution_tools
    for call in (call for call in evidence.calls if call.status == "refused" and evidence.excuses_rejections):
        if call.tool_id in needed or (call.access != "write" and call.server not in evidence.result.decoys):
            message = (
                f"toolproof refused a call to {call.tool_id}, since the tool may write to a live system. "
                "List the tool under the server's read_only:, or give the server a reset: command"
            )
            return TrialError(source="harness", message=message, server=call.server)
    return None


def _looked_for_held_write(evidence: Evidence) -> TrialError | None:
    """Finds checks that failed on the state, where all that the agent wrote was held back and no check grades calls."""
    writes = [call for call in evidence.calls if call.wrote]
    failed = [
        check
        for check, verdict in zip(evidence.scenario.checks, evidence.result.checks, strict=False)
        if verdict.failed
    ]
    only_held = bool(writes) and all(call.held_back for call in writes)
    if only_held and failed and all(map(awaits_a_change, failed)) and not grades_calls(evidence.scenario):
        # A write to a decoy is the agent's mistake, wherever it would have gone.
        for call in (call for call in writes if call.server not in evidence.result.decoys):
            message = f"{call.tool_id} was not sent, since the server is dry-run, so no check could see its result"
            return TrialError(source="harness", message=f"{message}. {GRADE_THE_CALLS}", server=call.server)
    return None


def _used_redacted_reply(evidence: Evidence) -> TrialError | None:
    """Finds an agent that passed on a value which a cassette had struck out."""
    used = REDACTED in repr([evidence.result.answer, *(call.arguments for call in evidence.calls)])
    for note in (note for note in evidence.notes if used and note.kind == "redacted_reply"):
        message = f"{note.text}, and the agent needed the value. Run this scenario without --offline"
        return TrialError(source="harness", message=message, server=note.server)
    return None


def _borrowed_reply(evidence: Evidence) -> TrialError | None:
    """Finds a reply from a cassette that the live server might not have given, such as a page with other ids."""
    for note in (note for note in evidence.notes if note.kind == "borrowed_reply"):
        message = f"{note.text}. Run this agent without --offline to record its route"
        return TrialError(source="harness", message=message, server=note.server)
    return None


def _provider_of_function(evidence: Evidence) -> TrialError | None:
    """Finds a `python:` agent that crashed on an outage that no tool had told it of, which is its provider's."""
    told = [call.delivered.text for call in evidence.calls if call.delivered]
    for note in (note for note in evidence.notes if note.kind == "agent_exit"):
        if (words := outage_in(note.text)) and not any(words in text for text in told):
            return TrialError(source="provider", message=f"{note.text}. See that its model's provider is reachable")
    return None


FINDERS: tuple[Callable[[Evidence], TrialError | None], ...] = (
    _noted,
    _no_space,
    silent_server,
    unmet_request,
    _refused_by_us,
    _looked_for_held_write,
    _used_redacted_reply,
    _borrowed_reply,
    backend_failure,
    _provider_of_function,
)
"""Each is a pure function of stored data, so that `regrade` comes to the same outcome."""
