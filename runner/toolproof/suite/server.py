"""An entry under `servers:`."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from toolproof.suite.elicit import Elicit
from toolproof.suite.snapshot import SnapshotSource
from toolproof.suite.spelling import Text
from toolproof.suite.variables import names_in
from toolproof_verifiers.model import Strict

Isolation = Literal["fresh", "reuse", "reset", "shared", "dry-run"]
_HOSTED = "the task's container"
"""How a `hosted` server's `image` is spelt in reports and in the hashes of stored runs."""


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Argv = Annotated[list[Text], Field(min_length=1)]
"""A program and its arguments. No shell is involved."""


class Package(Strict):
    """A server that is installed once into its own cached environment."""

    pypi: str | None = None
    """A pinned requirement, such as `mcp-server-git==2026.10.19`."""
    npm: str | None = None
    """A pinned package, such as `@modelcontextprotocol/server-memory@2026.8.31`."""
    also: list[str] = []
    """More requirements for the same environment, such as `mcp<2`."""
    overrides: list[str] = []
    """PyPI requirements that replace what the package asks for."""
    python: str | None = None
    """The Python version that a PyPI package needs, if not the running one."""

    @model_validator(mode="after")
    def _pinned(self) -> Self:
        if (self.pypi is None) == (self.npm is None):
            raise ValueError("a package needs exactly one of pypi and npm")
        if self.pypi is not None and not re.fullmatch(r"[A-Za-z0-9][\w.\-\[\],]*\s*==\s*[\w.+!-]+", self.pypi):
            raise ValueError(f"'{self.pypi}' is not pinned; write NAME==VERSION, so that runs can be compared")
        if self.npm is not None and not re.fullmatch(r"(@[\w.-]+/)?\w[\w.-]*@\d+\.\d+\.\d+[\w.+-]*", self.npm):
            raise ValueError(f"'{self.npm}' is not pinned; write NAME@VERSION, so that runs can be compared")
        return self


class OAuth(Strict):
    """OAuth client credentials."""

    client_id: str
    """The client's id."""
    client_secret: str
    """Its secret. Write it as a variable."""
    token_url: str | None = None
    """Where to fetch tokens."""
    issuer: str | None = None
    """In place of `token_url`: the authorization server whose metadata names it. The server's own origin by default."""
    scopes: list[str] = []
    """The scopes to ask for."""


