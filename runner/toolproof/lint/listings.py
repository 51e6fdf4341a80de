"""Reads a saved `tools/list` result."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from toolproof import limits
from toolproof.environment.listing import tool_from_wire
from toolproof.errors import InputError
from toolproof.lint.model import Hit, Listing
from toolproof.suite.documents import read_text
from toolproof.text import quoted

_SHAPES = {"description": (str, "text"), "title": (str, "text"), "annotations": (dict, "an object")}


def read_listings(paths: list[Path]) -> list[Listing]:
    """Reads saved listings: one server to a file, named by the file's stem."""
    named: dict[str, Path] = {}
    for path in paths:
        if named.setdefault(path.stem, path).resolve() != path.resolve():
            raise InputError(f"{named[path.stem]} and {path} would both be the server '{path.stem}'. Rename one")
    return [parse_listing(server, _entries(path, read_json(path))) for server, path in named.items()]


def read_json(path: Path) -> Any:
    """Reads a file that holds tool definitions."""
    try:
        return json.loads(read_text(path, limits.MESSAGE_BYTES))
    except ValueError as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        raise InputError(f"{path}:{line}: not valid JSON: {error}. Save one tools/list result as it came") from None
    except RecursionError:
        raise InputError(f"{path}:1: nested deeper than the limit of {limits.NESTING} levels") from None


def _entries(path: Path, data: Any) -> list[Any]:
    for wrapper in ("result", "tools"):
        data = data.get(wrapper, data) if isinstance(data, dict) else data
    if not isinstance(data, list):
        raise InputError(
            f'{path}:1: no tools here. Give a tools/list result, {{"tools": [...]}}, its JSON-RPC reply or the bare '
            "list. A client's config goes without --listing"
        )
    return data


def parse_listing(server: str, entries: list[Any]) -> Listing:
    """Parses the entries of a `tools/list` result, and keeps what was wrong with them."""
    tools, malformed = [], []
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict):
            malformed.append(Hit(server, None, f"Entry {number} is {quoted(entry, 40)}, not an object."))
        elif not (isinstance(entry.get("name"), str) and entry["name"]):
            malformed.append(Hit(server, None, f"Entry {number} has no name."))
        else:
            malformed += [Hit(server, entry["name"], reason) for reason in _misshapen(entry)]
            tools.append(tool_from_wire(server, entry))
    return Listing(server, tools, malformed)


def _misshapen(entry: dict[str, Any]) -> Iterator[str]:
    for key, (shape, called) in _SHAPES.items():
        if entry.get(key) is not None and not isinstance(entry[key], shape):
            yield f"Its {key} is {quoted(entry[key], 40)}, not {called}."
