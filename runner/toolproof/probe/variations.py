"""Calls that differ in one place from a call that works."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from toolproof.gateway.validation import fits
from toolproof.lint.schemas import Schema
from toolproof.lint.words import words
from toolproof.probe.arguments import LEFT_OUT, ArgumentBuilder, Arguments, Path, Place
from toolproof.probe.candidates import FORMATS, format_of
from toolproof.probe.drawing import LARGEST, is_number
from toolproof.probe.harmless import may_be_drawn
from toolproof.probe.harvest import IDENTIFIERS, IDS, Value
from toolproof.probe.steps import Variation

UNKNOWN_ARGUMENT = "dry_run_probe"
_NONSENSE = "banana"
_CHECKED_FORMATS = {*FORMATS, "email", "uri", "ipv4", "ipv6"}
_EDGES: Mapping[str, list[Any]] = {
    "string": ["", 'O\'Neil "Zoë" 100% \N{GRINNING FACE}', "x" * 2000],
    "integer": [0, -1, LARGEST],
    "number": [0, -1, 0.5, LARGEST],
    "boolean": [True, False],
    "array": [[]],
    "object": [{}],
}
_MOST_ENUM_VALUES = 12
_MOST_RECORDS = 6


@dataclass(frozen=True)
class Varied:
    """The arguments of one such call."""

    arguments: Arguments
    variation: Variation


def wrong_calls(builder: ArgumentBuilder, usual: Arguments) -> Iterator[Varied]:
    """Yields calls that the server should refuse: values that the schema forbids, and ids that it doesn't have."""
    for place in builder.places:
        for value, forbidden_by in _forbidden(place):
            variation = Variation("invalid", place.label, value, forbidden_by)
            yield Varied(_with(builder, usual, place.path, Value(value)), variation)
        if place.is_required and isinstance(place.path[-1], str) and place.path in usual.values:
            yield Varied(_with(builder, usual, place.path, LEFT_OUT), Variation("missing", place.label))
        if place.is_leaf and (unknown := _unknown_id(builder, usual, place)) is not None:
            yield Varied(_with(builder, usual, place.path, Value(unknown.value)), unknown)
            yield from _second_in_a_batch(builder, usual, place, unknown)
        elif place.is_leaf and place.path in usual.values:
            for value, forbidden_by in list(_forbidden(place))[:1]:
                yield from _second_in_a_batch(builder, usual, place, Variation("invalid", "", value, forbidden_by))


def valid_calls(builder: ArgumentBuilder, usual: Arguments, draw: Callable[[Schema], list[Any]]) -> Iterator[Varied]:
    """Yields calls that the schema allows: each optional argument, other records, the edges, and drawn values."""
    for place in builder.places:
        if not any(path[: len(place.path)] == place.path for path in usual.values):
            yield Varied(builder.build(usual.values, [place.path]), Variation("valid", place.label))
        if (known := usual.values.get(place.path)) and known.real:
            others = [each for each in builder.candidates(place.path) if each.real and each.sample != known.sample]
            for other in [each for each in others if not each.needs][: _MOST_RECORDS - 1]:
                yield Varied(_with(builder, usual, place.path, other), Variation("valid", place.label, other.sample))
        schema = place.schema
        values = schema["enum"][:_MOST_ENUM_VALUES] if "enum" in schema else []
        if not values and may_be_drawn(place.name, schema):
            limits = [schema[key] for key in ("minimum", "maximum") if is_number(schema.get(key))]
            values = [*_EDGES.get(schema.get("type", "string"), []), *(each for each in limits if abs(each) <= LARGEST)]
            values = [] if format_of(schema) else [each for each in values if fits(schema, each)]
            values += draw(schema) if place.is_leaf and schema.get("type") not in ("boolean", "null") else []
        for value in {repr(each): each for each in values}.values():
            yield Varied(_with(builder, usual, place.path, Value(value)), Variation("valid", place.label, value))
    yield Varied(builder.build(usual.values, [place.path for place in builder.places]), Variation("valid"))


def with_unknown_argument(builder: ArgumentBuilder, usual: Arguments) -> Varied | None:
    """Returns the call with an argument that the tool doesn't have, unless its schema invites such."""
    schema = builder.root.schema
    if schema.get("additionalProperties", False) is not False or schema.get("patternProperties"):
        return None
    arguments = Arguments(usual.written | {UNKNOWN_ARGUMENT: _NONSENSE}, usual.values)
    return Varied(arguments, Variation("unknown-argument", UNKNOWN_ARGUMENT, _NONSENSE))


