"""`$ref`. A reference is only ever looked for inside its own schema."""

from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any
from urllib.parse import unquote

from toolproof.lint.model import Rule, each_tool, some
from toolproof.lint.schemas import DEFINITIONS, UNIONS, Schema, both_schemas, children, places, walk
from toolproof.records.trace import Tool
from toolproof.text import quoted


class _References:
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
        return reference.partition("#")[0] not in self._named

    def target(self, reference: str) -> Schema | bool | None:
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


def _remote(tool: Tool) -> Iterator[str]:
    for which, root in both_schemas(tool):
        references = _References(root)
        if found := some(quoted(each, 80) for each in references.written if references.is_remote(each)):
            yield f"Its {which} refers to {found}, which clients must not fetch."


def _broken(tool: Tool) -> Iterator[str]:
    for which, root in both_schemas(tool):
        references = _References(root)
        local = (each for each in references.written if not references.is_remote(each))
        if found := some(quoted(each, 80) for each in local if references.target(each) is None):
            yield f"Its {which} refers to {found}, where there is no schema."
        if references.loops():
            yield f"References in its {which} go round in a cycle without reaching a schema."


def _recursive(tool: Tool) -> Iterator[str]:
    references = _References(tool.input_schema)
    if references.has_cycle(lambda keyword: keyword not in DEFINITIONS) and not references.loops():
        yield "Its inputSchema contains itself, so a client that writes references out must cut it short or fail."


def _any(tool: Tool) -> Iterator[str]:
    if found := places(tool, lambda schema: "$ref" in schema):
        yield f"Ollama drops $ref and some clients rewrite it; it is used at {found}."


RULES = (
    Rule("remote-ref", "error", each_tool(_remote), "Copy what it refers to into the schema."),
    Rule("broken-ref", "error", each_tool(_broken), "Point it at a definition in the same schema, or write that out."),
    Rule("recursive-ref", "advice", each_tool(_recursive), "Write out a fixed number of levels, or take a flat list."),
    Rule("schema-ref", "advice", each_tool(_any), "Write the definition out where it is used."),
)
