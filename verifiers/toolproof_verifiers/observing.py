"""Reads live state, before and after the agent."""

import time
from contextlib import suppress
from importlib import import_module
from inspect import iscoroutinefunction

from toolproof_verifiers import limits
from toolproof_verifiers.blocking import in_thread
from toolproof_verifiers.judging import describe, judge, narrowed
from toolproof_verifiers.model import Check, CheckContext, Observation, Trajectory, VerifierError, WrongState
from toolproof_verifiers.sources.unchanged import refuse_idle_names, without_repeats
from toolproof_verifiers.values import canonical, to_json


async def baseline(check: Check, context: CheckContext) -> Observation | None:
    """What the source holds before the agent starts: if the check compares with that, or looking disturbs nothing."""
    if not check.unchanged:
        with suppress(VerifierError):
            return await look(check, context) if check.source in ("file", "sql", "git") else None
        return None
    before = await look(check, context)
    try:
        if before.problem is not None:
            raise WrongState(before.problem)
        if check.source == "unchanged":
            refuse_idle_names(check, context, before.value)
        elif narrowed(check, before) is None:
            raise WrongState("there is no value")
    except WrongState as problem:
        raise VerifierError(f"{describe(check)} guards nothing: before the agent starts, {problem}") from None
    return before


async def observe(check: Check, context: CheckContext, before: Observation | None) -> Observation | None:
    """What the source holds after the agent. Under `within`, the first look that passes, or else the last."""
    import anyio

    if check.source in ("answer", "calls"):
        return None
    deadline, pause = time.monotonic() + (check.within or 0), 0.05
    while time.monotonic() < deadline:
        # A service that is still coming up gets its time too. The last look reports what is left.
        with suppress(VerifierError):
            after = await _look_again(check, context, before)
            if judge(check, before, after, Trajectory(context.answer or "")).passed:
                return after
        await anyio.sleep(max(0, min(pause, deadline - time.monotonic())))
        pause = min(pause * 2, 1)
    return await _look_again(check, context, before)


async def _look_again(check: Check, context: CheckContext, before: Observation | None) -> Observation:
    after = await look(check, context)
    if check.source == "unchanged" and before is not None and after.problem is None:
        return Observation(value=without_repeats(before.value, after.value))
    return after


async def look(check: Check, context: CheckContext) -> Observation:
    """Reads a check's source once."""
    read = import_module(f"toolproof_verifiers.sources.{check.source}").read
    try:
        value = await (read(check, context) if iscoroutinefunction(read) else in_thread(lambda: read(check, context)))
        if check.source != "unchanged" and len(canonical(value)) > limits.VALUE_BYTES:
            raise WrongState(f"the value is larger than the limit of {limits.VALUE_BYTES // limits.MIB} MiB")
    except WrongState as problem:
        return Observation(problem=to_json(str(problem)), missing=problem.missing)
    except OSError as error:
        raise VerifierError(f"{describe(check)}: {error}") from None
    return Observation(value=value)
