"""Reads a file as JSON data, by its extension."""

import csv
import io
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from toolproof_verifiers import limits
from toolproof_verifiers.model import Format, WrongState
from toolproof_verifiers.office import read_docx, read_xlsx
from toolproof_verifiers.tables import Table
from toolproof_verifiers.values import cut, to_json

_EXTENSIONS: dict[str, Format] = {
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".yaml": "yaml",
    ".yml": "yaml",
    ".csv": "csv",
    ".tsv": "csv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".docx": "docx",
}


def format_of(name: str) -> Format:
    """The format that a file's name promises."""
    return _EXTENSIONS.get(Path(name).suffix.lower(), "text")


def parse(path: Path, format: Format, name: str) -> Any:
    """A file's content. Raises `WrongState`, which calls it `name`, if it is not what `format` says."""
    if path.stat().st_size > limits.FILE_BYTES:
        raise WrongState(f"{name} is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB")
    return parse_bytes(path.read_bytes(), format, name)


def parse_bytes(data: bytes, format: Format, name: str) -> Any:
    """The content that these bytes hold. Raises `WrongState` if they are not what `format` says."""
    try:
        return to_json(_READERS[format](data))
    except UnicodeDecodeError:
        raise WrongState(f"{name} is not UTF-8 text") from None
    except (ImportError, MemoryError):
        raise
    except Exception as error:  # Parsers meet damaged files with errors of every kind.
        raise WrongState(f"{name} is not valid {format}: {cut(' '.join(str(error).split()), 200)}") from None


def _text(data: bytes) -> str:
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()


def _jsonl(data: bytes) -> list[Any]:
    items = []
    for number, line in enumerate(_text(data).split("\n"), 1):
        try:
            items += [json.loads(line)] if line.strip() else []
        except json.JSONDecodeError as error:
            raise ValueError(f"{error.msg} on line {number}") from None
    return items


def _yaml(data: bytes) -> Any:
    from ruamel.yaml import YAML
    from ruamel.yaml.constructor import SafeConstructor

    class DatesAsText(SafeConstructor):
        yaml_constructors = SafeConstructor.yaml_constructors | {
            "tag:yaml.org,2002:timestamp": SafeConstructor.construct_yaml_str
        }

    yaml = YAML(typ="safe", pure=True)
    yaml.Constructor, yaml.max_depth = DatesAsText, limits.NESTING + 1
    documents = list(yaml.load_all(_text(data)))
    return documents[0] if len(documents) == 1 else documents or None


def csv_rows(data: bytes) -> list[list[str]]:
    """The rows that aren't empty, split at the separator that gives most of them the same width."""
    text = _text(data)

    def split(separator: str) -> list[list[str]]:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return [[cell.strip() for cell in row] for row in rows if any(cell.strip() for cell in row)]

    def fit(rows: list[list[str]]) -> tuple[int, int]:
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width, agreeing = widths.most_common(1)[0] if widths else (1, 0)
        return (agreeing, width) if agreeing * 2 >= len(rows) else (0, 0)

    return max((split(separator) for separator in ",;\t|" if separator == "," or separator in text), key=fit)


def _csv(data: bytes) -> list[dict[str, Any]]:
    rows = csv_rows(data)
    filled = [sum(map(bool, row)) for row in rows]
    # A title fills one cell. So does the header of a single column, but then so do the rows.
    start = next((n for n, cells in enumerate(filled[:10]) if cells > 1), 0)
    if rows and sum(len(row) > 1 for row in rows) * 2 < len(rows):
        start = 0
    elif start == 1 and len(rows[0]) == 2 and not rows[0][0]:
        start = 0  # A header whose first column has no name, as data frames write it.
    header, *body = rows[start:] or [[]]
    width = max((n + 1 for row in rows[start:] for n, cell in enumerate(row) if cell), default=0)
    names = [name or f"column_{n}" for n, name in enumerate((header + [""] * width)[:width], 1)]
    return Table(names, [(row + [""] * width)[:width] for row in body]).objects()


_READERS: dict[Format, Callable[[bytes], Any]] = {
    "text": _text,
    "json": lambda data: json.loads(_text(data)),
    "jsonl": _jsonl,
    "yaml": _yaml,
    "csv": _csv,
    "xlsx": read_xlsx,
    "docx": read_docx,
}
