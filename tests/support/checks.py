"""Runs one check the way a trial does."""

import os
from dataclasses import replace

import anyio

from toolproof_verifiers import Check, CheckContext, Observation, Trajectory, baseline, judge, observe


def world_at(state, call_tool=None):
    return CheckContext(state, state.parent, {"PATH": os.environ["PATH"]}, call_tool)


def graded(state, keys, act=lambda: None, *, answer="", call_tool=None):
    """The verdict on a check after `act`, judged from observations that have been through JSON."""
    check, world = Check.model_validate(keys), world_at(state, call_tool)

    async def trial():
        before = await baseline(check, world)
        act()
        return before, await observe(check, replace(world, answer=answer), before)

    stored = [seen and Observation.model_validate_json(seen.model_dump_json()) for seen in anyio.run(trial)]
    return judge(check, *stored, Trajectory(answer))
