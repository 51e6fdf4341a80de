"""Real values, such as ids and paths, gathered from replies and effects, and matched to parameters by name."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from toolproof.lint.words import VERBS, words
from toolproof.probe.harmless import is_harmless_known
from toolproof.probe.steps import Outcome, Step
from toolproof.records.trace import Tool

IDS = frozenset({"id", "uid", "uuid", "guid"})
IDENTIFIERS = IDS | {"name", "key", "number", "slug", "code", "url", "ref"}
_PER_NAME = 6
"""Values kept for one name in one context."""
_LABELLED = re.compile(r"""([A-Za-z][\w-]*(?: (?:id|ID|name))?)["'`*]*(?: ?[:=] ?| #| (?=\d+\b))["'`]?([\w@.+-]*\w)""")


@dataclass(frozen=True)
class Value:
    """A value for an argument."""

    sample: Any
    """What it was when it was seen."""
    reference: str | None = None
    """`${steps...}`, if an earlier call gives it anew each time."""
    needs: tuple[Step, ...] = ()
    real: bool = False
    """It names something that the server has."""

    @property
    def written(self) -> Any:
        """What a script says."""
        return self.reference or self.sample


@dataclass(frozen=True)
class _Found:
    name: tuple[str, ...]
    context: frozenset[str]
    """The words of the tool, the resource and the keys that it was found under."""
    value: Value
    worked: bool
    """It was an argument of a call that succeeded."""


class Harvest:
    """The values seen so far on one server."""

    def __init__(self) -> None:
        self._found: dict[tuple[tuple[str, ...], frozenset[str], bool], dict[str, _Found]] = {}
        self._seen: set[tuple[tuple[str, ...], str]] = set()

    def learn(self, outcome: Outcome, *, wrote: bool) -> None:
        """Keeps what a successful call showed. A value that a write made can be used only after that write."""
        step, call = outcome.step, outcome.call
        if call is None or call.real is None:
            return
        subject = [word for word in words(step.tool.name) if word not in VERBS]
        after = (step,) if wrote or step.needs else ()
        generated = {json.dumps(leaf) for _, leaf in _leaves(call.real.value)} if after else set()
        for path, leaf in _leaves(step.args):
            if not (isinstance(leaf, str) and "${steps." in leaf):
                self._add(path, subject, Value(leaf, None, (step,) if wrote else step.needs, wrote), worked=True)
        for path, leaf in _leaves(call.real.value):
            reference = f"${{steps.{step.id}{_jmespath(path)}}}" if after else None
            self._add(path, subject, Value(leaf, reference, after, real=True))
        if isinstance(call.real.value, str):
            for label, text in _LABELLED.findall(call.real.value[:20_000]):
                self._add((label,), subject, Value(int(text) if text.isdecimal() else text, None, after, real=True))
        for change in (change for change in outcome.changes or () if change.kind == "added"):
            for path, leaf in (each for each in _leaves(change.after) if json.dumps(each[1]) not in generated):
                self._add(path, [*subject, *words(change.resource)], Value(leaf, None, after, real=True))

    def _add(self, path: Sequence[str | int], subject: list[str], value: Value, *, worked: bool = False) -> None:
        keys = [words(part) for part in path if isinstance(part, str)]
        name, text = tuple(keys[-1] if keys else subject), json.dumps(value.sample)
        # A value from the starting state needs no earlier call, so seeing it again after a write adds nothing.
        if (
            not name
            or not is_harmless_known(value.sample)
            or (value.needs and not worked and (name, text) in self._seen)
        ):
            return
        if not value.needs:
            self._seen.add((name, text))
        context = frozenset([*subject, *(word for key in keys[:-1] for word in key)])
        kept = self._found.setdefault((name, context, worked), {})
        if len(kept) < _PER_NAME:
            kept.setdefault(text, _Found(name, context, value, worked))

    def matching(self, tool: Tool, parameter: str) -> list[tuple[float, Value]]:
        """Returns the values that may suit a parameter, each with a score of up to 5, best first."""
        wanted, about = tuple(words(parameter)), set(words(tool.name)) - VERBS
        scored = [
            (score + 0.5 * found.worked - 0.6 * bool(found.value.needs), found.value)
            for kept in self._found.values()
            for found in kept.values()
            if wanted and (score := _score(wanted, about, found))
        ]
        return sorted(scored, key=lambda pair: -pair[0])


def _score(wanted: tuple[str, ...], about: set[str], found: _Found) -> float:
    """Scores a value's name against a parameter's: `customer_id` takes the `id` of something in `customers`."""
    nouns, has = set(wanted) - IDENTIFIERS, set(found.name) - IDENTIFIERS
    if wanted == found.name:
        return 4 if nouns or about & found.context else 2
    if wanted[-1] in IDENTIFIERS and wanted[-1] == found.name[-1]:
        same_thing = (nouns or about) & (has or found.context)
        return 3.5 if same_thing else 1
    if nouns & has and (has <= nouns or nouns <= has) and not IDS & {wanted[-1]}:
        return 3 if has == nouns else 2
    if not has and found.name[-1] in IDS | {"name"} and wanted[-1] not in IDENTIFIERS:
        return 3 if wanted[-1] in found.context else 0
    return 0


def _leaves(value: Any) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    """Yields the texts and numbers near the start of JSON data, each with its path."""

    def inside(part: Any, path: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], Any]]:
        if isinstance(part, dict | list) and len(path) < 8:
            items = part.items() if isinstance(part, dict) else enumerate(part[:_PER_NAME])
            for key, item in items:
                yield from inside(item, (*path, key))
        elif isinstance(part, str | int | float) and not isinstance(part, bool):
            yield path, part

    return islice(inside(value, ()), 1000)


def _jmespath(path: Sequence[str | int]) -> str:
    def part(key: str | int) -> str:
        return (
            f"[{key}]"
            if isinstance(key, int)
            else f".{key if re.fullmatch('[A-Za-z_][A-Za-z0-9_]*', key) else json.dumps(key)}"
        )

    return "".join(map(part, path))
