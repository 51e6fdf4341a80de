"""Finds the double-quoted names that SQLite reads as text, which it does silently when no column has that name."""

import re
import sqlite3

_TOKEN = re.compile(r"""'(?:[^']|'')*'|--[^\n]*|/\*.*?\*/|`[^`]*`|\[[^\]]*\]|"((?:[^"]|"")*)\"""", re.DOTALL)
_BEFORE_A_COLUMN = re.compile(
    r"(?:\b(?:select|distinct|by|where|having|on)|\b(?:count|sum|total|avg|min|max|lower|upper|trim|length|abs|round"
    r"|cast|coalesce|ifnull|group_concat)\s*\(|^[^(]*,|(?:'|\b\d+)\s*(?:[=<>]|!=)+)[\s(]*$",
    re.IGNORECASE,
)
_AFTER_A_COLUMN = re.compile(r"\s*(?:(?:[=<>]|!=)+\s*['\"\d-]|(?:is|not|in|like|glob|between)\b)", re.IGNORECASE)
_BEFORE_TEXT = re.compile(r"\s*(?:[=<>]|!=)+\s*[^\W\d]")


def read_as_text(database: sqlite3.Connection, sql: str) -> dict[str, bool]:
    """Returns each name that SQLite reads as text, and whether it stands where a column is meant.

    In `"status" = 'open'` a column is meant; in `status = "open"`, text may be.
    """
    found: dict[str, bool] = {}
    for token in (token for token in _TOKEN.finditer(sql) if token[1] is not None):
        name, before, after = token[1].replace('""', '"'), sql[: token.start()], sql[token.end() :]
        try:
            # A name in backticks is never read as text.
            database.execute(f"EXPLAIN {before}`{name.replace('`', '``')}`{after}")
        except sqlite3.OperationalError as error:
            if "no such column" in str(error):
                as_column = _AFTER_A_COLUMN.match(after) or (
                    _BEFORE_A_COLUMN.search(before) and not _BEFORE_TEXT.match(after)
                )
                found[name] = found.get(name, False) or bool(as_column)
    return found
