"""Reads live state, before and after the agent."""

import time
from collections.abc import Awaitable
from contextlib import suppress
from importlib import import_module
from inspect import iscoroutinefunction

from toolproof_verifiers import limits
from toolproof_verifiers.blocking import in_thread
from toolproof_verifiers.judging import comparisons_digest, describe, judge, narrowed
from toolproof_verifiers.model import Check, CheckContext, Observation, PastLimit, Trajectory, VerifierError, WrongState
from toolproof_verifiers.sources import changes, unchanged
from toolproof_verifiers.values import canonical, to_json

TRAJECTORY_SOURCES = ("answer", "calls")
"""The sources that are judged from what the agent said and did, with no state to observe."""


class LimitError(VerifierError):
    """A check met a limit of ours."""

    def __init__(self, check: Check, limit: Exception) -> None:
        fix = "Name fewer files" if check.source == "unchanged" else "Ask for less, or use a python check"
        super().__init__(f"{describe(check)} can't look: {limit}. {fix}")


async def baseline(check: Check, context: CheckContext) -> Observation | None:
    """What the source holds before the agent starts: if the check compares with that, or looking disturbs nothing.

    Raises `LimitError` if the untouched state is past a limit already, so that no agent is run in vain.
    """
    if check.source == "changes":
        return Observation(value=[])
    if not check.looks_back:
        try:
            return await look(check, context) if check.source in ("file", "sql", "git") else None
        except LimitError:
            raise
        except VerifierError:
            return None
    try:
        if check.source == "unchanged":
            return await in_thread(lambda: unchanged.start(check, context))
        before = await look(check, context)
        if before.problem is not None:
            raise WrongState(before.problem)
        if narrowed(check, before.snapshot or before) is None:
            raise WrongState("there is no value")
    except PastLimit as limit:
        raise LimitError(check, limit) from None
    except WrongState as problem:
        raise VerifierError(f"{describe(check)} guards nothing: before the agent starts, {problem}") from None
    except OSError as error:
        raise VerifierError(f"{describe(check)}: {error}") from None
    return before


async def observe(check: Check, context: CheckContext, before: Observation | None) -> Observation | None:
    """What the source holds after the agent. Under `within`, the first look that passes, or else the last."""
    import anyio

    if check.source in TRAJECTORY_SOURCES:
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
    if check.source == "changes":
        return await _or_problem(check, changes.observe(context))
    if check.source != "unchanged":
        return await look(check, context, before)
    if before is None or before.snapshot is None:
        raise VerifierError(f"{describe(check)}: there is no snapshot from before the agent started")
    return await _or_problem(check, in_thread(lambda: unchanged.compare(check, context, before.snapshot)))


async def look(check: Check, context: CheckContext, before: Observation | None = None) -> Observation:
    """Reads a check's source once. A value that is too large to store is judged now, against `before`."""
    read = import_module(f"toolproof_verifiers.sources.{check.source}").read

    async def storable() -> Observation:
        try:
            value = await (
                read(check, context) if iscoroutinefunction(read) else in_thread(lambda: read(check, context))
            )
        except (PastLimit, limits.Exceeded) as limit:
            if check.unchanged and before is not None and not check.select:
                raise WrongState(str(limit)) from None  # It was within the limit at the start, so it has changed.
            raise LimitError(check, limit) from None
        return _storable(check, before, Observation(value=value))

    return await _or_problem(check, storable())


def _storable(check: Check, before: Observation | None, seen: Observation) -> Observation:
    whole_before = before and (before.snapshot or before)
    if whole_before is before and len(canonical(seen.value)) <= limits.VALUE_BYTES:
        return seen
    verdict = judge(check, whole_before or seen, seen, Trajectory(""))
    return Observation(verdicts={comparisons_digest(check): verdict}, snapshot=seen if check.looks_back else None)


async def _or_problem(check: Check, looking: Awaitable[Observation]) -> Observation:
    """Turns a fault of the state into an observation, and a fault of the machine into a `VerifierError`."""
    try:
        return await looking
    except WrongState as problem:
        return Observation(problem=to_json(str(problem)), missing=problem.missing)
    except OSError as error:
        raise VerifierError(f"{describe(check)}: {error}") from None
