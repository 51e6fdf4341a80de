"""Follows `$ref`. A reference is only ever looked for inside its own schema."""

from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from typing import Any
from urllib.parse import unquote

from toolproof.lint.schemas import UNIONS, Schema, children, walk


class References:
    """The references of one schema."""

    def __init__(self, root: Any) -> None:
        self._schemas = [schema for _, schema in walk(root)]
        self._named = {"": root}
        for schema in self._schemas:
            if isinstance(schema.get("$id"), str):
                self._named.setdefault(schema["$id"].removesuffix("#"), schema)
            if isinstance(schema.get("$anchor"), str):
                self._named[f"#{schema['$anchor']}"] = schema
        self.written: list[str] = [each["$ref"] for each in self._schemas if isinstance(each.get("$ref"), str)]

    def is_remote(self, reference: str) -> bool:
        """Whether a reference leads to another document."""
        return reference.partition("#")[0] not in self._named

    def target(self, reference: str) -> Schema | bool | None:
        """Returns the schema that a reference leads to, or None if there is none in this document."""
        document, _, pointer = reference.partition("#")
        if pointer and not pointer.startswith("/"):
            return self._named.get(f"#{pointer}")
        found = self._named.get(document)
        for part in unquote(pointer).split("/")[1:]:
            found = {str(index): item for index, item in enumerate(found)} if isinstance(found, list) else found
            found = found.get(part.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
        return found if isinstance(found, dict | bool) else None

    def has_cycle(self, through: Callable[[str], bool]) -> bool:
        """Whether a schema leads back to itself by references and the keywords that `through` accepts."""
        if not self.written:
            return False
        graph: TopologicalSorter[int] = TopologicalSorter()
        for schema in self._schemas:
            graph.add(id(schema), *(id(child) for keyword, _, child in children(schema) if through(keyword)))
            if isinstance(schema.get("$ref"), str):
                graph.add(id(schema), id(self.target(schema["$ref"])))
        try:
            graph.prepare()
        except CycleError:
            return True
        return False

    def loops(self) -> bool:
        """Whether references form a cycle that never moves into a part of the value, so validation would not end."""
        return self.has_cycle(lambda keyword: keyword in UNIONS)
