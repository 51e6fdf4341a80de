"""Finds the fewest calls and arguments that still show a finding, by playing them from the starting state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from toolproof.lint.schemas import required
from toolproof.probe.rules import Rule
from toolproof.probe.sandbox import Sandbox, may_have_written
from toolproof.probe.steps import Outcome, Step, in_order, referred_to

MOST_REPLAYS = 8
"""For one finding. Each may cost a start of the server."""


@dataclass
class Shrinker:
    """Confirms one finding."""

    sandbox: Sandbox
    rule: Rule
    may_go_on: Callable[[], bool]
    shown: Outcome | None = None
    """What came of the last call of the shortest script."""
    _replays: int = 0

    async def shortest_script(self, step: Step, history: Sequence[Outcome]) -> list[Step] | None:
        """Returns calls that end with `step` and break the rule, or None if no replay does.

        It tries the step with what it needs, then after the session's writes, then after the whole session.
        """
        writes = [outcome.step for outcome in history if may_have_written(outcome)]
        scripts = [in_order([*each, step]) for each in ([], writes, [outcome.step for outcome in history])]
        for at, script in enumerate(scripts):
            if script not in scripts[:at] and await self._shows(script):
                # Every look at a hang costs its whole timeout.
                return script if self.rule.id == "hang" and at == 0 else await self._shortened(script)
        return None

    async def _shortened(self, script: list[Step]) -> list[Step]:
        last = script[-1]
        kept = 2 if last.variation and last.variation.kind == "repeat" else 1
        size = len(script) - kept
        while size:
            for start in reversed(range(0, len(script) - kept, size)):
                end = min(start + size, len(script) - kept)
                shorter, dropped = script[:start] + script[end:], {step.id for step in script[start:end]}
                if not dropped & referred_to(shorter) and self._has_time() and await self._shows(shorter):
                    script = shorter
            size //= 2
        needed = {
            *required(last.tool.input_schema),
            last.variation.place.split("[")[0].split(".")[0] if last.variation else "",
        }
        for name in (name for name in last.args if name not in needed and kept == 1):
            fewer = replace(script[-1], args={key: value for key, value in script[-1].args.items() if key != name})
            if self._has_time() and await self._shows([*script[:-1], fewer]):
                script = [*script[:-1], fewer]
        return script

    def _has_time(self) -> bool:
        return self._replays < MOST_REPLAYS and self.may_go_on()

    async def _shows(self, script: Sequence[Step]) -> bool:
        self._replays += 1
        done = await self.sandbox.reset(script[:-1], force=self.rule.id in ("crash", "hang"))
        outcome = None
        for step in script[len(done) :]:
            if (outcome and outcome.broke) or (outcome := await self.sandbox.play(step)) is None:
                return False
        if outcome is None or not self.rule.check(outcome):
            return False
        self.shown = outcome
        return True
