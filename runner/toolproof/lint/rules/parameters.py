"""What a model is left to guess."""

import re
from collections.abc import Iterator
from typing import Any

from toolproof.lint.model import Rule, each_tool, some
from toolproof.lint.schemas import UNIONS, Schema, properties, types, walk
from toolproof.records.trace import Tool

_TYPING = {"type", "enum", "const", "$ref", "properties", "items", *UNIONS}
_EXPLAINING = ("description", "enum", "const", "$ref")


def _undescribed_tool(tool: Tool) -> Iterator[str]:
    if not tool.description.strip():
        yield "It has no description, so a model has only its name to choose it by."


def _is_explained(name: str, schema: Any, description: str) -> bool:
    """Whether a parameter is explained, by its own schema or by the tool's description.

    The description counts where it has `name:`, `name (type):` or the name quoted.
    """
    if any(str(part.get(keyword) or "").strip() for _, part in walk(schema) for keyword in _EXPLAINING):
        return True
    word = re.escape(name)
    return name in description and bool(re.search(rf"\b{word}( \(.*\))?( -|:)|[`'\"]{word}[`'\"]", description))


def _undescribed(tool: Tool) -> Iterator[str]:
    parameters = properties(tool.input_schema).items()
    if bare := some(name for name, schema in parameters if not _is_explained(name, schema, tool.description)):
        yield f"Nothing says what to give for {bare}."


def _untyped(tool: Tool) -> Iterator[str]:
    parameters = properties(tool.input_schema).items()
    if bare := some(
        name for name, schema in parameters if schema is True or (isinstance(schema, dict) and not _TYPING & {*schema})
    ):
        yield f"No type is given for {bare}."


def _shapeless(tool: Tool) -> Iterator[str]:
    def says_nothing(schema: Schema) -> bool:
        values = schema.get("additionalProperties")
        shaped = properties(schema) or values is False or (isinstance(values, dict) and values)
        return "object" in types(schema) and not shaped and not schema.keys() & {"$ref", "patternProperties", *UNIONS}

    inner = (
        place for place, schema in walk(tool.input_schema) if schema is not tool.input_schema and says_nothing(schema)
    )
    if found := some(inner):
        yield f"An object has no properties at {found}, so a model must guess its keys."


def _required_unknown(tool: Tool) -> Iterator[str]:
    root = tool.input_schema
    if isinstance(root, dict) and isinstance(root.get("required"), list) and not root.keys() & {"$ref", *UNIONS}:
        unknown = some(name for name in root["required"] if isinstance(name, str) and name not in properties(root))
        if unknown:
            yield f"It requires {unknown}, which its properties leave out."


RULES = (
    Rule("undescribed-tool", "advice", each_tool(_undescribed_tool), "Say what it does, and when to use it."),
    Rule(
        "undescribed-parameter",
        "advice",
        each_tool(_undescribed),
        "Describe each: its format, its unit and where its value comes from.",
    ),
    Rule("untyped-parameter", "advice", each_tool(_untyped), "Give each a type, or an enum of its values."),
    Rule(
        "shapeless-object",
        "advice",
        each_tool(_shapeless),
        "List its properties or, for a map, give the values' schema under additionalProperties.",
    ),
    Rule("required-unknown", "advice", each_tool(_required_unknown), "Add it to properties, or drop it from required."),
)
