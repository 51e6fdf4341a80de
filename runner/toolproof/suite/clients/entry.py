"""One server as the clients write it. No two of them give one key different shapes, bar `command`."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, AliasChoices, BaseModel, ConfigDict, Field, model_validator

from toolproof.errors import suggest
from toolproof.suite.spelling import Text

TRANSPORTS = {
    **dict.fromkeys(("stdio", "local"), "stdio"),
    **dict.fromkeys(("http", "streamablehttp", "streamable-http", "streamable_http"), "http"),
    "sse": "sse",
    "remote": None,
}
"""Our transport for each `type`. None leaves it to the URL."""


def _known_type(kind: str) -> str:
    if kind.lower() not in TRANSPORTS:
        raise ValueError(f"'{kind}' is not a transport that toolproof speaks. {suggest(kind, TRANSPORTS)}")
    return kind.lower()


def _spelt(*names: str, default: Any = None) -> Any:
    return Field(default=default, validation_alias=AliasChoices(*names))


class _Lenient(BaseModel):
    """A model that ignores unknown keys, such as a client's own for approvals."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class PassedVariable(_Lenient):
    """An item of Codex's `env_vars`: a name, or a table with one."""

    name: str

    @model_validator(mode="before")
    @classmethod
    def _bare_name(cls, item: Any) -> Any:
        return {"name": item} if isinstance(item, str) else item


class Entry(_Lenient):
    """One server's entry in a client's config, with each key that we read under all its spellings."""

    type: Annotated[str, AfterValidator(_known_type)] | None = _spelt("type", "transportType")
    description: str | None = None

    command: str | None = None
    args: list[Text] = []
    env: dict[str, Text | None] = _spelt("env", "environment", default={})
    env_vars: list[PassedVariable] = []
    env_file: str | None = _spelt("envFile")
    cwd: str | None = None

    url: str | None = _spelt("httpUrl", "url", "serverUrl")
    http_url: str | None = _spelt("httpUrl")
    headers: dict[str, Text] = _spelt("headers", "http_headers", default={})
    env_http_headers: dict[str, str] = {}
    bearer_token_env_var: str | None = None

    timeout: float | None = Field(default=None, gt=0)
    startup_timeout_ms: float | None = Field(default=None, gt=0)
    startup_timeout_sec: float | None = Field(default=None, gt=0)
    tool_timeout_sec: float | None = Field(default=None, gt=0)

    include: list[str] | None = _spelt("includeTools", "enabled_tools")
    exclude: list[str] = _spelt("excludeTools", "disabled_tools", "disabledTools", default=[])

    @model_validator(mode="before")
    @classmethod
    def _one_shape(cls, entry: Any) -> Any:
        """Unfolds opencode's array and Zed's older object. A null is a key left out."""
        if not isinstance(entry, dict):
            return entry
        command = entry.get("command")
        if isinstance(command, list) and command:
            entry = entry | {"command": command[0], "args": command[1:]}
        elif isinstance(command, dict):
            entry = entry | command | {"command": command.get("path")}
        return {key: value for key, value in entry.items() if value is not None}

    @model_validator(mode="after")
    def _reachable(self) -> Self:
        if not (self.command or self.url):
            raise ValueError('this server has neither a command nor a url. Add "command" or "url", or disable it')
        if self.command and self.url and self.type is None:
            raise ValueError('this server has both a command and a url. Keep one, or add "type"')
        return self
