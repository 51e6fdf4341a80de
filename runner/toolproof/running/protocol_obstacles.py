"""Finds a call that a server never answered, or that it could not finish for want of something from its client."""

from toolproof.records.failure_text import was_served
from toolproof.records.result import TrialError
from toolproof.running.evidence import Evidence


def silent_server(evidence: Evidence) -> TrialError | None:
    """Finds a call that was given up on, after which its server answered nothing more."""
    for call in (call for call in evidence.calls if call.status in ("timed_out", "cancelled")):
        answers = (other for other in evidence.calls if other.real is not None and not other.held_back)
        if not any(other.server == call.server and other.ended >= call.ended for other in answers):
            limit = "within its call_timeout" if call.status == "timed_out" else "before the agent cancelled it"
            message = (
                f"the server '{call.server}' did not answer a call to {call.tool} {limit} "
                f"({call.ended - call.started:.0f} s), and answered nothing after that. "
                "If it is only slow, raise its call_timeout:"
            )
            junk = [note.text for note in evidence.notes if (note.kind, note.server) == ("junk_output", call.server)]
            message += f"\nIt {junk[-1]}" if junk else ""
            return TrialError(source="server", message=message, server=call.server)
    return None


def unmet_request(evidence: Evidence) -> TrialError | None:
    """Finds a call that the task needs, over which its server asked in vain for input, roots or sampling."""
    needed = evidence.solution_tools
    for call in (call for call in evidence.calls if call.unmet and not call.changed):
        is_needed = call.tool_id in needed if needed else call.server not in evidence.result.decoys
        later = (other for other in evidence.calls if other.tool_id == call.tool_id and other.index > call.index)
        well_formed = all(problem.kind == "output" for problem in call.problems)
        if is_needed and well_formed and not any(was_served(other) and not other.unmet for other in later):
            message = f"over a call to {call.tool}, the server '{call.server}' {call.unmet}"
            return TrialError(source="harness", message=message, server=call.server)
    return None
