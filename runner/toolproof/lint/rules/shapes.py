"""Valid JSON Schema that a provider refuses or loses."""

import re
from collections.abc import Iterator

from toolproof.lint.model import Rule, each_tool, some
from toolproof.lint.schemas import UNIONS, Schema, children, places, properties, types, walk
from toolproof.records.trace import Tool
from toolproof.text import quoted


def _root_union(tool: Tool) -> Iterator[str]:
    if isinstance(tool.input_schema, dict) and (used := some(key for key in UNIONS if key in tool.input_schema)):
        yield f"The root of its inputSchema has {used}."


def _bare_array(tool: Tool) -> Iterator[str]:
    if found := places(tool, lambda schema: "array" in types(schema) and "items" not in schema):
        yield f"An array has no items at {found}."


def _property_keys(tool: Tool) -> Iterator[str]:
    keys = (key for _, schema in walk(tool.input_schema) for key in properties(schema))
    if odd := some(quoted(key, 80) for key in keys if not re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", key)):
        yield f"It has the property {odd}."


def _is_nullable_union(schema: Schema) -> bool:
    branches = (child for keyword, _, child in children(schema) if keyword in ("anyOf", "oneOf"))
    return any(types(branch) == ["null"] for branch in branches) or ("null" in types(schema) and len(types(schema)) > 1)


def _nullable(tool: Tool) -> Iterator[str]:
    if found := places(tool, _is_nullable_union):
        yield f"A union with null, which not every client passes on intact, at {found}."


RULES = (
    Rule(
        "root-union",
        "error",
        each_tool(_root_union),
        "Make the root one object with every property, or split the tool.",
        ("openai", "anthropic"),
    ),
    Rule(
        "array-without-items",
        "error",
        each_tool(_bare_array),
        'Say what the array holds, such as "items": {"type": "string"}.',
        ("openai",),
    ),
    Rule(
        "property-key",
        "error",
        each_tool(_property_keys),
        "Rename it with 1 to 64 ASCII letters, digits, '_', '.' and '-'.",
        ("anthropic",),
    ),
    Rule("nullable-union", "advice", each_tool(_nullable), "Give the parameter one type and leave it out of required."),
)
