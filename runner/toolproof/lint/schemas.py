"""Walks a schema that may be invalid, cyclic or no schema at all."""

from collections.abc import Callable, Iterator
from typing import Any

from toolproof.lint.model import some
from toolproof.records.trace import Tool

Schema = dict[str, Any]

UNIONS = ("anyOf", "oneOf", "allOf")
DEFINITIONS = ("$defs", "definitions")
BY_NAME = ("properties", "patternProperties", "dependentSchemas", *DEFINITIONS)
"""Keywords that hold schemas by name."""
DIRECT = (
    *(*UNIONS, "not", "if", "then", "else", "items", "prefixItems", "additionalItems", "contains"),
    *("additionalProperties", "propertyNames", "unevaluatedItems", "unevaluatedProperties"),
)
"""Keywords that hold a schema or a list of them."""


def children(schema: Schema) -> Iterator[tuple[str, str, Schema]]:
    """Each schema directly inside this one, after its keyword and its name (empty where it has none)."""
    for keyword, value in schema.items():
        if keyword in BY_NAME and isinstance(value, dict):
            yield from ((keyword, name, child) for name, child in value.items() if isinstance(child, dict))
        elif keyword in DIRECT:
            listed = value if isinstance(value, list) else [value]
            yield from ((keyword, "", child) for child in listed if isinstance(child, dict))


def walk(root: Any) -> Iterator[tuple[str, Schema]]:
    """Every schema in `root`, with its place as a user would say it: `rows[].id`. No `$ref` is followed."""
    pending = [("", root)] if isinstance(root, dict) else []
    while pending:
        place, schema = pending.pop()
        yield place or "the root", schema
        pending += reversed([(_inside(place, keyword, name), child) for keyword, name, child in children(schema)])


def _inside(place: str, keyword: str, name: str) -> str:
    if keyword in ("items", "prefixItems"):
        return f"{place}[]"
    return ".".join(filter(None, (place, keyword if keyword in DEFINITIONS else "", name)))


def places(tool: Tool, fits: Callable[[Schema], bool]) -> str:
    """The first few places in a tool's input schema that fit; empty if there are none."""
    return some(place for place, schema in walk(tool.input_schema) if fits(schema))


def properties(schema: Any) -> dict[str, Any]:
    """A schema's own properties, whatever state it is in."""
    found = schema.get("properties") if isinstance(schema, dict) else None
    return found if isinstance(found, dict) else {}


def required(schema: Any) -> list[str]:
    """The names that a schema requires, whatever state it is in."""
    found = schema.get("required") if isinstance(schema, dict) else None
    return [name for name in found if isinstance(name, str)] if isinstance(found, list) else []


def types(schema: Schema) -> list[Any]:
    """The `type` keyword as a list."""
    written = schema.get("type", [])
    return written if isinstance(written, list) else [written]


def both_schemas(tool: Tool) -> list[tuple[str, Any]]:
    """The input schema and the output schema if there is one, under their wire names."""
    output = [] if tool.output_schema is None else [("outputSchema", tool.output_schema)]
    return [("inputSchema", tool.input_schema), *output]
