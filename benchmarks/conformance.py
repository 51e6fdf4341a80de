"""Runs the public MCP conformance suite through `serve`. Usage: python benchmarks/conformance.py CHECKOUT

CHECKOUT is a clone of github.com/modelcontextprotocol/conformance, whose reference server is the real server behind the
endpoint. Node 22 must be on PATH. Every scenario that a revision requires is run directly and through `serve`, and each
miss is printed with the suite's reason. `--across` also tries a client of one era on a server of the other.
"""

import argparse
import json
import os
import shutil
import socket
import socketserver
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from ruamel.yaml import YAML

from toolproof.environment.packages import cache_folder

SUITE = "@modelcontextprotocol/conformance@0.2.0-alpha.12"
ERAS = {"2025-11-25": "legacy", "2026-07-28": "modern"}
LISTEN = ("app.listen(PORT, ", "app.listen(Number(PORT), '127.0.0.1', ")
"""The one change to the reference server, which would otherwise listen on every interface."""


def install(checkout: Path) -> Path:
    """Installs the suite beside a copy of the reference server, and returns their folder."""
    folder = cache_folder() / "conformance"
    shutil.copytree(checkout / "examples/servers/typescript", folder, dirs_exist_ok=True)
    server = folder / "everything-server.ts"
    server.write_text(server.read_text().replace(*LISTEN))
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--no-save", SUITE], cwd=folder, check=True)
    return folder


@contextmanager
def running(argv: list[str], folder: Path, **env: str) -> Iterator[subprocess.Popen[str]]:
    """Runs a program with an empty HOME, and ends it on leaving."""
    with tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "HOME": home, **env}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(argv, cwd=folder, env=env, **pipes) as process:
            try:
                yield process
            finally:
                process.terminate()


@contextmanager
def reference_server(folder: Path) -> Iterator[str]:
    """Starts the reference server and yields its URL."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running(["node", "--import", "tsx", "everything-server.ts"], folder, PORT=str(port)) as server:
        if not server.stdout.readline():
            sys.exit("the reference server did not start")
        threading.Thread(target=server.stdout.read, daemon=True).start()
        yield f"http://127.0.0.1:{port}/mcp"


@contextmanager
def served(url: str, protocol: str) -> Iterator[str]:
    """Runs `toolproof serve` on the server, and yields the URL of a relay that adds the trial's token."""
    with tempfile.TemporaryDirectory() as temporary:
        suite = Path(temporary)
        (suite / "scenarios").mkdir()
        server = {"url": url, "protocol": protocol, "allow_writes": True}
        (suite / "toolproof.yaml").write_text(json.dumps({"servers": {"reference": server}}))
        scenario = {"task": "Conform.", "checks": [{"answer": "text", "contains": "done"}]}
        (suite / "scenarios/conform.yaml").write_text(json.dumps(scenario))
        argv = [sys.executable, "-m", "toolproof", "serve", "conform", "--format", "json"]
        with running(argv, suite) as serve, _Relay(("127.0.0.1", 0), _Forward) as relay:
            opening = json.loads(serve.stdout.readline())
            endpoint = urlsplit(opening["config"]["mcpServers"]["reference"]["url"])
            relay.target, relay.token = endpoint.port, opening["token"]
            threading.Thread(target=relay.serve_forever, daemon=True).start()
            try:
                yield f"http://127.0.0.1:{relay.server_address[1]}{endpoint.path}"
            finally:
                relay.shutdown()
            if serve.poll() is not None:
                print(f"  the trial ended early: {json.loads(serve.stdout.read())['error']}")


class _Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    target: int
    token: str


class _Forward(socketserver.StreamRequestHandler):
    """Adds the token, and puts the endpoint's port in place of the relay's. A foreign Host or Origin stays."""

    def handle(self) -> None:
        ours, theirs = (f"127.0.0.1:{port}".encode() for port in (self.server.server_address[1], self.server.target))
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as endpoint:
            threading.Thread(target=self._send_back, args=(endpoint,), daemon=True).start()
            while head := list(iter(lambda: self.rfile.readline().strip(), b"")):
                sizes = [int(line.split(b":")[1]) for line in head if line.lower().startswith(b"content-length:")]
                lines = [*head, f"Authorization: Bearer {self.server.token}".encode(), b"", b""]
                endpoint.sendall(b"\r\n".join(lines).replace(ours, theirs) + self.rfile.read(sum(sizes)))
            endpoint.shutdown(socket.SHUT_RDWR)

    def _send_back(self, endpoint: socket.socket) -> None:
        with suppress(OSError):
            while chunk := endpoint.recv(65536):
                self.connection.sendall(chunk)
            self.connection.shutdown(socket.SHUT_RDWR)


def report(title: str, folder: Path, url: str, revision: str) -> int:
    """Runs the suite, prints its marks and the reason for each miss or warning, and returns how many it missed."""
    package = folder / "node_modules/@modelcontextprotocol/conformance"
    required = YAML().load(package / f"requirements/{revision}.yaml")["server"]
    with tempfile.TemporaryDirectory() as out:
        argv = ["node", str(package / "dist/index.js"), "server", "--url", url, "--requirements", revision, "-o", out]
        with running(argv, folder) as suite:
            suite.communicate(timeout=1200)
        results = {
            name: [
                check
                for path in Path(out).glob(f"server-{name}-2*/checks.json")
                for check in json.loads(path.read_text())
            ]
            for name in required
        }
    missed = [name for name, checks in results.items() if not checks or any(c["status"] == "FAILURE" for c in checks)]
    print(f"{revision} {title}: {len(required) - len(missed)}/{len(required)}", flush=True)
    for name, checks in results.items():
        reasons = [
            f"{c['status']} {c['id']}: {c.get('errorMessage')}" for c in checks if c["status"] in ("FAILURE", "WARNING")
        ]
        for reason in reasons if checks else ["it did not run"]:
            print(f"  {name}: {' '.join(reason.split())[:240]}")
    return len(missed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--revision", choices=ERAS, help="just this one")
    parser.add_argument("--across", action="store_true")
    options, missed = parser.parse_args(), 0
    folder = install(options.checkout)
    with reference_server(folder) as url:
        for revision in [options.revision] if options.revision else ERAS:
            era = ERAS[revision]
            report("directly", folder, url, revision)
            for protocol in ERAS.values() if options.across else [era]:
                with served(url, protocol) as endpoint:
                    misses = report(f"through serve, to a {protocol} server", folder, endpoint, revision)
                missed += misses if protocol == era else 0
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
