"""JSON Schemas of the suite's files, for editors."""

import json
from pathlib import Path
from typing import Any, Literal

from toolproof.suite.model import SuiteFile
from toolproof.suite.scenario import Scenario

FILE_NAMES: dict[Literal["suite", "scenario"], str] = {
    "suite": "toolproof.schema.json",
    "scenario": "scenario.schema.json",
}


def schema_of(kind: Literal["suite", "scenario"]) -> dict[str, Any]:
    """The schema of `toolproof.yaml`, or of a scenario file."""
    model = SuiteFile if kind == "suite" else Scenario
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
    if kind == "scenario":
        schema["anyOf"] = [{"required": schema.pop("required")}, {"required": ["generate"]}]
    return schema


def write_schemas(folder: Path) -> None:
    """Writes both schemas, under `FILE_NAMES`."""
    for kind, name in FILE_NAMES.items():
        (folder / name).write_text(json.dumps(schema_of(kind), indent=1) + "\n", encoding="utf-8")
