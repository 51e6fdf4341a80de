"""Read-only queries on SQLite, DuckDB and PostgreSQL."""
