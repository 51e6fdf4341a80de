"""DuckDB files."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from toolproof_verifiers.blocking import interrupted_by
from toolproof_verifiers.databases.common import copy_of, fetch, quoted
from toolproof_verifiers.model import VerifierError, WrongState
from toolproof_verifiers.outages import says_disk_is_full
from toolproof_verifiers.tables import Table

_SEALED: dict[str, Any] = {"enable_external_access": False, "autoinstall_known_extensions": False, "threads": 1}
_GONE = re.compile(
    r"(Table|Schema) with name .* does not exist|Referenced column .* not found|does not have a column named"
)
_DEFINITIONS = """
    SELECT schema_name, table_name, sql, true FROM duckdb_tables() WHERE NOT internal
    UNION ALL SELECT schema_name, view_name, sql, false FROM duckdb_views() WHERE NOT internal
    UNION ALL SELECT schema_name, table_name, sql, NULL FROM duckdb_indexes() ORDER BY ALL
"""


def query(path: Path, sql: str) -> Table:
    with _opened(path) as database:
        return fetch(database.execute(sql))


def tables(path: Path) -> Iterator[tuple[str, Any, Any]]:
    """Each table's or view's name, its definition, and a cursor over its rows if it stores any."""
    with _opened(path) as database:
        entries = database.execute(_DEFINITIONS).fetchall()
        for schema, name, _, stored in entries:
            if stored is not None:
                definition = [entry[2] for entry in entries if entry[:2] == (schema, name)]
                rows = database.execute(f"SELECT * FROM {quoted(schema)}.{quoted(name)}") if stored else None
                yield name if schema == "main" else f"{schema}.{name}", definition, rows


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        import duckdb
    except ImportError:
        raise VerifierError("reading DuckDB needs its driver: pip install duckdb") from None
    try:
        with (
            copy_of(path) as copy,
            closing(duckdb.connect(copy, read_only=True, config=_SEALED)) as database,
            interrupted_by(database.interrupt),
        ):
            yield database
    except duckdb.Error as error:
        problem = str(error).partition("\n")[0]
        corrupt = isinstance(error, duckdb.IOException | duckdb.SerializationException)
        if _GONE.search(problem) or (corrupt and not says_disk_is_full(problem)):
            raise WrongState(f"{path.name}: {problem}") from None
        raise VerifierError(f"the query on {path.name} is broken: {problem}") from None
