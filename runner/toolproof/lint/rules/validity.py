"""What the protocol asks of every tool."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for

from toolproof.lint.model import Hit, Listing, Rule, each_tool
from toolproof.lint.schemas import BY_NAME, DIRECT, both_schemas, walk
from toolproof.records.trace import Tool
from toolproof.text import quoted, shorten


def _malformed(listings: Sequence[Listing]) -> list[Hit]:
    return [hit for listing in listings for hit in listing.malformed]


def _not_an_object(tool: Tool) -> Iterator[str]:
    schema = tool.input_schema
    if schema is None or schema == {}:
        yield "Its inputSchema is missing or empty, for which some clients reject the whole listing."
    elif not isinstance(schema, dict):
        yield f"Its inputSchema is {quoted(schema, 40)}, not an object."
    elif schema.get("type") != "object":
        has = f"the type {quoted(schema['type'], 40)}" if "type" in schema else "no type"
        yield f"The root of its inputSchema has {has}."


def _output_not_an_object(tool: Tool) -> Iterator[str]:
    schema = tool.output_schema
    if isinstance(schema, dict) and schema.get("type") != "object":
        has = f"the type {quoted(schema['type'], 40)}" if "type" in schema else "no type"
        yield f"The root of its outputSchema has {has}, for which strict clients reject the whole listing."


def _invalid(tool: Tool) -> Iterator[str]:
    if not isinstance(tool.output_schema, dict | None):
        yield f"Its outputSchema is {quoted(tool.output_schema, 40)}, not an object."
    for which, root in both_schemas(tool):
        problems = list(_problems(root))
        if problems:
            more = f" ({len(problems) - 1} more in this schema)" if len(problems) > 1 else ""
            yield f"{which}, at {problems[0]}{more}."


def _problems(root: Any) -> Iterator[str]:
    """Finds what is invalid in a schema.

    It goes keyword by keyword, because few are distinct and the metaschema is slow.
    """
    draft = str(root.get("$schema", "")) if isinstance(root, dict) else ""
    for place, schema in walk(root):
        for keyword, value in schema.items():
            if problem := _keyword_problem(draft, keyword, json.dumps(_outline(keyword, value))):
                yield f"{place}: {keyword}: {problem}"


def _outline(keyword: str, value: Any) -> Any:
    """A keyword's value without the prose, the sample values and the inner schemas, which the walk reaches."""
    if keyword == "default" or (keyword in ("description", "title") and isinstance(value, str)):
        return ""
    if keyword in BY_NAME and isinstance(value, dict):
        return {name: child for name, child in value.items() if not isinstance(child, dict)}
    if keyword in DIRECT and isinstance(value, list):
        return [{} if isinstance(child, dict) else child for child in value]
    return {} if keyword in DIRECT and isinstance(value, dict) else value


@lru_cache(maxsize=4096)
def _keyword_problem(draft: str, keyword: str, value: str) -> str | None:
    kind = validator_for({"$schema": draft.replace("[", "").replace("]", "")}, default=Draft202012Validator)
    # An error with no path is about the keyword's neighbours, which are not here.
    errors = kind(kind.META_SCHEMA).iter_errors({keyword: json.loads(value)})
    worst = best_match(error for error in errors if error.path)
    return shorten(worst.message) if worst else None


RULES = (
    Rule("malformed-tool", "error", _malformed, "List each tool as an object with a name and an inputSchema."),
    Rule(
        "root-not-object",
        "error",
        each_tool(_not_an_object),
        'Give the inputSchema "type": "object", even if the tool takes nothing.',
    ),
    Rule(
        "output-not-object",
        "error",
        each_tool(_output_not_an_object),
        'Give the outputSchema "type": "object". Put a list or a plain value under a property.',
    ),
    Rule(
        "invalid-schema",
        "error",
        each_tool(_invalid),
        "Make it valid JSON Schema: 2020-12, unless its $schema names another draft.",
    ),
)
