"""Finds the values in a reply that is written in sentences, and says how a script finds them again."""

import re
from collections.abc import Iterator

_TOKEN = r"[\w@.+-]*\w"
_LABELLED = re.compile(rf"""([A-Za-z][\w-]*(?: (?:id|ID|name))?)["'`*]*(?: ?[:=] ?| #| (?=\d+\b))["'`]?({_TOKEN})""")
_BARE_ID = re.compile(r"(?<![\w@./+-])(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{4,}(?![\w@/:-]|\.\w)")
_LONGEST = 20_000


def values_in(text: str) -> Iterator[tuple[str, str | int]]:
    """Yields each value with its label, as in `Total: 12`. A word such as `T-104` is an `id`."""
    for label, value in _LABELLED.findall(text[:_LONGEST]):
        yield label, int(value) if value.isdecimal() and len(value) < 16 else value
    yield from (("id", value) for value in _BARE_ID.findall(text[:_LONGEST]))


def selector(text: str, value: object) -> str | None:
    """Returns the JMESPath that takes a value from the text by the word before it, or None if it isn't there."""
    before = re.search(rf"\b([A-Za-z]+)\W+{re.escape(str(value))}(?!\w)", text[:_LONGEST])
    for pattern in (*([rf"\b{before[1]}\W+({_TOKEN})"] if before else []), _TOKEN):
        found = re.findall(pattern, text[:_LONGEST])
        if str(value) in found:
            path = f"find_all(@, '{pattern}')[{found.index(str(value))}]"
            return path if isinstance(value, str) else f"to_number({path})"
    return None
