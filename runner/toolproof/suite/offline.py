"""`--offline`: a suite whose servers are played from their cassettes."""

from collections.abc import Callable
from dataclasses import replace

from toolproof.suite.model import Suite
from toolproof.suite.server import Server
from toolproof.suite.variables import BUILT_IN, names_in

_REACH_THE_SYSTEM = {
    *("env", "env_file", "headers", "bearer_token", "oauth", "data", "elicit"),
    *("reset", "setup", "teardown", "snapshot", "allow_writes"),
}
_STAND_INS = {"url": "http://offline.invalid", "command": "offline", "image": "offline", "cwd": None}


class OfflineServer(Server):
    """A server that is neither started nor reached. Its cassette answers reads, and writes are held back."""


def offline_suite(suite: Suite, say: Callable[[str], None] = lambda _: None) -> Suite:
    """Returns the suite with an `OfflineServer` in place of each server that has a cassette."""
    for name, server in suite.config.servers.items():
        if not server.cassette and (server.url or server.mode == "dry-run"):
            say(f"Warning: '{name}' has no cassette:, so it is reached in spite of --offline")
    servers = {name: _offline(server) if server.cassette else server for name, server in suite.config.servers.items()}
    return replace(suite, config=suite.config.model_copy(update={"servers": servers}))


def _offline(server: Server) -> OfflineServer:
    """Drops all that needs an account or a variable. The rest still says what kind of server it is."""
    keys = server.model_dump(exclude_unset=True, exclude=_REACH_THE_SYSTEM)
    keys |= {key: stand_in for key, stand_in in _STAND_INS.items() if _needs_a_variable(keys.get(key))}
    keys["args"] = [argument for argument in server.args if not _needs_a_variable(argument)]
    keys["isolation"] = "shared" if server.mode == "shared" and not server.allow_writes else "dry-run"
    return OfflineServer(**keys)


def _needs_a_variable(text: str | None) -> bool:
    return any(name not in BUILT_IN for name in names_in(text))
