"""Lists that can fill a model's context."""

from collections.abc import Iterator

from toolproof.lint.model import Rule, each_tool
from toolproof.lint.schemas import properties, walk
from toolproof.lint.words import words
from toolproof.records.trace import Tool

_LISTING = {"list", "search", "scan"}
_CHANGING = {"create", "update", "delete", "replace", "set"}
_VOCABULARY = {"name", "tag", "field", "type", "column"}
"""A list of these does not grow with the data."""
_BOUNDS = {
    "limit",
    "max",
    "maximum",
    "count",
    "page",
    "cursor",
    "offset",
    "top",
    "first",
    "last",
    "size",
    "k",
    "n",
    "num",
}


def _unbounded(tool: Tool) -> Iterator[str]:
    name = set(words(tool.name))
    if not name & _LISTING or name & (_CHANGING | _VOCABULARY) or tool.read_only is False:
        return
    keys = [key for _, schema in walk(tool.input_schema) for key in properties(schema)]
    # A list that takes no argument is nearly always a short, fixed one, such as the accounts or the databases.
    if keys and not any(_BOUNDS.intersection(words(key)) for key in keys):
        yield "It lists or searches, and no parameter limits how much comes back."


RULES = (
    Rule("unbounded-list", "advice", each_tool(_unbounded), "Add a limit with a modest default, and a way to page."),
)
