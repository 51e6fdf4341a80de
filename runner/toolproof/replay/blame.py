"""Finds the call to blame for a difference."""

from collections.abc import Sequence
from pathlib import Path

from toolproof.audit.bench import Take
from toolproof.audit.likeness import portable
from toolproof.records.manifest import Manifest
from toolproof.records.secrets import Secrets
from toolproof.records.trace import Call
from toolproof.replay.differences import Change, changed_contract, changed_reply, changed_status
from toolproof.replay.tapes import Tape


def first_change(tape: Tape, takes: Sequence[Take], manifest: Manifest, secrets: Secrets) -> tuple[Call, Change] | None:
    """The first stored call that is listed, taken or answered otherwise in today's takes."""
    listed = {tool.id: tool for tool in manifest.tools_of(list(manifest.servers))}
    for at, (stored, today) in enumerate(zip(tape.calls, takes[0].calls, strict=False)):
        server = takes[0].servers.get(stored.server or "")
        change = changed_contract(stored, listed.get(stored.tool_id), server.tools if server else [])
        change = change or changed_status(stored, today)
        if change is None and stored.applied and stored.real and not _raced(stored, tape.calls):
            again = [(take, real) for take in takes for call in take.calls[at : at + 1] if (real := call.real)]
            replies = [_portable(secrets.redact(real.value), take.result.variables) for take, real in again]
            change = changed_reply(_portable(stored.real.value, tape.result.variables), replies)
        if change is not None:
            return stored, change
    return None


def _portable(value: object, variables: dict[str, str]) -> object:
    """The folder above the state holds a twin's state and the servers' homes too."""
    return portable(value, {**variables, "state": str(Path(variables["state"]).parent)})


def _raced(call: Call, calls: Sequence[Call]) -> bool:
    """Whether a write ran beside it, so that its reply depended on which came first."""
    return any(
        each is not call and each.wrote and each.started < call.ended and call.started < each.ended for each in calls
    )


def unexplained(tape: Tape, take: Take) -> tuple[Call | None, Change]:
    """Every reply is as it was, and the trial doesn't pass."""
    if error := take.result.error:
        return None, Change("server" if error.source == "server" else "error", error.message)
    for stored, today in zip(tape.calls, take.calls, strict=False):
        if None not in (stored.changed, today.changed) and _other_files(stored, today):
            then, now = (", ".join(call.changed or ["nothing"]) for call in (stored, today))
            return stored, Change("effect", f"it changed {then} in the run, and now changes {now}")
    failed = [seen.check for seen, verdict in zip(take.observed, take.result.checks, strict=True) if not verdict.passed]
    places = {Path(place).name for check in failed for place in (check.file, check.database) if place}
    writes = [call for call in tape.calls if call.wrote]
    suspects = [call for call in writes if places & {Path(path).name for path in call.changed or ()}] or writes
    message = "its reply is the same, but the checks fail, so its effect has changed"
    if len(suspects) > 1:
        message += f", or that of call {' or '.join(str(call.index) for call in suspects[1:])}"
    return (suspects[0], Change("effect", message)) if suspects else (None, Change("effect", "the checks fail"))


def _other_files(stored: Call, today: Call) -> bool:
    """Whether two calls changed other files. Names may be generated, so only folders and endings count."""
    then, now = ({(Path(path).parent, Path(path).suffix) for path in call.changed or ()} for call in (stored, today))
    return then != now
