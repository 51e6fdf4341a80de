"""The `elicit:` key: how to answer when a server asks the user for input."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

_HELP = "write accept, decline, or the fields to answer with, such as {reason: duplicate}"


def _spelt_plainly(written: Any) -> Any:
    if isinstance(written, dict):
        return written
    if not isinstance(written, str) or written.strip().lower() not in ("accept", "decline"):
        raise ValueError(_HELP)
    return written.strip().lower()


def _dates_as_text(elicit: Any) -> Any:
    """YAML reads 2026-12-01 as a date, and a form takes it as text."""
    if not isinstance(elicit, dict):
        return elicit
    return {name: each.isoformat() if hasattr(each, "isoformat") else each for name, each in elicit.items()}


Elicit = Annotated[
    Literal["accept", "decline"] | dict[str, Any], BeforeValidator(_spelt_plainly), AfterValidator(_dates_as_text)
]
