"""Starts the Redis MCP server on the database that is leased to a name: `redis_server.py NAME PORT`.

It runs under that server's own Python. The lease is made by toolproof_scenarios.services.redis.
"""

import sys

from redis import Redis  # type: ignore[import-not-found,unused-ignore]
from src.main import cli  # type: ignore[import-not-found]

if __name__ == "__main__":
    name, port = sys.argv[1:]
    with Redis("127.0.0.1", int(port)) as leases:
        number = int(leases.get(f"name:{name}"))
    cli(["--url", f"redis://127.0.0.1:{port}/{number}"])
