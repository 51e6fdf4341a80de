"""`NAME.duckdb.sql`: a script that the DuckDB server loads into memory, so that building needs no DuckDB."""

from pathlib import Path

# DuckDB could otherwise read any file, a scenario's solution included, and download extensions.
CONFINEMENT = """
;SET allowed_directories = ['./'];
SET enable_external_access = false;
SET lock_configuration = true;
"""


def apply(source: Path, target: Path) -> None:
    """Adds the script, keeping the confinement last."""
    earlier = target.read_text(encoding="utf-8").removesuffix(CONFINEMENT) + "\n;" if target.exists() else ""
    target.write_text(earlier + source.read_text(encoding="utf-8-sig") + CONFINEMENT, encoding="utf-8")
