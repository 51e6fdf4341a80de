"""PostgreSQL servers."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from toolproof_verifiers import limits
from toolproof_verifiers.blocking import interrupted_by
from toolproof_verifiers.databases.common import fetch
from toolproof_verifiers.model import VerifierError, WrongState
from toolproof_verifiers.tables import Table

_GONE = ("42P01", "42703", "3F000")
"""The SQLSTATEs for an undefined table, column and schema."""


def query(url: str, sql: str) -> Table:
    with opened(url) as database:
        # A prepared statement is a single one, so the query cannot end the read-only transaction and go on.
        return fetch(database.execute(sql.encode(), prepare=True))


@contextmanager
def opened(url: str) -> Iterator[Any]:
    """A connection in a read-only transaction. Its errors are raised as ours, without the password."""
    try:
        import psycopg
    except ImportError:
        raise VerifierError("reading PostgreSQL needs its driver: pip install 'psycopg[binary]'") from None
    try:
        with closing(psycopg.connect(url, connect_timeout=10)) as database, interrupted_by(database.cancel_safe):
            database.read_only = True
            database.execute(f"SET LOCAL statement_timeout = {int(limits.SECONDS * 1000)}; SET LOCAL TIME ZONE 'UTC'")
            yield database
    except psycopg.Error as error:
        problem = str(error).partition("\n")[0]
        for password in re.findall(r"://[^:/]*:(.+)@|password=([^&]+)", url):
            problem = problem.replace("".join(password), "***")
        if error.sqlstate in _GONE and "FROM-clause" not in problem:
            raise WrongState(problem) from None
        raise VerifierError(f"the query on PostgreSQL is broken: {problem}") from None