def _with(builder: ArgumentBuilder, usual: Arguments, path: Path, value: Value) -> Arguments:
    outside = {each: chosen for each, chosen in usual.values.items() if each[: len(path)] != path}
    return builder.build(outside | {path: value})


def _second_in_a_batch(builder: ArgumentBuilder, usual: Arguments, place: Place, wrong: Variation) -> Iterator[Varied]:
    """Yields a batch with a good item and then a bad one, to see whether the first is kept when the call fails."""
    if len(place.path) > 1 and place.path[1] == 0:
        path = (place.path[0], 1, *place.path[2:])
        arguments = _with(builder, usual, path, Value(wrong.value))
        if path in builder.built and wrong.kind == "invalid":
            yield Varied(arguments, Variation("invalid", builder.built[path].label, wrong.value, wrong.forbidden_by))
        elif path in builder.built:
            yield Varied(arguments, Variation("valid", builder.built[path].label, wrong.value))


def _forbidden(place: Place) -> Iterator[tuple[Any, str]]:
    """Yields values that break the place's schema, each with the keyword that it breaks.

    They are odd enough to be recognised in the state afterwards.
    """
    schema, kind = place.schema, place.schema.get("type")
    if not may_be_drawn(place.name, schema) and not format_of(schema) and kind == "string":
        return
    if "enum" in schema:
        yield (_NONSENSE if kind == "string" else 7777), "its enum"
    for keywords, step in ((("minimum", "exclusiveMinimum"), -7), (("maximum", "exclusiveMaximum"), 7)):
        for keyword in (each for each in keywords if is_number(schema.get(each)) and abs(schema[each]) < 10**9):
            if may_be_drawn(place.name, schema) or step < 0:
                yield schema[keyword] + step, f"{keyword} {schema[keyword]}"
    if kind == "string" and "enum" not in schema:
        yield from _forbidden_texts(schema)
    if kind is not None:
        yield ([_NONSENSE] if kind == "string" else _NONSENSE), f"type {kind}"
    if kind == "integer":
        yield 7.25, "type integer"


def _forbidden_texts(schema: Schema) -> Iterator[tuple[Any, str]]:
    if (found := format_of(schema)) and found[0] in _CHECKED_FORMATS:
        yield _NONSENSE, found[1]
    elif "pattern" in schema:
        misfits = (text for text in (_NONSENSE, "Banana 7!") if not fits({"pattern": schema["pattern"]}, text))
        yield from ((text, "its pattern") for text in list(misfits)[:1])
    if type(schema.get("minLength")) is int and 0 < schema["minLength"] < LARGEST:
        yield "q" * (schema["minLength"] - 1), f"minLength {schema['minLength']}"
    if type(schema.get("maxLength")) is int and 0 <= schema["maxLength"] <= 100 * LARGEST:
        yield "q" * (schema["maxLength"] + 7), f"maxLength {schema['maxLength']}"


def _unknown_id(builder: ArgumentBuilder, usual: Arguments, place: Place) -> Variation | None:
    """Returns an id of the same form as the real one at this place, or None if the place takes no real id."""
    said = words(place.name) or [""]
    known = usual.values.get(place.path) or builder.build(usual.values, [place.path]).values.get(place.path)
    if known is None or not known.real or "enum" in place.schema or not may_be_drawn(place.name, place.schema):
        return None
    sample, options = known.sample, list[Any]()
    if isinstance(sample, str):
        renumbered = re.sub(r"\d(?!.*\})", lambda digit: "8" if digit[0] == "9" else "9", sample)
        options = [renumbered] if len(re.findall(r"\d", sample)) > 2 else []
        options += [re.sub(r"(?<!\})(\.\w+)?$", lambda end: f"98765{end[0]}", sample, count=1), renumbered]
    elif said[-1] in IDENTIFIERS or known.is_key:
        options = [987654]
    # `doctor` refers to a record if it took a doctor's code. A parameter called `code` may be giving a new one.
    refers = (len(said) > 1 and said[-1] in IDS) or (known.is_key and said[-1] not in IDENTIFIERS)
    unknown = (each for each in options if each != sample and fits(place.schema, each))
    return next((Variation("unknown-id", place.label, each, refers=refers) for each in unknown), None)
