"""Guesses from the text of SQL whether it reads or writes, in any common dialect."""

import re
from typing import Literal

_COMMENT_OR_QUOTED = re.compile(
    r"""(?P<comment> --[^\n]* | ^[ \t]*\#[^\n]* | /\*(?!!).*?(?:\*/|\Z) )
    | '[^']*(?:'|\Z) | "[^"]*(?:"|\Z) | `[^`]*(?:`|\Z) | \[[\w ]{1,128}\]
    | \$(?P<tag>[a-z_]{0,64})\$.*?(?:\$(?P=tag)\$|\Z)""",
    re.S | re.X | re.M,
)
_NAME = r"[\w.$]+"
_TABLE = rf"(only )?{_NAME}( (as )?\w+)?"
_OBJECT = "(table|view|index|schema|database|trigger|function|procedure|sequence|type|role|user|extension|macro|policy)"
_CHANGE = (
    rf"(insert( or \w+| ignore)?|replace|upsert) into {_TABLE} (\(|values|select|with|default|set|by|from)"
    rf"|update( or \w+)? {_TABLE}( (,|(\w+ )?join) .{{1,500}}?)? set (\(|{_NAME} ?=)"
    rf"|delete( {_NAME})? from {_TABLE}($| (where|using|returning|order|limit|(\w+ )?join)\b| \))"
    rf"|merge into {_TABLE} using"
)
_WRITE = re.compile(
    rf"{_CHANGE}|(create|alter|drop)( or replace| temp| temporary| unique| materialized| virtual| unlogged)* "
    rf"{_OBJECT} {_NAME}|truncate( table)? {_NAME}($| ,| cascade| restart)|(grant|revoke) .{{1,500}} (to|from) "
    rf"|copy {_NAME} (\(.{{1,2000}}\) )?(from|to) |pragma {_NAME} ?=|(vacuum|reindex)( {_NAME})?$"
    r"|refresh materialized view |comment on "
)
_QUERY = re.compile(
    rf"(\( )*(select (.*\bfrom [\w(]|[\d*@]|quoted\b|{_NAME} \()|with (recursive )?{_NAME} (\(|as )|values \()"
    rf"|(describe|desc|table|summarize)( table)? {_NAME}$|pragma {_NAME}( \(.*\))?$|show \w+( \w+)?($| (from|in|like) )"
)
_WRITE_IN_QUERY = re.compile(rf"[()] ({_CHANGE})|\binto {_NAME}|\b(nextval|setval) \(")
_EXPLAIN = re.compile(r"explain( \([^)]*\)| query plan| analyze| verbose)* ")
_NEUTRAL = re.compile(r"$|(begin|start|commit|end|rollback)( transaction| work)?$")

SqlAccess = Literal["read", "write", "unknown"]


def access_by_sql(text: str) -> SqlAccess | None:
    """Returns what the statements do, or None if no part of the text has the shape of a statement.

    Comments and strings are set aside first. "delete account policy" is no statement, and
    `WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone` is a write.
    """
    found = {_access(statement) for statement in _statements(text) if not _NEUTRAL.match(statement)}
    if "write" in found:
        return "write"
    if "read" in found:
        return "read" if len(found) == 1 else "unknown"
    return None


def tables_in(text: str) -> list[str]:
    """Returns the names that follow FROM or JOIN in a query, without their schemas. Other text has none."""
    queries = (statement for statement in _statements(text) if _QUERY.match(statement))
    found = (name for query in queries for name in re.findall(rf"\b(?:from|join) ({_NAME})(?! \()", query))
    return [name.rpartition(".")[2] for name in found if name != "quoted"]


def always_inserts(text: str) -> bool:
    """Returns whether the text is an INSERT that adds its rows again each time it is run."""
    return any(
        statement.startswith("insert into ") and not re.search(r" (on conflict|on duplicate|not exists) ", statement)
        for statement in _statements(text)
    )


def _statements(text: str) -> list[str]:
    """Splits SQL into statements: in lower case, evenly spaced, without comments, and with `quoted` for each string."""
    bare = _COMMENT_OR_QUOTED.sub(lambda match: " " if match["comment"] else " quoted ", text.lower())
    spaced = re.sub(r"[(),*]", r" \g<0> ", bare)
    return [re.sub(r" ?\. ?", ".", " ".join(part.split())) for part in spaced.split(";")]


def _access(statement: str) -> SqlAccess | None:
    if explain := _EXPLAIN.match(statement):
        explained = _access(statement[explain.end() :])
        return explained if explained is None or "analyze" in explain[0] else "read"
    if _WRITE.match(statement):
        return "write"
    if _QUERY.match(statement):
        return "write" if _WRITE_IN_QUERY.search(statement) else "read"
    return None
