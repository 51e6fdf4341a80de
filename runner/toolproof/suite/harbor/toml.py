"""A TOML file that can say where a mistake is."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolproof import limits
from toolproof.errors import InputError
from toolproof.suite.documents import Document, Place, read_text

_MOST_LINES = 500


@dataclass(frozen=True)
class TomlDocument(Document):
    """A parsed TOML file that can find a value's line.

    `tomllib` keeps no lines, so a value's line is found by parsing ever longer beginnings of the file.
    """

    text: str

    def where(self, place: Place = ()) -> str:
        """`file:line` of a value, or of the nearest table around it that was written."""
        lines, wanted, start = self.text.split("\n")[:_MOST_LINES], _depth(self.data, place), 1
        for end in range(1, len(lines) + 1):
            with suppress(tomllib.TOMLDecodeError):
                if _depth(tomllib.loads("\n".join(lines[:end])), place) == wanted:
                    return f"{self.path}:{start}"
                start = end + 1
        return f"{self.path}:1"


def read_toml(path: Path) -> TomlDocument:
    """Parses a file that a user wrote."""
    text = read_text(path)
    try:
        return TomlDocument(path, tomllib.loads(text), None, text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise InputError(f"{path}:{line[1] if line else len(text.splitlines())}: not valid TOML: {error}") from None
    except RecursionError:
        raise InputError(f"{path}:1: nested deeper than the limit of {limits.NESTING} levels") from None


def _depth(data: Any, place: Place) -> int:
    """How many parts of `place` lead somewhere."""
    for depth, part in enumerate(place):
        try:
            data = data[part]
        except (LookupError, TypeError):
            return depth
    return len(place)
