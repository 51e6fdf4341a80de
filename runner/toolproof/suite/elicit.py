"""The `elicit:` key: how to answer when a server asks the user for input."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

_HELP = "write accept, decline, or the fields to answer with, such as {reason: duplicate}"


def _spelt_plainly(written: Any) -> Any:
    if isinstance(written, dict):
        return written
    if not isinstance(written, str) or written.strip().lower() not in ("accept", "decline"):
        raise ValueError(_HELP)
    return written.strip().lower()


Elicit = Annotated[Literal["accept", "decline"] | dict[str, Any], BeforeValidator(_spelt_plainly)]
