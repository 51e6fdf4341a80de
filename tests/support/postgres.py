"""A real PostgreSQL server on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def postgres_server():
    """Yields the URL of an empty database, or skips the test if PostgreSQL is not installed."""
    initdb = max(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=shutil.which("initdb"))
    if initdb is None:
        pytest.skip("PostgreSQL's server programs are not installed")
    user = "nobody" if os.geteuid() == 0 else None  # The server refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="toolproof-postgres-") as folder, socket.socket() as probe:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            argv = [Path(initdb).with_name(program), "-D", f"{folder}/data", *arguments]
            subprocess.run(argv, user=user, cwd=folder, env={}, check=True, stdout=subprocess.DEVNULL, timeout=120)

        run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C")
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        options = f"-F -h 127.0.0.1 -p {port} -c unix_socket_directories=''"
        run("pg_ctl", "start", "--wait", "-l", f"{folder}/log", "-o", options)
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--wait", "-m", "immediate")
