"""The gateway's own look at arguments and results. What it finds is recorded, not enforced."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from pydantic_core import PydanticSerializationError, to_json
from referencing import Registry

from toolproof.records.trace import Problem, Tool, ToolResult
from toolproof.text import shorten

MOST_PROBLEMS = 10


class RefusedArguments(str):
    """The text of a call that the model's provider held back as malformed. The call is recorded, and never made."""

    complaint: str

    def __new__(cls, text: str, complaint: str = "") -> "RefusedArguments":
        refused = super().__new__(cls, text)
        refused.complaint = complaint
        return refused


def parse_arguments(arguments: Any) -> dict[str, Any] | Problem:
    """A JSON object, given as such or as text, or what is wrong with it. No arguments at all are an empty one."""
    if isinstance(arguments, RefusedArguments):
        return Problem(kind="malformed", message=arguments.complaint)
    if isinstance(arguments, str):
        try:
            arguments = json.loads(arguments, parse_constant=_no_constant) if arguments.strip() else None
        except (ValueError, RecursionError) as error:
            return Problem(kind="malformed", message=f"the arguments are not valid JSON: {error}")
    if arguments is None:
        return {}
    if not isinstance(arguments, dict):
        return Problem(kind="malformed", message="the arguments must be a JSON object")
    try:
        to_json(arguments)
    except PydanticSerializationError as error:
        return Problem(kind="malformed", message=f"the arguments can't be sent as JSON: {shorten(str(error))}")
    return arguments


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is no JSON value")


def argument_problems(tool: Tool, arguments: dict[str, Any]) -> list[Problem]:
    """Where the arguments leave the tool's schema. Unknown keys count, since most servers drop them in silence."""
    schema = tool.input_schema
    found = schema_violations(schema, arguments)
    if isinstance(schema, dict) and isinstance(known := schema.get("properties"), dict) and not _open_ended(schema):
        found += [_unknown(key) for key in arguments if key not in known]
    return list(dict.fromkeys(found))[:MOST_PROBLEMS]


def schema_violations(schema: Any, value: Any) -> list[Problem]:
    """Returns where a value breaks a schema. A broken schema allows everything."""
    return [problem for error in _errors(schema, value) for problem in _problems(error)]


def fits(schema: Any, value: Any) -> bool:
    """Whether a value fits a schema. A broken schema forbids nothing."""
    return not _errors(schema, value)


def result_problems(tool: Tool, result: ToolResult) -> list[Problem]:
    """Where a successful result leaves the tool's own output schema."""
    if tool.output_schema is None or result.is_error:
        return []
    if result.structured is None:
        return [Problem(kind="output", message="the tool has an output schema and gave no structured content")]
    errors = _errors(tool.output_schema, result.structured)[:1]
    return [Problem(kind="output", field=_path(error.absolute_path), message=_message(error)) for error in errors]


@lru_cache(maxsize=512)
def _validator(schema_text: str) -> Validator:
    schema = json.loads(schema_text)
    # With an empty registry, a `$ref` to the network is an error, not a request.
    validator: Validator = validator_for(schema, Draft202012Validator)(schema, registry=Registry())
    return validator


def _errors(schema: Any, value: Any) -> list[ValidationError]:
    try:
        return list(islice(_validator(json.dumps(schema)).iter_errors(value), MOST_PROBLEMS))
    except Exception:
        # A broken schema fails in any way it likes. That is for `lint` to report, and no fault of this call.
        return []


def _problems(error: ValidationError) -> Iterator[Problem]:
    place, schema, given = list(error.absolute_path), error.schema, error.instance
    if error.validator == "required" and isinstance(error.validator_value, list) and isinstance(given, dict):
        for name in (name for name in error.validator_value if name not in given):
            yield Problem(kind="missing", field=_path([*place, name]), message=f"'{name}' is required")
    elif error.validator == "additionalProperties" and isinstance(schema, dict) and isinstance(given, dict):
        yield from (_unknown(*place, key) for key in given if key not in schema.get("properties", {}))
    else:
        by_type = error.validator == "type" or (error.context and all(e.validator == "type" for e in error.context))
        yield Problem(kind="type" if by_type else "value", field=_path(place), message=_message(error))


def _message(error: ValidationError) -> str:
    """Without the value, which stands beside it in the trace."""
    return shorten(error.message.replace(repr(error.instance), "the value", 1), 200)


def _open_ended(schema: dict[str, Any]) -> bool:
    return any(
        schema.get(key) for key in ("additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf", "$ref")
    )


def _unknown(*place: str | int) -> Problem:
    return Problem(kind="unknown_key", field=_path(place), message=f"the tool has no parameter '{place[-1]}'")


def _path(place: Iterable[str | int]) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).removeprefix(".")
