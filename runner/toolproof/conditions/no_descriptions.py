"""`no-descriptions`: names, types and constraints are all that the agent has to go by."""

from dataclasses import replace
from typing import Any

from toolproof.conditions.trial_spec import TrialSpec
from toolproof.gateway.catalog import ExposedTool

_NAMED = ("properties", "patternProperties", "$defs", "definitions", "dependentSchemas")
_DATA = ("default", "const", "enum", "required", "dependentRequired")
_PROSE = ("description", "title", "examples", "example", "$comment")


def apply(trial_spec: TrialSpec) -> TrialSpec:
    """Takes the prose out of every tool, and withholds the servers' instructions."""
    return trial_spec.then(lambda exposed_tools, _: [_bare(exposed) for exposed in exposed_tools])


def _bare(exposed: ExposedTool) -> ExposedTool:
    tool = exposed.shown
    bare = {
        "description": "",
        "title": None,
        "annotations": {key: value for key, value in tool.annotations.items() if key != "title"},
        "input_schema": without_prose(tool.input_schema),
        "output_schema": without_prose(tool.output_schema),
    }
    return replace(exposed.showing(**bare), instructed=False)


def without_prose(schema: Any) -> Any:
    """Strips the keywords that only explain from a schema.

    A parameter that is called `description` or `title` stays.
    """
    if isinstance(schema, list):
        return [without_prose(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {key: _member(key, value) for key, value in schema.items() if key not in _PROSE}


def _member(key: str, value: Any) -> Any:
    if key in _NAMED and isinstance(value, dict):
        return {name: without_prose(inner) for name, inner in value.items()}
    return value if key in _DATA else without_prose(value)
