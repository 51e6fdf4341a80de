"""A query's result, in the shape of what it is compared with."""

from dataclasses import dataclass, field
from typing import Any

from toolproof_verifiers.answer_parsing import Words
from toolproof_verifiers.values import listed


class Cells(list[Any]):
    """A query's cells. Unlike in other lists, `contains` and `lacks` look inside each, however many there are."""


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[list[Any]]
    texts: list[str] = field(default_factory=list)
    """The double-quoted names in the query that SQLite read as text."""

    def objects(self) -> list[dict[str, Any]]:
        """Rows keyed by column. The second column of a name is `name_2`."""
        seen = [self.columns[: n + 1].count(name) for n, name in enumerate(self.columns)]
        keys = [name if nth == 1 else f"{name}_{nth}" for name, nth in zip(self.columns, seen, strict=True)]
        return [dict(zip(keys, row, strict=True)) for row in self.rows]

    def shaped_for(self, comparison: str, written: Any) -> Any:
        """The value that one comparison should see."""
        items = listed(written)
        cells = [cell for row in self.rows for cell in row]
        if comparison in ("count", "exists"):
            return self.rows
        if comparison == "schema" or (comparison not in ("approx", "facts") and _any(items, dict)):
            objects = self.objects()
            return objects[0] if comparison == "equals" and isinstance(written, dict) and len(objects) == 1 else objects
        if _any(items, list):
            return self.rows
        if comparison in ("equals", "unordered") and isinstance(written, list):
            return cells if len(self.columns) == 1 or len(self.rows) == 1 else self.rows
        if comparison == "contains" and isinstance(written, list) and len(written) == len(self.columns) > 1:
            return self.rows
        if comparison in ("contains", "lacks", "facts"):
            # Neither may pass by accident: `contains: paid` fails on "unpaid", and so does `lacks: paid`.
            by_words = comparison != "lacks"
            return Cells(Words(cell) if by_words and isinstance(cell, str) else cell for cell in cells)
        return cells[0] if len(cells) == 1 else cells if len(self.columns) == 1 else self.rows


def _any(items: list[Any], kind: type) -> bool:
    return any(isinstance(item, kind) for item in items)
