"""A trial's own PostgreSQL database. A fixture is a SQL script.

It belongs to a role of the same name, which is no superuser and can connect to no other trial's database.
"""

from collections.abc import Sequence
from pathlib import Path

from toolproof_scenarios.services import HOST, PASSWORD, ServiceError

try:
    import psycopg
    from psycopg import sql
except ImportError:
    raise ServiceError("Scenarios on PostgreSQL need its driver. Run: pip install 'psycopg[binary]'") from None


def create(name: str, port: int, fixtures: Sequence[Path]) -> None:
    _administer(
        name,
        port,
        "CREATE ROLE {name} LOGIN PASSWORD {password}",
        "CREATE DATABASE {name} OWNER {name} TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C'",
        "REVOKE ALL ON DATABASE {name} FROM PUBLIC",
        "ALTER DATABASE {name} SET timezone = 'UTC'",
    )
    with psycopg.connect(host=HOST, port=port, user=name, password=PASSWORD, dbname=name) as owner:
        for fixture in fixtures:
            try:
                owner.execute(fixture.read_text(encoding="utf-8-sig").encode())
            except psycopg.Error as error:
                raise ServiceError(f"{fixture}: {error}") from None


def drop(name: str, port: int) -> None:
    _administer(name, port, "DROP DATABASE IF EXISTS {name} WITH (FORCE)", "DROP ROLE IF EXISTS {name}")


def _administer(name: str, port: int, *statements: str) -> None:
    with psycopg.connect(
        host=HOST, port=port, user="toolproof", password=PASSWORD, dbname="postgres", autocommit=True
    ) as admin:
        for statement in statements:
            admin.execute(sql.SQL(statement).format(name=sql.Identifier(name), password=sql.Literal(PASSWORD)))
