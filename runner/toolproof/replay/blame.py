"""Finds the call to blame for a difference."""

from collections.abc import Sequence
from pathlib import Path

from toolproof.records.manifest import Manifest
from toolproof.records.secrets import Secrets
from toolproof.records.trace import Call
from toolproof.replay.differences import CallDifference, changed_contract, changed_reply, changed_status
from toolproof.replay.recordings import RecordedCalls
from toolproof.running.scratch import ScratchTrial
from toolproof_verifiers.state.volatile import templatize


def first_change(
    recording: RecordedCalls, trials: Sequence[ScratchTrial], manifest: Manifest, secrets: Secrets
) -> tuple[Call, CallDifference] | None:
    """Returns the first stored call that is listed, accepted or answered otherwise in today's trials."""
    listed = {tool.id: tool for tool in manifest.tools_of(list(manifest.servers))}
    for at, (stored, today) in enumerate(zip(recording.calls, trials[0].calls, strict=False)):
        server = trials[0].servers.get(stored.server or "")
        change = changed_contract(stored, listed.get(stored.tool_id), server.tools if server else [])
        change = change or changed_status(stored, today)
        if change is None and stored.applied and stored.real and not _raced(stored, recording.calls):
            again = [(trial, real) for trial in trials for call in trial.calls[at : at + 1] if (real := call.real)]
            replies = [_portable(secrets.redact(real.value), trial.result.variables) for trial, real in again]
            change = changed_reply(_portable(stored.real.value, recording.result.variables), replies)
        if change is not None:
            return stored, change
    return None


def _portable(value: object, variables: dict[str, str]) -> object:
    """The folder above the state holds a twin's state and the servers' homes too."""
    return templatize(value, {**variables, "state": str(Path(variables["state"]).parent)})


def _raced(call: Call, calls: Sequence[Call]) -> bool:
    """Whether a write ran beside it, so that its reply depended on which came first."""
    return any(
        each is not call and each.wrote and each.started < call.ended and call.started < each.ended for each in calls
    )


def unexplained(recording: RecordedCalls, trial: ScratchTrial) -> tuple[Call | None, CallDifference]:
    """Returns the call to blame when every reply is as it was and the trial still fails."""
    if error := trial.result.error:
        return None, CallDifference("server" if error.source == "server" else "error", error.message)
    for stored, today in zip(recording.calls, trial.calls, strict=False):
        if None not in (stored.changed, today.changed) and _other_files(stored, today):
            then, now = (", ".join(call.changed or ["nothing"]) for call in (stored, today))
            return stored, CallDifference("effect", f"it changed {then} in the run, and now changes {now}")
    failed = [
        seen.check for seen, verdict in zip(trial.observed, trial.result.checks, strict=True) if not verdict.passed
    ]
    places = {Path(place).name for check in failed for place in (check.file, check.database) if place}
    writes = [call for call in recording.calls if call.wrote]
    suspects = [call for call in writes if places & {Path(path).name for path in call.changed or ()}] or writes
    message = "its reply is the same, but the checks fail, so its effect has changed"
    if len(suspects) > 1:
        message += f", or that of call {' or '.join(str(call.index) for call in suspects[1:])}"
    return (
        (suspects[0], CallDifference("effect", message))
        if suspects
        else (None, CallDifference("effect", "the checks fail"))
    )


def _other_files(stored: Call, today: Call) -> bool:
    """Whether two calls changed other files. Names may be generated, so only folders and endings count."""
    then, now = ({(Path(path).parent, Path(path).suffix) for path in call.changed or ()} for call in (stored, today))
    return then != now
