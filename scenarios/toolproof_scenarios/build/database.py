"""`NAME.db.sql`: a SQLite file."""

import re
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path


def apply(source: Path, target: Path) -> None:
    """Runs the script, after the schemas that it asks for. Rows may come in any order, but must refer to real rows."""
    script = source.read_text(encoding="utf-8-sig")
    with closing(sqlite3.connect(target)) as database:
        database.execute("PRAGMA synchronous = OFF")
        for server in re.findall(r"^--\s*schema:\s*(\w+)", script, re.MULTILINE):
            database.executescript((files("toolproof_servers") / server / "schema.sql").read_text(encoding="utf-8"))
        database.executescript(script)
        for table, row, parent, _ in database.execute("PRAGMA foreign_key_check"):
            raise ValueError(f"row {row} of {table} refers to a row that {parent} does not have")
