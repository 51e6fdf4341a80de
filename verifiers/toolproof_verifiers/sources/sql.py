"""The result of a read-only query, as `{columns, rows}`."""

from typing import Any

from toolproof_verifiers.databases import duck, postgres, sqlite
from toolproof_verifiers.databases.common import engine_of
from toolproof_verifiers.model import Check, CheckContext, VerifierError, WrongState
from toolproof_verifiers.paths import inside
from toolproof_verifiers.tables import Table


def read(check: Check, context: CheckContext) -> dict[str, Any]:
    """Runs the query on the check's SQLite, DuckDB or PostgreSQL database."""
    sql, database = str(check.sql), str(check.database)
    if database.startswith(("postgresql://", "postgres://")):
        return _stored(postgres.query(database, sql))
    if "://" in database:
        raise VerifierError("database takes the path of a SQLite or DuckDB file, or a postgresql:// URL")
    try:
        path = inside(context.state, database)
    except WrongState as problem:
        raise WrongState(str(problem)) from None  # A missing database does not show that a row is missing.
    if not path.is_file():
        raise WrongState(f"{path.name} is not a database")
    query = duck.query if engine_of(path) == "duckdb" else sqlite.query
    return _stored(query(path, sql))


def _stored(table: Table) -> dict[str, Any]:
    return {"columns": table.columns, "rows": table.rows} | ({"texts": table.texts} if table.texts else {})
