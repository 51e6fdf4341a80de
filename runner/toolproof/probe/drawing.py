"""Draws values from a schema with Hypothesis."""

import json
import warnings
from functools import lru_cache
from pathlib import Path
from typing import Any

from toolproof.lint.schemas import Schema
from toolproof.probe.harmless import is_harmless

LARGEST = 1000
"""Of a drawn number. A server may well build that many rows."""
_KEYWORDS = (
    *("type", "enum", "pattern", "format", "minLength", "maxLength", "multipleOf"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
)


def draw(schema: Schema, count: int, seed: int, home: Path) -> list[Any]:
    """Returns up to `count` different harmless values for the schema of a text or a number, the simplest first.

    It returns none if Hypothesis can't satisfy the schema. `home` is where Hypothesis keeps its tables between runs.
    """
    plain = {key: schema[key] for key in _KEYWORDS if key in schema}
    if plain.get("type") in ("integer", "number") and all(
        is_number(plain.get(key, 0)) for key in ("minimum", "maximum")
    ):
        low, high = (
            plain.get("minimum", -LARGEST),
            plain.get("maximum", max(LARGEST, plain.get("minimum", 0) + LARGEST)),
        )
        low = max(low, min(-LARGEST, high - LARGEST))
        plain |= {"minimum": low, "maximum": min(high, max(LARGEST, low + LARGEST))}
    return _draw(json.dumps({"type": "string"} | plain, sort_keys=True), count, seed, home)


def is_number(value: Any) -> bool:
    """Whether a keyword's value is a number, and not a boolean."""
    return type(value) in (int, float)


@lru_cache(maxsize=4096)
def _draw(schema: str, count: int, seed: int, home: Path) -> list[Any]:
    from hypothesis.configuration import set_hypothesis_home_dir

    set_hypothesis_home_dir(home)
    import hypothesis
    from hypothesis_jsonschema import from_schema

    found: dict[str, Any] = {}

    def keep(value: Any) -> None:
        if is_harmless(value):
            found.setdefault(json.dumps(value), value)

    settings = hypothesis.settings(
        max_examples=4 * count + 4,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    with warnings.catch_warnings(action="ignore"):
        try:
            # A codec would cost seconds to tabulate, and `keep` drops what UTF-8 can't hold anyway.
            strategy = from_schema(json.loads(schema), allow_x00=False, codec=None)
            hypothesis.seed(seed)(settings(hypothesis.given(strategy)(keep)))()
        except Exception:
            # A schema that is invalid, or a pattern that Python can't read, fails in any way it likes.
            return []
    return list(found.values())[:count]
