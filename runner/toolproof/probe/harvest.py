"""Real values, such as ids and paths, gathered from replies and effects, and matched to parameters by name."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from toolproof.lint.words import VERBS, words
from toolproof.probe.harmless import is_harmless_known
from toolproof.probe.prose import selector, values_in
from toolproof.probe.steps import Outcome, Step
from toolproof.records.trace import Tool

IDS = frozenset({"id", "uid", "uuid", "guid"})
IDENTIFIERS = IDS | {"name", "key", "number", "slug", "code", "url", "ref"}
_KEYS = IDS | {"key", "slug", "code"}
_PER_NAME = 6
"""Values kept for one name in one context."""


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
    is_key: bool = False
    """A reply gave it as a record's id or code."""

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

    def learn(self, outcome: Outcome, sent: Mapping[Any, Value], *, wrote: bool, made_up: Collection[Any] = ()) -> None:
        """Keeps what a successful call showed. A value that a write made can be used only after that write.

        `sent` has its arguments by path. The `made_up` ids stood in for real ones, and being accepted makes none real.
        """
        step, call = outcome.step, outcome.call
        if call is None or call.real is None:
            return
        subject = [word for word in words(step.tool.name) if word not in VERBS]
        after = (step,) if wrote or step.needs else ()
        generated = {json.dumps(leaf) for _, leaf in _leaves(call.real.value)} if after else set()
        echoes = [value.sample for value in sent.values()]
        for path, value in sent.items():
            if value.sample not in made_up and type(value.sample) in (str, int, float):
                own = Value(value.sample, None, (step,) if wrote else step.needs, real=wrote)
                self._add(path, subject, value if value.real else own, worked=True)
        generated |= set(map(json.dumps, made_up))
        for path, leaf in (each for each in _leaves(call.real.value) if each[1] not in made_up):
            source = f"steps.{step.id}{_jmespath(path)}"
            self._add(path, subject, Value(leaf, f"${{{source}}}" if after else None, after, real=True))
            is_prose = isinstance(leaf, str) and (not path or path == ("message",))
            for label, found in islice(values_in(leaf), 200) if is_prose else ():
                anew = selector(leaf, found) if after and found not in echoes else None
                if found not in made_up:
                    self._add((label,), subject, Value(found, anew and f"${{{source} | {anew}}}", after, real=True))
        text = call.real.value if after and isinstance(call.real.value, str) else ""
        for change in (change for change in outcome.changes or () if change.kind == "added"):
            for path, leaf in (each for each in _leaves(change.after) if json.dumps(each[1]) not in generated):
                anew = selector(text, leaf) if leaf not in echoes else None
                value = Value(leaf, anew and f"${{steps.{step.id} | {anew}}}", after, real=True)
                self._add(path, [*subject, *words(change.resource)], value)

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
            is_key = value.is_key if worked else name[-1] in _KEYS
            kept.setdefault(text, _Found(name, context, replace(value, is_key=is_key), worked))

    def matching(self, tool: Tool, parameter: str) -> list[tuple[float, Value]]:
        """Returns the values that may suit a parameter, each with a score of up to 5, best first."""
        wanted, about = tuple(words(parameter)), set(words(tool.name)) - VERBS
        scored = [
            (score + 0.5 * found.worked - _cost(found), found.value)
            for kept in self._found.values()
            for found in kept.values()
            if wanted and (score := _score(wanted, about, found))
        ]
        return sorted(scored, key=lambda pair: -pair[0])


def _cost(found: _Found) -> float:
    """A value that needs an earlier call counts less, and less still if it may be another each time."""
    value = found.value
    return 0 if not value.needs else 0.6 if value.reference or found.worked else 0.7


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
    if not has and found.name[-1] in _KEYS | {"name"} and wanted[-1] not in IDENTIFIERS:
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
