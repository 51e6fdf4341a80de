"""A result without its bulk, so that a report on thousands of trials can hold them all."""

from collections.abc import Hashable
from typing import Any, TypeVar

from pydantic import BaseModel

from toolproof.records.result import TrialResult

M = TypeVar("M", bound=BaseModel)


class Outline(TrialResult):
    """A result with only what statistics need: no task, answer or variables, and no values in checks and steps."""


class Outliner:
    """Turns results into outlines, which share their equal parts to save memory."""

    def __init__(self) -> None:
        self._parts: dict[Hashable, Any] = {}
        self._fields = set(Outline.model_fields)

    def __call__(self, result: TrialResult) -> Outline:
        """Returns the outline of a result."""
        review = result.review
        steps = [self._shared(step, "step", "tool", "call", "used", "met") for step in review.steps]
        friction = [self._shared(one, "call", "kind") for one in review.friction]
        kept: dict[str, Any] = dict(result) | {"task": "", "answer": "", "variables": {}}
        kept["checks"] = [self._shared(one, "check", "source", "passed", "severe", "score") for one in result.checks]
        kept["review"] = review.model_copy(update={"steps": steps, "friction": friction})
        for name in ("scenario", "agent", "condition", "servers", "decoys"):
            kept[name] = self._parts.setdefault(repr(kept[name]), kept[name])
        return Outline.model_construct(self._fields, **kept)

    def _shared(self, part: M, *names: str) -> M:
        values = {name: getattr(part, name) for name in names}
        key = (type(part), *values.values())
        if key not in self._parts:
            self._parts[key] = type(part)(**values)
        shared: M = self._parts[key]
        return shared
