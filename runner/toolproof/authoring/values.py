"""Values in traces and snapshots, and how a scenario file spells them."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from toolproof.suite.clients.placeholders import literal
from toolproof.suite.variables import map_text

Path = tuple[str | int, ...]
_GENERATED = re.compile(r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=[a-f]*\d)[0-9a-f]{20,}\b", re.I)
_DAY = 24 * 60 * 60


def leaves_of(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every plain value in JSON-like data, with the way to it."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves_of(item, (*path, key))
    else:
        yield path, value


def jmespath_of(path: Path, after_name: bool = False) -> str:
    """`rows[0]."first name"`; with `after_name`, ready to follow a name."""
    parts = [
        f"[{part}]"
        if isinstance(part, int)
        else "." + (part if re.fullmatch(r"[A-Za-z_]\w*", part, re.A) else json.dumps(part))
        for part in path
    ]
    return "".join(parts) if after_name else "".join(parts).removeprefix(".")


def mentions(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole words, in any letter case."""
    return re.search(rf"(?<!\w)(?<!\d\.){re.escape(phrase)}(?!\w|\.\d)", text, re.I) is not None


def portable(value: Any, variables: Mapping[str, str]) -> Any:
    """With `${state}` and `${trial}` in place of one trial's values, and nothing else that reads as a variable."""

    def respell(text: str) -> str:
        text = literal(text)
        for name in ("state", "trial"):
            text = text.replace(variables[name], f"${{{name}}}")
        return text

    return map_text(value, respell)


def is_of_the_moment(value: Any) -> bool:
    """A generated id, or a time around now: it may be the same in two runs today, and won't be next month."""
    if isinstance(value, int | float):
        return any(abs(value / scale - time.time()) < _DAY for scale in (1, 1000) if value < 1e15)
    days = [f"{datetime.now(UTC) + timedelta(hours=hours):%Y-%m-%d}" for hours in (-14, 0, 14)]
    return isinstance(value, str) and (any(day in value for day in days) or _GENERATED.search(value) is not None)
