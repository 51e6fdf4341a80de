"""What each read has given so far, for the faults that hand out an old result."""

import json
from typing import Any

from toolproof.records.trace import Tool, ToolResult


class EarlierReads:
    """The results of a trial's reads. Two reads are the same if their tool and their arguments are."""

    def __init__(self) -> None:
        self._results: dict[str, list[tuple[int, ToolResult]]] = {}
        self._writes = 0

    def saw_write(self) -> None:
        """Every result so far may now be out of date. A write through one server can show in another."""
        self._writes += 1

    def saw_read(self, tool: Tool, arguments: dict[str, Any], result: ToolResult) -> None:
        """Remembers a true result."""
        self._results.setdefault(_key(tool, arguments), []).append((self._writes, result))

    def before_last_write(self, tool: Tool, arguments: dict[str, Any]) -> list[ToolResult]:
        """Oldest first."""
        return [result for writes, result in self._results.get(_key(tool, arguments), []) if writes < self._writes]


def _key(tool: Tool, arguments: dict[str, Any]) -> str:
    return json.dumps([tool.id, arguments], sort_keys=True, default=str)
