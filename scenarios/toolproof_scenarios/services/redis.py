"""A trial's own numbered Redis database. A fixture has a command on each line, quoted as in a shell.

Database 0 holds the leases: which name has which number. A lease that a killed run left behind runs out.
"""

import shlex
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedRWPair
from pathlib import Path
from typing import Any

from toolproof_scenarios.services import HOST, ServiceError

DATABASES = 1024
_LEASE_SECONDS = 24 * 3600
_READS = {
    "string": ["GET"],
    "hash": ["HGETALL"],
    "set": ["SMEMBERS"],
    "list": ["LRANGE", "0", "-1"],
    "zset": ["ZRANGE", "0", "-1", "WITHSCORES"],
    "stream": ["XRANGE", "-", "+"],
}


class _Client:
    def __init__(self, stream: BufferedRWPair) -> None:
        self._stream = stream

    def __call__(self, *words: object) -> Any:
        parts = [str(word).encode(errors="surrogateescape") for word in words]
        self._stream.write(b"*%d\r\n" % len(parts) + b"".join(b"$%d\r\n%b\r\n" % (len(part), part) for part in parts))
        self._stream.flush()
        return self._reply()

    def _reply(self) -> Any:
        line = self._stream.readline().decode().rstrip()
        kind, rest = line[:1], line[1:]
        if kind in ("+", ":"):
            return rest
        if kind not in ("$", "*"):
            raise ServiceError(f"Redis answered: {rest or 'nothing'}")
        if rest == "-1":
            return None
        if kind == "*":
            return [self._reply() for _ in range(int(rest))]
        return self._stream.read(int(rest) + 2)[:-2].decode(errors="surrogateescape")


@contextmanager
def _connect(port: int) -> Iterator[_Client]:
    with socket.create_connection((HOST, port), timeout=30) as connection, connection.makefile("rwb") as stream:
        yield _Client(stream)


def create(name: str, port: int, fixtures: Sequence[Path]) -> None:
    with _connect(port) as redis:
        free = (n for n in range(1, DATABASES) if redis("SET", f"number:{n}", name, "NX", "EX", _LEASE_SECONDS))
        if (number := next(free, None)) is None:
            raise ServiceError("Every Redis database is taken. Restart the services")
        redis("SET", f"name:{name}", number, "EX", _LEASE_SECONDS - 60)
        redis("SELECT", number)
        redis("FLUSHDB")
        for fixture in fixtures:
            for line_number, line in enumerate(fixture.read_text(encoding="utf-8-sig").splitlines(), 1):
                try:
                    if words := shlex.split(line, comments=True):
                        redis(*words)
                except (ServiceError, ValueError) as error:
                    raise ServiceError(f"{fixture}, line {line_number}: {error}") from None


def drop(name: str, port: int) -> None:
    with _connect(port) as redis:
        if number := redis("GET", f"name:{name}"):
            redis("SELECT", number)
            redis("FLUSHDB")
            redis("SELECT", 0)
            redis("DEL", f"name:{name}", f"number:{number}")


def _database_of(name: str, port: int) -> int:
    with _connect(port) as redis:
        if (number := redis("GET", f"name:{name}")) is None:
            raise ServiceError(f"Redis has no database for {name}")
        return int(number)


def show(name: str, port: int) -> dict[str, Any]:
    """Each key's value. A key that expires also gives `KEY (expires)`, without the time, which never stays the same."""
    with _connect(port) as redis:
        redis("SELECT", _database_of(name, port))
        keys = redis("KEYS", "*")
        expiring = {f"{key} (expires)": True for key in keys if int(redis("TTL", key)) >= 0}
        return {key: _value(redis, key) for key in keys} | expiring


def _value(redis: _Client, key: str) -> Any:
    kind = redis("TYPE", key)
    if kind not in _READS:
        return f"({kind})"
    command, *options = _READS[kind]
    value = redis(command, key, *options)
    if kind in ("hash", "zset"):
        return _pairs(value)
    if kind == "stream":
        return [_pairs(fields) for _, fields in value]
    return sorted(value) if kind == "set" else value


def _pairs(flat: list[str]) -> dict[str, str]:
    return dict(sorted(zip(flat[::2], flat[1::2], strict=True)))
