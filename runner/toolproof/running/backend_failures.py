"""Finds a right call that a server rejected for a reason that is not the agent's."""

import re
from collections.abc import Iterator

from toolproof.records.failure_text import was_served
from toolproof.records.result import TrialError
from toolproof.records.secrets import is_secret_name
from toolproof.records.trace import Call
from toolproof.running.evidence import Evidence
from toolproof.running.solution_calls import SolutionCalls
from toolproof.text import shorten
from toolproof_verifiers.observing import TRAJECTORY_SOURCES
from toolproof_verifiers.outages import may_be_outage, outage_in, refuses_credentials
from toolproof_verifiers.values import as_text, leaves

SOLUTION_FAILED = "solution_failed"
"""The kind of the note on a trial whose scenario's solutions were played after it, and did not pass."""
_ADDRESS_NAME = re.compile(r"(^|_)(url|uri|host|hostname|port|endpoint)$", re.I)
_URL = re.compile(r"\w+://\S+")


def backend_failure(evidence: Evidence) -> TrialError | None:
    """Returns the error for the first right call that a server rejected, and never served later."""
    stopped = [call for solution in evidence.solutions for call in _stopped_steps(solution, evidence)]
    stopped += [call for call in evidence.calls if _met_outage(call, evidence)]
    if not stopped or not evidence.excuses_rejections:
        return None
    call = min(stopped, key=lambda call: call.index)
    said = call.real.text if call.real else ""
    if refuses_credentials(said):
        mend = "Renew the credentials under its env: or headers:"
    elif outage_in(said) or may_be_outage(said):
        mend = "See that the service behind it is up, and lower --jobs if it limits requests"
    else:
        mend = "The solution can't get through either, so mend the server or the solution; see `toolproof check`"
    message = f"the server '{call.server}' rejected a right call to {call.tool}: {shorten(said, 300)}\n{mend}"
    return TrialError(source="server", message=message, server=call.server)


def rejection_of(call: Call) -> str:
    """Returns the server's own words if it rejected the call. What it only echoes of the arguments is left out."""
    if call.real is None or was_served(call):
        return ""
    text = call.real.text
    for sent in sorted({as_text(leaf) for leaf in leaves(call.forwarded)}, key=len, reverse=True):
        text = text.replace(sent, "_") if len(sent) > 2 else text
    return text


def _stopped_steps(solution: SolutionCalls, evidence: Evidence) -> Iterator[Call]:
    """Yields the rejected calls that are the solution's own.

    Whatever the reply says, such a call is right if it came in its place. But a solution may expect a rejection,
    as when it looks for a record that does not exist, so there must be a sign that this one did not.
    """
    state_is_wrong = any(each.failed and each.source not in TRAJECTORY_SOURCES for each in evidence.result.checks)
    for call, place in solution.unserved:
        if call.real is None or call.problems or not _tried_every_server(solution, place):
            continue
        said = rejection_of(call)
        unexpected = solution.needs_result(place) or (state_is_wrong and not solution.untried)
        in_place = solution.led_up_to(call, place) and not any(own.wrote for own in solution.own_writes)
        if outage_in(said) or (may_be_outage(said) and not solution.wrote_before(call)) or (unexpected and in_place):
            yield call


def _tried_every_server(solution: SolutionCalls, place: int) -> bool:
    """Returns whether the agent tried each server that a step allows, since another may have been up."""
    step = solution.route[place]
    allowed = {tool.partition(".")[0] for tool in (step.call or "", *(other.call for other in step.alternatives))}
    return allowed <= {call.server for call in solution.calls}


def _met_outage(call: Call, evidence: Evidence) -> bool:
    """Returns whether a call met an outage of something that the task needs, however the agent worded it.

    The sign of an outage is in the reply, or else it is that the solution has failed as well.
    """
    said, needed = rejection_of(call), evidence.solution_tools
    if not said or call.problems or call.server in evidence.result.decoys:
        return False
    if not any(note.kind == SOLUTION_FAILED for note in evidence.notes):
        is_step = any(call in _steps_tried(each) for each in evidence.solutions)
        if is_step or not outage_in(said) or _chose_the_cause(call, said, evidence):
            return False
    served = [other for other in evidence.calls if other.server == call.server and was_served(other)]
    if call.tool_id in needed or not needed:
        return not any(other.tool == call.tool and other.index > call.index for other in served)
    return not served and any(tool.partition(".")[0] == call.server for tool in needed)


def _steps_tried(solution: SolutionCalls) -> list[Call]:
    return [call for call, place in zip(solution.calls, solution.places, strict=True) if place is not None]


def _chose_the_cause(call: Call, said: str, evidence: Evidence) -> bool:
    """Returns whether the agent itself supplied the address that failed, or the credential that was refused."""
    given = f"{evidence.result.task} {[step.args for route in evidence.scenario.routes for step in route]}"
    own = {name: as_text(value) for name, value in (call.forwarded or {}).items() if as_text(value) not in given}
    return any(
        _ADDRESS_NAME.search(name) or _URL.fullmatch(value) or (is_secret_name(name) and refuses_credentials(said))
        for name, value in own.items()
    )
