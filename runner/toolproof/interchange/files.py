"""Reading other people's files, and writing folders that replace nothing."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from toolproof import limits
from toolproof.errors import InputError
from toolproof.suite.nesting import nests_deeper_than

IMPORT_BYTES = 512 * limits.MIB
"""One imported file."""
IMPORT_NESTING = 2 * limits.NESTING

ModelT = TypeVar("ModelT", bound=BaseModel)


def read_source(path: Path) -> str:
    """Reads the text of a file to import, and refuses one past the size limit."""
    try:
        if path.stat().st_size > IMPORT_BYTES:
            raise InputError(f"{path} is larger than the limit of {IMPORT_BYTES // limits.MIB} MiB. Split it")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8") from None


def loads(text: str) -> Any:
    """Parses JSON. Raises ValueError if it is invalid, or nested too deeply to store."""
    with suppress(RecursionError):
        if not nests_deeper_than(data := json.loads(text), IMPORT_NESTING):
            return data
    raise ValueError(f"nested deeper than the limit of {IMPORT_NESTING} levels")


def read_json(path: Path) -> Any:
    """Reads a JSON file to import."""
    try:
        return loads(read_source(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def parse(model: type[ModelT], data: Any, where: str) -> ModelT:
    """Validates `data` as `model`. The error names the first value that doesn't fit."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        problem = "expected a JSON object" if first["type"] == "model_type" else first["msg"]
        raise InputError(": ".join(filter(None, (where, ".".join(map(str, first["loc"])), problem)))) from None


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yields a folder to fill, whose content appears at `path` only once all of it is written."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(f"{path} exists and is not an empty folder. Choose another --out; nothing is overwritten")
    path.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=".partial-", dir=path))
    try:
        yield draft
        for item in sorted(draft.iterdir(), reverse=True):
            item.rename(path / item.name)
    finally:
        shutil.rmtree(draft)
