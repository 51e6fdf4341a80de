"""`--offline`: a suite whose servers are played from their cassettes."""

import re
from collections.abc import Callable
from dataclasses import replace

from toolproof.suite.model import Suite
from toolproof.suite.server import Server
from toolproof.suite.variables import BUILT_IN, VARIABLE, map_text, names_in

_REACH_THE_SYSTEM = {"env_file", "oauth", "data", "reset", "setup", "teardown", "snapshot", "allow_writes"}
_UNSET = "unset"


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
    """Drops what would touch the system, and lets each variable be unset.

    One that is set still counts as a secret, so that requests are redacted as they were for the cassette.
    """
    keys = map_text(server.model_dump(exclude_unset=True, exclude=_REACH_THE_SYSTEM), _with_defaults)
    keys |= {"url": "http://offline.invalid"} if names_in(server.url) else {}
    keys["isolation"] = "shared" if server.mode == "shared" and not server.allow_writes else "dry-run"
    return OfflineServer(**keys | {"cassette": server.cassette})


def _with_defaults(text: str) -> str:
    def optional(found: re.Match[str]) -> str:
        name = found[1] or ""
        if name.startswith("file:"):
            return _UNSET
        return found[0] if not name or name in BUILT_IN or ":-" in name else f"${{{name}:-{_UNSET}}}"

    return VARIABLE.sub(optional, text)
