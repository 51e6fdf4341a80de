"""The baseline file: JSON with one line for each result, tool and scenario, so that its diffs can be read."""

import json
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from toolproof.errors import InputError
from toolproof.records.folder import read_outlines
from toolproof.stats.baseline import FORMAT, Baseline, baseline_of

_REMAKE = "Give a run folder, or a file made with: toolproof baseline RUN --out FILE"


def baseline_text(baseline: Baseline) -> str:
    """Returns the text of a baseline file."""
    return "{\n" + ",\n".join(f' "{key}": {_lines(value)}' for key, value in baseline.model_dump().items()) + "\n}\n"


def load_side(path: Path) -> Baseline:
    """Loads one side of a comparison from a run folder or a baseline file."""
    if path.is_dir():
        run = read_outlines(path)
        return baseline_of(run.manifest, run.results)
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. {_REMAKE}") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}. {_REMAKE}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path} is no JSON in UTF-8. {_REMAKE}") from None
    if isinstance(data, dict) and (found := data.get("format", FORMAT)) != FORMAT:
        raise InputError(f"{path} has format {found}, and this toolproof reads format {FORMAT}. Upgrade toolproof")
    try:
        return Baseline.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the file"
        raise InputError(f"{path} is no baseline ({place}: {first['msg']}). {_REMAKE}") from None


def _lines(value: Any) -> str:
    if value and isinstance(value, dict):
        entries = (f"  {json.dumps(key)}: {json.dumps(value[key], sort_keys=True)}" for key in sorted(value))
        return "{\n" + ",\n".join(entries) + "\n }"
    if value and isinstance(value, list):
        return "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
    return json.dumps(value)
