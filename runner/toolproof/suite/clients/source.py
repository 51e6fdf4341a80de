"""A client's config file: JSON, JSON with comments, or TOML."""

import json
import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolproof import limits
from toolproof.errors import InputError
from toolproof.suite.documents import Document, Place, read_text
from toolproof.suite.nesting import nests_deeper_than

COMMENTED_BYTES = 256 * 1024
"""A config that is not plain JSON or TOML. Its parser is slow, so a larger one is refused."""

_TOOL_FOLDERS = {
    ".cursor",
    ".vscode",
    ".gemini",
    ".codex",
    ".zed",
    ".roo",
    ".opencode",
    ".claude-plugin",
    ".devcontainer",
}


@dataclass(frozen=True)
class Source(Document):
    """A parsed config. Its parsers keep no lines, so a key's line is found in the text."""

    text: str
    opened: Path | None = None
    """The project folder, if the config names it."""

    @property
    def folder(self) -> Path:
        """Where the file lies."""
        return self.path.parent.resolve()

    @property
    def project(self) -> Path:
        """The folder that the client would have open."""
        return self.opened or (self.folder.parent if self.folder.name in _TOOL_FOLDERS else self.folder)

    def where(self, place: Place = ()) -> str:
        """`file:line` of the last key of `place` that is written, each looked for after the one before."""
        text, position = re.sub(r"(?m)^[ \t]*(//|#).*", "", self.text), 0
        for key in (part for part in place if isinstance(part, str)):
            written = re.compile(rf"""(?<![\w-]){re.escape(key)}(?=["']?\s*[:=]|["']?[.\]].*(?<=\])\s*$)""", re.M)
            if found := written.search(text, position):
                position = found.end()
        line = text.count("\n", 0, position) + 1
        return f"{self.path}:{line}"


def read_source(path: Path) -> Source:
    """Parses a config, whatever it is called."""
    text = read_text(path)
    if not text.strip():
        raise InputError(f"{path}:1: the file is empty. Name the config that lists your MCP servers")
    is_toml = text.lstrip()[0] not in "{/" and ("mcp_servers" in text or path.suffix == ".toml")
    try:
        data = _parse_toml(path, text) if is_toml else _parse_json(path, text)
    except RecursionError:
        raise _too_deep(path) from None
    if nests_deeper_than(data, limits.NESTING):
        raise _too_deep(path)
    return Source(path, data, None, text)


def _too_deep(path: Path) -> InputError:
    return InputError(f"{path}:1: nested deeper than the limit of {limits.NESTING} levels")


def _parse_toml(path: Path, text: str) -> Any:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = found[1] if found else len(text.splitlines())
        raise InputError(f"{path}:{line}: not valid TOML: {error}. Check the quotes and brackets there") from None


def _parse_json(path: Path, text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    if len(text) > COMMENTED_BYTES:
        raise InputError(
            f"{path} is not plain JSON, and is larger than the limit of {COMMENTED_BYTES // 1024} KiB for JSON with "
            "comments. Copy its MCP servers to a file of their own"
        )
    import json5

    try:
        return json5.loads(text)
    except ValueError as error:
        found = re.match(r"<string>:(\d+) (.*)", str(error), re.S)
        line, problem = found.groups() if found else (1, error)
        raise InputError(
            f"{path}:{line}: not valid JSON: {problem}. Look for a missing comma, quote or bracket just before it"
        ) from None
