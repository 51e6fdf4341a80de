"""Text that may be written without quotes, and keeps its spelling: `3.10` is not `3.1`, nor `007` `7`."""

from typing import Annotated

from pydantic import BeforeValidator


class _Int(int):
    spelling: str


class _Float(float):
    spelling: str


def as_spelt(number: float, spelling: str) -> float:
    """Returns the number, with a memory of how its file wrote it."""
    spelt = _Int(number) if isinstance(number, int) else _Float(number)
    spelt.spelling = spelling
    return spelt


def _as_text(value: object) -> object:
    if isinstance(value, _Int | _Float):
        return value.spelling
    return str(value).lower() if isinstance(value, int | float) else value


Text = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | float | bool)]