class Server(Strict):
    """How to reach one MCP server, and how to keep trials on it apart."""

    use: str | None = None
    """Start from this entry of toolproof's pinned list; the other keys override it."""
    description: str | None = None
    """What this deployment is. The agent sees it with the server's own instructions."""
    disabled: bool = False
    """Leaves the server out."""

    command: str | None = None
    """The program that speaks MCP over stdio."""
    args: list[Text] = []
    """The program's arguments."""
    env: dict[str, Text] = {}
    """Its environment variables. `NAME: "${NAME:-}"` passes one of yours on only if it is set."""
    env_file: str | None = None
    """A dotenv file with more of its environment."""
    cwd: str | None = None
    """Its working folder; the state folder by default."""
    package: Package | None = None
    """Where to install the program from."""
    prefork: bool = False
    """Python servers: import once, fork for each trial."""
    image: str | None = None
    """Run it in a new container of this image for each trial, with the state folder mounted at the same path."""
    network: str = "none"
    """The container's network."""

    url: str | None = None
    """The address of a server that is already running."""
    transport: Literal["http", "sse"] = "http"
    """`http` is Streamable HTTP, and `sse` is the older transport."""
    headers: dict[str, Text] = {}
    """Sent with every request."""
    bearer_token: str | None = None
    """Sent as the `Authorization` header."""
    oauth: OAuth | None = None
    """Fetches a token, and renews it when it expires or is refused."""

    protocol: Literal["auto", "legacy", "modern"] = "auto"
    """`legacy` is the `initialize` handshake, and `modern` is 2026-07-28. `auto` tries the latter first."""
    start_timeout: float = Field(default=60, gt=0)
    """Seconds to wait for it to start."""
    call_timeout: float = Field(default=60, gt=0)
    """Seconds to wait for a reply. Each report of progress starts the wait anew."""
    progress: bool = Field(default=True, exclude_if=bool)
    """Whether it is asked to report progress. Some servers fail when they try to."""
    elicit: Elicit | None = Field(default=None, exclude_if=lambda elicit: elicit is None)
    """The answer when it asks the user for input: `accept`, `decline`, or the fields to accept with."""
    roots: list[Text] | None = Field(default=None, exclude_if=lambda roots: roots is None)
    """The folders that it is told to work in, when it asks."""

    isolation: Isolation | None = None
    """How trials are kept apart."""
    data: list[str] = []
    """Files or folders that its args or env name. Each trial gets copies under `${state}` in their place."""
    reset: Argv | None = None
    """Restores the server's state before each trial, under `isolation: reset`."""
    allow_writes: bool = False
    """Under `isolation: shared`, let calls that may write through."""
    cassette: str | None = Field(default=None, min_length=1, exclude_if=lambda path: path is None)
    """A file, relative to the suite, that keeps its listing and its replies to reads for `--offline`."""
    setup: list[Argv] = []
    """Commands run before each trial that offers this server, such as creating its database."""
    teardown: list[Argv] = []
    """Commands run after each such trial."""
    snapshot: list[SnapshotSource] = Field(default=[], exclude_if=lambda sources: not sources)
    """How to look at the data that it keeps outside `${state}`, so that what each call changed can be seen."""

    tools: list[str] = ["*"]
    """Globs of the tools to offer."""
    hide: list[str] = []
    """Globs of tools to leave out. Checks can still read through them."""
    read_only: list[str] | None = None
    """Globs of the tools that never write. Overrides `readOnlyHint`."""
    error_patterns: list[Annotated[str, AfterValidator(_compiles)]] = []
    """Regular expressions for failures that the server dresses as successes."""

    @classmethod
    def in_task(cls, **keys: Any) -> Self:
        """Returns a `hosted` server with these keys."""
        return cls(image=_HOSTED, **keys)

    @property
    def hosted(self) -> bool:
        """Whether the scenario's `EnvironmentProvider` runs it, in place of a process or container of its own."""
        return self.image == _HOSTED

    @property
    def mode(self) -> Isolation:
        """The isolation in force."""
        return self.isolation or ("reset" if self.reset else "shared" if self.url and not self.image else "fresh")

    @property
    def variables(self) -> list[str]:
        """The environment variables that the server's process is started with."""
        return names_in([self.args, self.env, self.cwd, self.roots])

    @property
    def works_on_state(self) -> bool:
        """Whether it is known to keep its data under `${state}`."""
        return self.mode in ("fresh", "reuse") and "state" in self.variables

    def lets_through(self, read_only: bool | None) -> bool:
        """Whether a call to a tool may reach the server. Where nothing is restored, only a known read may."""
        return bool(read_only) or self.allow_writes or self.mode not in ("shared", "dry-run")

    def copied(self, name: str, new_name: str, description: str) -> Self:
        """Returns the entry of a second mount. It keeps no snapshot that reads through another server."""
        sources = [
            source.model_copy(update={"tool": new_name + source.tool.removeprefix(name)}) if source.tool else source
            for source in self.snapshot
        ]
        own = all(source.server in (None, name) for source in self.snapshot)
        return self.model_copy(update={"description": description, "snapshot": sources if own else []})

    @model_validator(mode="after")
    def _reachable(self) -> Self:
        if self.disabled or self.hosted:
            return self
        if not (self.command or self.url or self.image):
            raise ValueError("a server needs a command, a url, an image, or use: with a pinned name")
        if self.url and (self.command or self.image or self.package):
            raise ValueError("a server with a url takes no command, image or package")
        if self.url and not re.match(r"https?://|\$\{", self.url, re.I):
            raise ValueError("a url begins with http:// or https://")
        if self.url and self.mode in ("fresh", "reuse"):
            raise ValueError(f"isolation: {self.mode} needs a command; a url takes dry-run, reset or shared")
        if self.image and self.package:
            raise ValueError("a server takes an image or a package, not both")
        if self.mode == "reuse" and "trial" in self.variables:
            raise ValueError("a process that is reused can't be given ${trial}. Take out isolation: reuse")
        if self.mode == "dry-run" and (self.allow_writes or self.reset):
            key = "reset:" if self.reset else "allow_writes:"
            raise ValueError(f"isolation: dry-run sends no write, so {key} has no effect. Take out one of the two")
        if (self.mode == "reset") != (self.reset is not None):
            raise ValueError("isolation: reset and the reset: command go together")
        return self
