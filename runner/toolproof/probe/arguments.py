"""Builds a tool's arguments, with a value chosen for each place in its schema."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from toolproof.lint.alternatives import alternatives
from toolproof.lint.references import References
from toolproof.lint.schemas import Schema, properties, required
from toolproof.probe.candidates import Candidates
from toolproof.probe.harvest import Value
from toolproof.records.trace import Tool

Path = tuple[str | int, ...]
LEFT_OUT = Value(object())
"""Chosen for a place, it leaves the argument out."""
MOST_PLACES = 30
"""Of one tool that are varied: its parameters first, and then what lies inside them."""
_DEEPEST = 6


@dataclass(frozen=True)
class Place:
    """A parameter, or a part of one."""

    path: Path
    schema: Schema
    """The first of its alternatives that is not null."""
    whole: Any
    """As the tool gives it."""
    is_required: bool

    @property
    def name(self) -> str:
        """The nearest key."""
        return next((part for part in reversed(self.path) if isinstance(part, str)), "")

    @property
    def label(self) -> str:
        """Such as `rows[0].id`."""
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)[1:]

    @property
    def is_leaf(self) -> bool:
        """Whether it takes a plain value."""
        return self.schema.get("type") not in ("object", "array")


@dataclass(frozen=True)
class Arguments:
    """A tool's arguments, and the value that each plain one came from."""

    written: dict[str, Any]
    values: dict[Path, Value]


class ArgumentBuilder:
    """Knows the places of one tool's schema, and the candidates for each."""

    def __init__(self, tool: Tool, candidates: Candidates) -> None:
        self.tool, self._candidates = tool, candidates
        self._references = References(tool.input_schema)
        self.root = self._place((), tool.input_schema, is_required=True)
        self._known: dict[Path, list[Value]] = {}
        self.built: dict[Path, Place] = {}
        """The places that have been given a value."""

    @cached_property
    def places(self) -> list[Place]:
        """The places to vary, shallow ones first."""

        def by_depth() -> Iterator[Place]:
            waiting = self._inside(self.root)
            while waiting:
                yield waiting[0]
                waiting += self._inside(waiting.pop(0))

        return list(islice(by_depth(), MOST_PLACES))

    def candidates(self, path: Path) -> list[Value]:
        """Returns the values to try at a place that has been built."""
        if path not in self._known:
            self._known[path] = self._candidates.of(self.tool, self.built[path].name, self.built[path].schema)
        return self._known[path]

    def build(self, chosen: Mapping[Path, Value], wanted: Collection[Path] = ()) -> Arguments:
        """Returns the required arguments, with those that are `chosen` or `wanted`.

        A place without a choice gets its best candidate that no place beside it has: a transfer needs two accounts.
        """
        present = {path[:length] for path in (*chosen, *wanted) for length in range(1, len(path) + 1)}
        values: dict[Path, Value] = {}

        def fill(place: Place) -> Any:
            self.built[place.path] = place
            if place.path in chosen or (place.is_leaf and place.path):
                taken = [value.sample for value in values.values() if value.real]
                offered = [] if place.path in chosen else self.candidates(place.path)
                unused = (each for each in offered[:3] if each.real == offered[0].real and each.sample not in taken)
                values[place.path] = chosen[place.path] if place.path in chosen else next(unused, offered[0])
                return values[place.path].written
            inner = self._inside(place, 1 + ((*place.path, 1) in present))
            filled = {each.path[-1]: fill(each) for each in inner if each.is_required or each.path in present}
            filled = {key: value for key, value in filled.items() if value is not LEFT_OUT.sample}
            if place.schema.get("type") == "array" and place.path:
                return list(filled.values())
            return filled if inner or not place.path or "additionalProperties" in place.schema else {"probe": "probe"}

        return Arguments(fill(self.root), values)

    def _inside(self, place: Place, items: int = 1) -> list[Place]:
        schema, path = place.schema, place.path
        if len(path) >= _DEEPEST:
            return []
        if schema.get("type") != "array" or not path:
            listed = dict.fromkeys(required(schema), True) | properties(schema)
            return [self._place((*path, name), each, name in required(schema)) for name, each in listed.items()]
        first = next((each for each in (schema.get("prefixItems"), schema.get("items")) if isinstance(each, list)), [])
        least = schema["minItems"] if type(schema.get("minItems")) is int else 1
        schemas = first or [schema.get("items", {})] * min(max(least, items), 4)
        return [self._place((*path, at), each, is_required=True) for at, each in enumerate(schemas)]

    def _place(self, path: Path, whole: Any, is_required: bool) -> Place:
        options = sorted(alternatives(whole, self._references), key=lambda each: each.get("type") == "null") or [{}]
        implied = "object" if "properties" in options[0] else "array" if "items" in options[0] else None
        return Place(path, ({"type": implied} if implied else {}) | options[0], whole, is_required)
