"""`$ref` that leads elsewhere, nowhere or in a circle."""

from collections.abc import Iterator

from toolproof.lint.model import Rule, each_tool, some
from toolproof.lint.references import References
from toolproof.lint.schemas import DEFINITIONS, both_schemas, places
from toolproof.records.trace import Tool
from toolproof.text import quoted


def _remote(tool: Tool) -> Iterator[str]:
    for which, root in both_schemas(tool):
        references = References(root)
        if found := some(quoted(each, 80) for each in references.written if references.is_remote(each)):
            yield f"Its {which} refers to {found}, which clients must not fetch."


def _broken(tool: Tool) -> Iterator[str]:
    for which, root in both_schemas(tool):
        references = References(root)
        local = (each for each in references.written if not references.is_remote(each))
        if found := some(quoted(each, 80) for each in local if references.target(each) is None):
            yield f"Its {which} refers to {found}, where there is no schema."
        if references.loops():
            yield f"References in its {which} go round in a cycle without reaching a schema."


def _recursive(tool: Tool) -> Iterator[str]:
    references = References(tool.input_schema)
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
