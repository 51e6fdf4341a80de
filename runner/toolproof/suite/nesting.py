"""Measures how deeply JSON-like data is nested, without recursion."""

from typing import Any


def nests_deeper_than(data: Any, levels: int) -> bool:
    """Whether some value lies inside `levels` lists or objects."""
    level = [data]
    for _ in range(levels):
        level = [child for value in level for child in _children(value)]
    return bool(level)


def _children(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
