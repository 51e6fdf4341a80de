"""Reads every table of a database that lies outside the state folder."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolproof_verifiers.databases import duck, postgres, sqlite
from toolproof_verifiers.databases.common import SIDE_FILES, engine_of, quoted
from toolproof_verifiers.model import VerifierError
from toolproof_verifiers.values import to_json

SCHEMA = "(schema)"
"""The name under which definitions stand beside the tables."""
MOST_ROWS = 1_000_000

_OWN = "n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'"
_RELATIONS = f"pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE {_OWN}"
_TABLES = f"""
    SELECT n.nspname, c.relname, ARRAY(
        SELECT a.attname::text FROM pg_index i JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = ANY(i.indkey)
        WHERE i.indrelid = c.oid AND i.indisprimary ORDER BY a.attnum)
    FROM {_RELATIONS} AND c.relkind IN ('r', 'm') AND c.relispopulated
        AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')
"""
_DEFINITIONS = f"""
    WITH own AS (SELECT c.oid, c.oid::regclass::text AS name, c.relkind, c.relacl FROM {_RELATIONS})
    SELECT name, 'column ' || attname, concat_ws(' ', format_type(atttypid, atttypmod),
        CASE WHEN attnotnull THEN 'NOT NULL' END, 'DEFAULT ' || pg_get_expr(adbin, adrelid))
        FROM own JOIN pg_attribute ON attrelid = own.oid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
        WHERE relkind IN ('r', 'p', 'f') AND attnum > 0 AND NOT attisdropped
    UNION ALL SELECT name, 'index ' || indexrelid::regclass, pg_get_indexdef(indexrelid)
        FROM own JOIN pg_index ON indrelid = own.oid
    UNION ALL SELECT name, 'constraint ' || conname, pg_get_constraintdef(k.oid)
        FROM own JOIN pg_constraint k ON conrelid = own.oid
    UNION ALL SELECT name, 'trigger ' || tgname, concat_ws(' ', pg_get_triggerdef(t.oid),
        CASE tgenabled WHEN 'D' THEN '(disabled)' END)
        FROM own JOIN pg_trigger t ON tgrelid = own.oid WHERE NOT tgisinternal
    UNION ALL SELECT name, 'view', pg_get_viewdef(oid) FROM own WHERE relkind IN ('v', 'm')
    UNION ALL SELECT name, 'grants', relacl::text FROM own WHERE relacl IS NOT NULL
    UNION ALL SELECT p.oid::regprocedure::text, 'function', prosrc
        FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace WHERE {_OWN}
"""
_SQLITE_KEYS = (
    "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.rootpage AND c.pk ORDER BY c.pk"
)
_DUCKDB_KEYS = """
    SELECT if(schema_name = 'main', '', schema_name || '.') || table_name, unnest(constraint_column_names)
    FROM duckdb_constraints() WHERE constraint_type = 'PRIMARY KEY'
"""


@dataclass(frozen=True)
class TableContent:
    """A table's rows as JSON objects, or the definitions by name."""

    value: Any
    key: list[str]
    """The columns of its primary key."""
    fingerprint: object = None


Tables = Mapping[str, TableContent]


def read_postgres(url: str, earlier: Tables) -> Tables:
    """The tables that the role may read, at one moment. One whose fingerprint is as in `earlier` is not fetched."""
    with postgres.opened(url) as database:
        # A change of the schema that is not yet committed holds a lock for as long as its client likes.
        database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SET LOCAL lock_timeout = 2000")
        definitions: dict[str, dict[str, str]] = {}
        for owner, part, text in database.execute(_DEFINITIONS):
            definitions.setdefault(owner, {})[part] = text
        tables = {SCHEMA: TableContent(definitions, [])}
        for schema, table, key in database.execute(_TABLES).fetchall():
            name = table if schema == "public" else f"{schema}.{table}"
            rows = f"FROM ONLY {quoted(schema)}.{quoted(table)} t"
            summary = f"SELECT count(*), sum(hashtextextended(row_to_json(t.*)::text, 0)) {rows}"
            count, checksum = database.execute(summary).fetchone()
            _refuse_too_many(name, count)
            if name in earlier and earlier[name].fingerprint == (count, checksum):
                value = earlier[name].value
            else:
                value = database.execute(f"SELECT json_agg(t.*) {rows}").fetchone()[0] or []
            tables[name] = TableContent(value, key, (count, checksum))
        return tables


def read_file(path: Path, earlier: Tables) -> Tables:
    """The tables of a SQLite or DuckDB file: `earlier`, if its bytes are the same."""
    files = [path.with_name(path.name + ending) for ending in ("", *SIDE_FILES) if ending != "-shm"]
    fingerprint = [zlib.crc32(file.read_bytes()) for file in files if file == path or file.is_file()]
    if earlier and earlier[SCHEMA].fingerprint == fingerprint:
        return earlier
    engine, keys = (duck, _DUCKDB_KEYS) if engine_of(path) == "duckdb" else (sqlite, _SQLITE_KEYS)
    key_columns = engine.query(path, keys).rows
    definitions: dict[str, Any] = {}
    tables = {SCHEMA: TableContent(definitions, [], fingerprint)}
    for name, definition, cursor in engine.tables(path):
        definitions[name] = {"definition": definition}
        if cursor is not None:
            columns, rows = [column[0] for column in cursor.description], cursor.fetchmany(MOST_ROWS + 1)
            _refuse_too_many(name, len(rows))
            value = [dict(zip(columns, to_json(row), strict=True)) for row in rows]
            if name in earlier and earlier[name].value == value:
                value = earlier[name].value  # Snapshots then share it.
            tables[name] = TableContent(value, [column for table, column in key_columns if table == name])
    return tables


def _refuse_too_many(table: str, count: int) -> None:
    if count > MOST_ROWS:
        raise VerifierError(f"{table} has more than the limit of {MOST_ROWS:,} rows. Look at a part of it with sql:")
